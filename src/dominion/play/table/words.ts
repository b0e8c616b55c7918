/** The log, and a choice's verbs, in words. */
import { groupBy } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { count, listed } from "../../../engine/words.ts";
import type { Verb } from "../core/card.ts";
import type { LogEvent, LogKind, Turn } from "../core/log.ts";

export const VERB_LABELS: Readonly<Record<Verb | "option", string>> = {
  discard: "Discard",
  trash: "Trash",
  gain: "Gain",
  play: "Play",
  topdeck: "Put back",
  order: "Put back",
  "set-aside": "Set aside",
  take: "Take",
  pass: "Pass",
  return: "Return",
  reveal: "Reveal",
  name: "Choose",
  use: "Use",
  resolve: "Start with",
  option: "Choose",
};

const PHRASES: Readonly<Record<Exclude<LogKind, "option" | "points">, string>> = {
  play: "played #",
  replay: "played # again",
  duration: "had # from the turn before",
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
  insert: "put # into the deck",
  retrieve: "moved # from the discard pile onto the deck",
  "shuffle-in": "shuffled # into the deck",
  "set-aside": "set aside #",
  block: "blocked it with #",
  "discard-deck": "put the deck into the discard pile",
  shuffle: "shuffled",
  pass: "passed #",
  return: "returned # to the Supply",
  exchange: "exchanged # for a Silver",
  name: "named #",
  token: "put a token on #",
};

function pluralOf(name: string): string {
  if (name.includes(" of ")) return name.replace(" of ", "s of ");
  if (/(ss|ch)$/.test(name)) return `${name}es`;
  return name.endsWith("s") ? name : `${name.replace(/(?<![aeiou])y$/, "ie").replace(/f$/, "ve")}s`;
}

/** "Village, 2 Smithies and 3 Coppers". */
export function cardsInWords(names: readonly string[], unseen = 0): string {
  const named = [...groupBy(names, (name) => name)].map(([name, { length }]) =>
    length === 1 ? name : `${length} ${pluralOf(name)}`,
  );
  return listed(unseen > 0 ? [...named, count(unseen, "card")] : named);
}

/** "bought Gold". The past tense suits a name and "You" alike. */
export function eventInWords({ kind, cards, unseen }: LogEvent): string {
  if (kind === "points") return `scored ${unseen} VP`;
  if (kind === "option") return `chose ${listed(cards.map((label) => `“${label}”`))}`;
  return PHRASES[kind].replace("#", () => cardsInWords(cards, unseen));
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
  if (turn.isOver && !turn.events.some(({ kind }) => kind === "buy")) tell(turn.seat, "bought nothing");
  return runs.map(({ seat, phrases }) => ({ seat, text: phrases.join(", ") }));
}
