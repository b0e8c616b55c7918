/** What has happened, in the few words that the table has room for. The log has it all. */
import { eventInWords, type LogEvent, type PlayTable, type Turn } from "../../../dominion/play/public.ts";
import { groupBy, range } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { count, listed } from "../../../engine/words.ts";

export interface Line {
  /** Several, where the same happened to each. */
  readonly seats: readonly Seat[];
  readonly text: string;
}

const MOST_NAMED = 3;
const MOST_EARLIER = 12;
/** Of a finished turn, only what changed its player's deck or score is told. */
const LASTING = /^(buy|gain|trash|points|pass|return|exchange|token)/;

/** One line for each seat, with one phrase for each kind of thing that it did. */
function linesOf(events: readonly LogEvent[]): Line[] {
  const lines = [...groupBy(events, ({ seat }) => seat)].map(([seat, own]) => {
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
  return [...groupBy(lines, ({ text }) => text)].map(([text, same]) => ({
    seats: same.map(({ seat }) => seat),
    text,
  }));
}

type Filter = (event: LogEvent) => boolean;

function isBigNews({ kind }: LogEvent): boolean {
  return LASTING.test(kind) || kind === "block" || kind === "discard";
}

function isNews({ kind }: LogEvent): boolean {
  return kind !== "shuffle" && kind !== "look" && kind !== "option";
}

function finishedTurn({ seat, events }: Turn, { faces }: PlayTable, tells: Filter = isNews): Line[] {
  const isKingdom = (name: string): boolean =>
    faces.some((face) => face.name === name && face.set !== "Basic");
  const own = events.filter((event) => event.seat === seat);
  const played = own.flatMap(({ kind, cards }) => (kind === "play" ? cards.filter(isKingdom) : []));
  const told = [
    ...(played.length > 0 ? [{ seat, kind: "play", cards: played, unseen: 0 } as const] : []),
    ...own.filter(({ kind }) => LASTING.test(kind)),
  ];
  const suffered = events.filter((event) => event.seat !== seat && tells(event) && event.kind !== "reveal");
  return [
    ...(told.length > 0 ? linesOf(told) : [{ seats: [seat], text: "bought nothing" }]),
    ...linesOf(suffered),
  ];
}

export function hasBegun({ log }: PlayTable): boolean {
  return !!log.at(-1)?.events.some(({ kind }) => kind === "play" || kind === "buy");
}

/** The place in the log of the first turn that the recap tells. */
function recapStart(table: PlayTable, seat: Seat): number {
  const earlier = table.log.slice(0, -1);
  if (hasBegun(table)) return earlier.length;
  return Math.max(0, Math.min(earlier.length - 1, earlier.findLastIndex((turn) => turn.seat === seat) + 1));
}

/**
 * Until a turn's first card, the turns since `seat` last had one. After it, what the last card did, and all that the
 * turn has done to the others.
 */
function recapOf(table: PlayTable, seat: Seat, tells: Filter): Line[] {
  const events = table.log.at(-1)?.events ?? [];
  const lastPlay = events.findLastIndex((event) => event.kind === "play" && event.seat === table.active);
  return [
    ...table.log.slice(recapStart(table, seat), -1).flatMap((turn) => finishedTurn(turn, table, tells)),
    ...linesOf(
      events.filter((event, place) => tells(event) && (place > lastPlay || event.seat !== table.active)),
    ),
  ];
}

/** The recap at every length, the longest first. Lines go whole, the oldest first and those about `seat` last. */
export function recapsOf(table: PlayTable, seat: Seat): Line[][] {
  const brief = recapOf(table, seat, isBigNews);
  const toGo = brief.toSorted((a, b) => Number(a.seats.includes(seat)) - Number(b.seats.includes(seat)));
  const shorter = range(brief.length + 1).map((gone) => brief.filter((line) => toGo.indexOf(line) >= gone));
  return [recapOf(table, seat, isNews), ...shorter];
}

/** The latest first, and as many as a tablet may have room for. */
export function turnsBeforeRecap(table: PlayTable, seat: Seat): Line[][] {
  const turns = table.log.slice(0, recapStart(table, seat)).slice(-MOST_EARLIER);
  return turns.map((turn) => finishedTurn(turn, table)).reverse();
}
