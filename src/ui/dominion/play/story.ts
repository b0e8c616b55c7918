/** What has happened, in the few words that the table has room for. The log has it all. */
import { eventInWords, type LogEvent, type PlayTable, type Turn } from "../../../dominion/play/public.ts";
import { groupBy } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { count, listed } from "../../../engine/words.ts";

export interface Line {
  readonly seat: Seat;
  readonly text: string;
}

const MOST_NAMED = 3;
/** Of a finished turn, only what changed its player's deck or score is told. */
const LASTING = /^(buy|gain|trash|points|pass|return|exchange|token)/;

/** One line for each seat, with one phrase for each kind of thing that it did. */
function linesOf(events: readonly LogEvent[]): Line[] {
  return [...groupBy(events, ({ seat }) => seat)].map(([seat, own]) => {
    const phrases = [...groupBy(own, ({ kind }) => kind)].map(([kind, same]) => {
      const cards = same.flatMap((event) => event.cards);
      const unseen = same.reduce((sum, event) => sum + event.unseen, 0);
      return kind === "play" && new Set(cards).size > MOST_NAMED
        ? `played ${count(cards.length, "card")}`
        : eventInWords({ seat, kind, cards, unseen });
    });
    return {
      seat,
      text: phrases.some((phrase) => phrase.includes(" and ")) ? phrases.join(", ") : listed(phrases),
    };
  });
}

function isNews({ kind }: LogEvent): boolean {
  return kind !== "shuffle" && kind !== "look";
}

function finishedTurn({ seat, events }: Turn, { faces }: PlayTable): Line[] {
  const isKingdom = (name: string): boolean =>
    faces.some((face) => face.name === name && face.set !== "Basic");
  const own = events.filter((event) => event.seat === seat);
  const played = own.flatMap(({ kind, cards }) => (kind === "play" ? cards.filter(isKingdom) : []));
  const told = [
    ...(played.length > 0 ? [{ seat, kind: "play", cards: played, unseen: 0 } as const] : []),
    ...own.filter(({ kind }) => LASTING.test(kind)),
  ];
  const suffered = events.filter((event) => event.seat !== seat && isNews(event) && event.kind !== "reveal");
  return [...(told.length > 0 ? linesOf(told) : [{ seat, text: "bought nothing" }]), ...linesOf(suffered)];
}

export function hasBegun({ log }: PlayTable): boolean {
  return !!log.at(-1)?.events.some(({ kind }) => kind === "play" || kind === "buy");
}

/**
 * Until a turn's first card, the turns since `seat` last had one. After it, what the last card did, and all that the
 * turn has done to the others.
 */
export function recapOf(table: PlayTable, seat: Seat): Line[] {
  const present = table.log.at(-1);
  const earlier = table.log.slice(0, -1);
  const events = present?.events ?? [];
  if (!hasBegun(table)) {
    const since = Math.min(earlier.length - 1, earlier.findLastIndex((turn) => turn.seat === seat) + 1);
    return [
      ...earlier.slice(since).flatMap((turn) => finishedTurn(turn, table)),
      ...linesOf(events.filter(isNews)),
    ];
  }
  const lastPlay = events.findLastIndex((event) => event.kind === "play" && event.seat === table.active);
  return linesOf(
    events.filter((event, place) => isNews(event) && (place > lastPlay || event.seat !== table.active)),
  );
}
