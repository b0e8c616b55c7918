import "./life-counter.css";
import { Minus, Plus, Trophy, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../engine/game.ts";
import { type Match, type MatchNote, type Pairing, STARTING_LIFE } from "../../../magic/deck/notes.ts";
import type { MagicDraft } from "../../../magic/draft.ts";
import type { DraftSummary } from "../../../protocol/draft.ts";
import { Button } from "../../kit/button.tsx";
import { Stepper } from "../../kit/fields.tsx";
import { Screen } from "../../kit/screen.tsx";
import type { BoardProps } from "../../table/board.ts";
import { isAlone, nameOf, who } from "../../table/names.ts";
import { standingOf } from "../../table/standing.ts";

const FULL_LIFE = [STARTING_LIFE, STARTING_LIFE] as const;

function isBetween(match: Match, seats: Pairing): boolean {
  return match.seats.join() === seats.join();
}

export function matchOf(note: MatchNote | null, seats: Pairing): Match {
  return note?.matches.find((match) => isBetween(match, seats)) ?? { seats, life: FULL_LIFE, wins: [0, 0] };
}

export function choosesWhoStarts(draft: DraftSummary, seat: Seat): string {
  return `${who(draft, seat)} ${isAlone(draft, seat) ? "choose" : "chooses"} who starts.`;
}

/** A match on paper is best of three. */
function titleOf(draft: DraftSummary, { seats, wins }: Match): string {
  const isOver = Math.max(...wins) >= 2 && wins[0] !== wins[1];
  return isOver ? standingOf(draft, { wins, isOver }, seats) : `Game ${wins[0] + wins[1] + 1}`;
}

function withSide(pair: readonly [number, number], side: 0 | 1, value: number): [number, number] {
  return side === 0 ? [value, pair[1]] : [pair[0], value];
}

interface SideProps {
  readonly name: string;
  readonly match: Match;
  readonly side: 0 | 1;
  readonly onChange: (match: Match) => void;
  /** A game has been won, so the next starts on full life. */
  readonly onWin: (match: Match) => void;
}

function Side({ name, match, side, onChange, onWin }: SideProps): JSX.Element {
  const gain = (amount: number): void =>
    onChange({ ...match, life: withSide(match.life, side, match.life[side] + amount) });
  return (
    <section class="felt life" data-repeats aria-label={name}>
      <h2>{name}</h2>
      <button type="button" aria-label={`${name} loses 1 life`} onClick={() => gain(-1)}>
        <Minus size={34} />
      </button>
      <output aria-label={`${name}’s life`}>{match.life[side]}</output>
      <button type="button" aria-label={`${name} gains 1 life`} onClick={() => gain(1)}>
        <Plus size={34} />
      </button>
      <div class="row">
        <Trophy size={18} /> Games won
        <Stepper
          label={`Games won by ${name}`}
          value={match.wins[side]}
          least={0}
          most={99}
          onChange={(wins) =>
            (wins > match.wins[side] ? onWin : onChange)({ ...match, wins: withSide(match.wins, side, wins) })
          }
        />
      </div>
    </section>
  );
}

/** A life counter to lay between two players. The far side faces the other way. */
export function LifeCounter({
  scene,
  table,
  seats,
}: BoardProps<MagicDraft> & { readonly seats: Pairing }): JSX.Element {
  const { draft, tableNote } = scene;
  const [match, setMatch] = useState(matchOf(tableNote, seats));
  const [beforeReset, setBeforeReset] = useState<Match["life"]>();
  const save = (changed: Match): void => {
    setMatch(changed);
    if (changed.life !== match.life) setBeforeReset(undefined);
    const others = tableNote?.matches.filter((other) => !isBetween(other, seats)) ?? [];
    void table.saveTableNote({ ...tableNote, matches: [...others, changed] });
  };
  const isFull = match.life.every((life) => life === STARTING_LIFE);
  const resetLife = (changed: Match): void => {
    save({ ...changed, life: FULL_LIFE });
    if (!isFull) setBeforeReset(match.life);
  };
  const reset = beforeReset ? (
    <Button look="quiet" icon={Undo2} onClick={() => save({ ...match, life: beforeReset })}>
      Undo reset
    </Button>
  ) : (
    <Button look="quiet" disabled={isFull} onClick={() => resetLife(match)}>
      Reset life
    </Button>
  );
  return (
    <Screen wide title={titleOf(draft, match)} parent={`draft/${draft.id}`} tools={reset}>
      <div class="match">
        <Side name={nameOf(draft, seats[1])} match={match} side={1} onChange={save} onWin={resetLife} />
        {match.wins.every((wins) => wins === 0) && (
          <p class="muted centred">{choosesWhoStarts(draft, seats[1])}</p>
        )}
        <Side name={nameOf(draft, seats[0])} match={match} side={0} onChange={save} onWin={resetLife} />
      </div>
    </Screen>
  );
}
