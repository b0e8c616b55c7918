import { groupBy } from "../../engine/arrays.ts";
import type { Seat } from "../../engine/game.ts";
import { count, listed } from "../../engine/words.ts";

const PHRASES = {
  play: "played #",
  replay: "played # again",
  buy: "bought #",
  gain: "gained #",
  "gain-to-hand": "gained # to hand",
  "gain-to-deck": "gained # onto the deck",
  trash: "trashed #",
  discard: "discarded #",
  draw: "drew #",
  take: "took # into hand",
  reveal: "revealed #",
  look: "looked at #",
  topdeck: "put # onto the deck",
  retrieve: "moved # from the discard pile onto the deck",
  "set-aside": "set aside #",
  block: "showed # and was unaffected",
  "discard-deck": "put the deck into the discard pile",
  shuffle: "shuffled",
} as const;

export type EventKind = keyof typeof PHRASES;

/** One thing that a seat did, as the whole table saw it. */
export interface PlayEvent {
  readonly seat: Seat;
  readonly kind: EventKind;
  readonly cards: readonly string[];
  /** How many more cards it moved face down. */
  readonly unseen: number;
}

export interface Turn {
  readonly seat: Seat;
  /** Which of that seat's turns this is, from 1. */
  readonly number: number;
  /** How many moves were made in it, by anyone. */
  readonly moves: number;
  readonly events: readonly PlayEvent[];
  /** Every seat's points after the turn. Null while it goes on. */
  readonly points: readonly number[] | null;
}

const PLURALS: Readonly<Record<string, string>> = { Gardens: "Gardens", Thief: "Thieves", Witch: "Witches" };

/** "Village, 2 Smithies and 3 Coppers". */
function cardsInWords(names: readonly string[], unseen = 0): string {
  const named = [...groupBy(names, (name) => name)].map(([name, { length }]) =>
    length === 1 ? name : `${length} ${PLURALS[name] ?? `${name.replace(/y$/, "ie")}s`}`,
  );
  return listed(unseen > 0 ? [...named, count(unseen, "card")] : named);
}

/** "bought Gold". The past tense suits a name and "You" alike. */
function eventInWords({ kind, cards, unseen }: PlayEvent): string {
  return PHRASES[kind].replace("#", cardsInWords(cards, unseen));
}

/** Each run of events by one seat, in words. */
export function runsOf(turn: Turn): { seat: Seat; text: string }[] {
  const runs: { seat: Seat; phrases: string[] }[] = [];
  const tell = (seat: Seat, phrase: string): void => {
    const run = runs.at(-1);
    if (run?.seat === seat) run.phrases.push(phrase);
    else runs.push({ seat, phrases: [phrase] });
  };
  for (const event of turn.events) tell(event.seat, eventInWords(event));
  if (turn.points && !turn.events.some(({ kind }) => kind === "buy")) tell(turn.seat, "bought nothing");
  return runs.map(({ seat, phrases }) => ({ seat, text: phrases.join(", ") }));
}
