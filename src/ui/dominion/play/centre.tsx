import "./centre.css";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import {
  type Decision,
  type DominionPlay,
  PILES_TO_END,
  type PlayTable,
} from "../../../dominion/play/public.ts";
import { at, range, sumOf } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { count, listed } from "../../../engine/words.ts";
import type { DraftSummary, Scene } from "../../../protocol/draft.ts";
import { isSideways, isTablet } from "../../kit/room.ts";
import { copiesBadge } from "../../table/copies.tsx";
import { isBot, nameOf, who, whose } from "../../table/names.ts";
import { useTip } from "../../table/use-tip.ts";
import { tallied } from "../hands.tsx";
import { facesOf, type OnTap, Piece } from "./cards.tsx";
import { useFirstToFit } from "./fit.ts";
import { hasBegun, type Line, recapsOf, turnsBeforeRecap } from "./story.ts";
import { useRoom } from "./use-room.ts";

/** The most kinds of card in play that lie in one row. */
const ONE_ROW = 5;

/** The turn's Actions, Buys and coins. Treasures in hand count, since a purchase plays them. */
export function Counters({
  table,
  coins,
}: {
  readonly table: PlayTable;
  readonly coins: number;
}): JSX.Element {
  const actions = table.phase === "action" ? table.actions : 0;
  return (
    <span class="turn-counters" aria-live="polite">
      <span>
        <b>{actions}</b> {actions === 1 ? "Action" : "Actions"}
      </span>{" "}
      <span>
        <b>{table.buys}</b> {table.buys === 1 ? "Buy" : "Buys"}
      </span>{" "}
      <span>
        <b>${coins}</b> to spend
      </span>
    </span>
  );
}

export function Asked({
  scene,
  decision,
}: {
  readonly scene: Scene<DominionPlay>;
  readonly decision: Decision;
}): JSX.Element {
  const { card, target, question } = decision;
  const theirs = whose(scene.draft, target);
  const ofOther = target === scene.table.active ? `${theirs} ${card}` : `${card}, on ${theirs} cards`;
  const about = target === scene.own?.seat ? card : ofOther;
  return (
    <p class="asked">
      {about && <b>{about}. </b>}
      {question}
      {decision.always && <small>“Always”: {decision.always}.</small>}
    </p>
  );
}

interface HappeningsProps {
  readonly draft: DraftSummary;
  readonly lines: readonly Line[];
  readonly isCut?: boolean;
}

function Happenings({ draft, lines, isCut }: HappeningsProps): JSX.Element {
  return (
    <p class="happenings">
      {lines.map(({ seats, text }, place) => (
        <span key={place}>
          <b>
            {listed(
              seats.map((seat) => who(draft, seat)).sort((a, b) => Number(b === "You") - Number(a === "You")),
            )}
          </b>{" "}
          {text}.{" "}
        </span>
      ))}
      {isCut && <i>More in the log.</i>}
    </p>
  );
}

interface CentreProps {
  readonly scene: Scene<DominionPlay>;
  readonly near: Seat;
  /** Unless the tray asks it. */
  readonly decision: Decision | null;
  readonly onTap: OnTap;
  readonly onEnding: () => void;
}

/** Between the Supply and the hand: what is asked, what has just happened, the cards in play and how near the end is. */
export function Centre({ scene, near, decision, onTap, onEnding }: CentreProps): JSX.Element {
  const { draft, table, own } = scene;
  const { active, deciding, emptyPiles } = table;
  const { inPlay, staying } = at(table.seats, active);
  const played = tallied(facesOf(table, inPlay));
  const isFresh = own?.seat === active && !deciding && !hasBegun(table);
  const tip = useTip(nameOf(draft, near), `${draft.sequence} ${own?.seat}`, () => ({
    "dominion-tap": isFresh && "Tap what glows to play or buy it. Hold any card to read it.",
    "dominion-seats": isFresh && "Tap a player to read their piles, mats and cards.",
    "dominion-reactions":
      isFresh &&
      own.view.standing.length > 0 &&
      "Off your turn, Reactions act by themselves. Change that in Settings, beside the log.",
  }));
  const isWaiting = deciding && !own?.view.decision && !isBot(draft, deciding.seat);
  const [middle, room] = useRoom<HTMLElement>();
  const words = useRef<HTMLDivElement>(null);
  const recaps = recapsOf(table, near);
  const recap =
    useFirstToFit(words, `${draft.sequence} ${own?.seat} ${room?.width} ${room?.height}`, recaps) ?? [];
  return (
    <section ref={middle} class="in-the-middle" aria-label="What is happening">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: with very large text it scrolls */}
      <div ref={words} class="lately" aria-live="polite" tabIndex={0}>
        {isTablet.value && isSideways.value && (
          <div class="earlier-turns" aria-hidden="true">
            {turnsBeforeRecap(table, near).map((lines, place) => (
              <Happenings key={place} draft={draft} lines={lines} />
            ))}
          </div>
        )}
        {decision && <Asked scene={scene} decision={decision} />}
        {isWaiting && (
          <p class="asked">
            {who(draft, deciding.seat)} must answer{deciding.card && ` ${deciding.card}`}.
          </p>
        )}
        <Happenings draft={draft} lines={recap} isCut={recaps.indexOf(recap) > 1} />
        {tip && <p class="tip">{tip}</p>}
      </div>
      {hasBegun(table) && (
        <ul
          class="in-play"
          aria-label={`${whose(draft, active)} cards in play`}
          data-long={played.length > ONE_ROW}
        >
          {played.map(([face, copies]) => (
            <li key={face.name} data-staying={staying.includes(face.name)}>
              <Piece
                face={face}
                size="mini"
                state={`${copies} in play`}
                badges={{ start: null, end: copiesBadge(copies) }}
                onTap={onTap}
              />
            </li>
          ))}
        </ul>
      )}
      <button type="button" class="ending" onClick={onEnding}>
        <span class="empty-piles">
          {range(PILES_TO_END).map((pile) => (
            <i key={pile} data-lit={pile < emptyPiles} />
          ))}
        </span>
        <span>
          <b>
            {emptyPiles} of {PILES_TO_END}
          </b>{" "}
          empty
        </span>
        <span>Trash {sumOf(table.trash, ({ copies }) => copies)}</span>
        {table.tokens.map(({ name, copies }) => (
          <span key={name} role="img" aria-label={count(copies, `${name} token`)} class="coin">
            {copies}
          </span>
        ))}
      </button>
    </section>
  );
}
