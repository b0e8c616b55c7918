import { Check } from "lucide-preact";
import type { JSX } from "preact";
import type { Seat } from "../../../engine/game.ts";
import { count } from "../../../engine/words.ts";
import { PLAYS_MAGIC } from "../../../formats.ts";
import { pairings } from "../../../magic/deck/notes.ts";
import type { MagicDraft } from "../../../magic/draft.ts";
import { type DraftSummary, peopleOf, type Scene } from "../../../protocol/draft.ts";
import { GuardedButton } from "../../kit/button.tsx";
import { LinkRow } from "../../kit/fields.tsx";
import { Screen } from "../../kit/screen.tsx";
import { go } from "../../router.ts";
import { DraftAgainBar } from "../../table/draft-again.tsx";
import { isBot, who, whose } from "../../table/names.ts";
import { TableTools, type ToolsProps } from "../../table/table-screen.tsx";
import { choosesWhoStarts, matchOf } from "./life-counter.tsx";
import { MatchBar, MatchesHere } from "./matches.tsx";
import { useMatches } from "./use-matches.ts";

export function mayOpen(draft: DraftSummary, seat: Seat): boolean {
  return seat in draft.players && (!isBot(draft, seat) || peopleOf(draft.players).length <= 1);
}

function PoolTile({
  draft,
  seat,
  size,
}: {
  readonly draft: DraftSummary;
  readonly seat: Seat;
  readonly size: number;
}): JSX.Element {
  const ready = !isBot(draft, seat) && !draft.preparing.includes(seat);
  return (
    <li>
      <button
        type="button"
        disabled={!mayOpen(draft, seat)}
        onClick={() => go(`draft/${draft.id}/deck/${seat}`)}
      >
        <i class="card-back" />
        <b>{who(draft, seat)}</b>
        <span class="muted">{count(size, "card")}</span>
        <span class="status" data-ready={ready}>
          {ready && <Check size={14} />}
          {isBot(draft, seat)
            ? mayOpen(draft, seat)
              ? "See deck"
              : "Hidden"
            : ready
              ? "Deck ready"
              : "Build deck"}
        </span>
      </button>
    </li>
  );
}

function MatchesOnPaper({ scene }: { readonly scene: Scene<MagicDraft> }): JSX.Element {
  const { draft, table, tableNote } = scene;
  const all = pairings(draft.players.length, table.firstSeat);
  return (
    <section class="stack">
      <h2 class="heading">Play on paper</h2>
      <div class="panel">
        {all.map((seats, index) => (
          <LinkRow
            key={index}
            label={
              <b>
                {who(draft, seats[0])} {matchOf(tableNote, seats).wins.join("–")} {who(draft, seats[1])}
              </b>
            }
            hint={`Life counter. ${choosesWhoStarts(draft, seats[1])}`}
            onClick={() => go(`draft/${draft.id}/match/${index}`)}
          />
        ))}
        <LinkRow
          label={<b>Pull list for the table</b>}
          hint="Cards, lands and tokens, in one pass through the box"
          onClick={() => go(`draft/${draft.id}/pull`)}
        />
      </div>
    </section>
  );
}

/** The public page of a finished draft. */
export function Lobby(props: ToolsProps<MagicDraft>): JSX.Element | null {
  const { scene } = props;
  const { draft, table } = scene;
  const [next] = draft.preparing;
  const matches = useMatches(draft, go);
  // A moment's wait saves moving rows under a thumb.
  if (PLAYS_MAGIC && !matches) return null;
  const here = matches && { draft, matches, pairings: pairings(draft.players.length, table.firstSeat) };
  return (
    <Screen
      wide
      title={next === undefined ? "Ready to play" : "Draft complete"}
      tools={<TableTools {...props} />}
    >
      <div class="scroll lobby">
        <ul class="felt pools" aria-label="Decks">
          {table.poolSizes.map((size, seat) => (
            <PoolTile key={seat} draft={draft} seat={seat} size={size} />
          ))}
        </ul>
        {here && <MatchesHere {...here} />}
        <div class="panel">
          <LinkRow
            label={<b>Verdict and replay</b>}
            hint="Whose deck is best, and every move with the coach"
            onClick={() => go(`draft/${draft.id}/replay`)}
          />
        </div>
        <MatchesOnPaper scene={scene} />
      </div>
      {next === undefined ? (
        here ? (
          <MatchBar {...here} />
        ) : (
          <DraftAgainBar draft={draft} />
        )
      ) : (
        <footer class="actions">
          <GuardedButton look="primary" about={next} onClick={() => go(`draft/${draft.id}/deck/${next}`)}>
            Build {whose(draft, next, "your")} deck
          </GuardedButton>
        </footer>
      )}
    </Screen>
  );
}
