/**
 * The card tests' shorthand for a position and what comes of it: `seats > script > claims`, as in
 * "Witch | Moat; says no > Witch > hand 2 Copper | gained Curse". A bar parts the seats, and a semicolon the clauses.
 *
 * - A seat is its hand, and then any of `deck`, `discard` and `says` (its answers, with lists in brackets).
 * - Every card named has a pile. `with` adds piles, and `left 0 Curse` runs one down.
 * - `owns` gives a seat private piles, and `bare` takes the twenty Coppers from under its deck.
 * - A claim is a key of the outcome, `top` for the top of a deck, `gained` or `lost` for the change in a seat's cards,
 *   `left` for piles, or `refused` for the step that is not legal.
 *
 * Every question must find a written answer, so that no test depends on a bot.
 */
import { at, repeated } from "../../../engine/arrays.ts";
import { IllegalStep } from "../../../engine/position.ts";
import { kingdom } from "../../cards/kingdom.ts";
import { cardNamed, KINGDOM_CARDS } from "../cards/catalogue.ts";
import { without } from "../core/seen.ts";
import { ordinaryOptions } from "../table/request.ts";
import { type Position, readPosition, type ScriptStep, type WrittenAnswer } from "./form.ts";
import { type PositionOutcome, playOn, playPosition } from "./script.ts";
import { COPPERS_UNDER_DECK } from "./setup.ts";
import { namesIn, Staged } from "./staged.ts";

type Clauses = Readonly<Record<string, string>>;
type Names = readonly string[];

/** A clause that starts with no key is the hand. */
function seatsIn(text: string): Clauses[] {
  const clause = (words: string): string[] => /^([a-z]\w*) ?(.*)$/.exec(words)?.slice(1) ?? ["hand", words];
  return text
    .split("|")
    .map((seat) => Object.fromEntries(seat.trim().split("; ").filter(Boolean).map(clause)));
}

function answersIn(text = ""): WrittenAnswer[] {
  return (text.match(/\[.*?\]|[^, ][^,]*/g) ?? []).map((answer) => {
    if (/^[\d[\], ]+$/.test(answer)) return JSON.parse(answer);
    return answer.startsWith("[") ? namesIn(answer.slice(1, -1)) : answer;
  });
}

function stepOf(words: string): ScriptStep {
  if (words === "end") return { end: true };
  return words.startsWith("buy ") ? { buy: words.slice("buy ".length) } : { play: words };
}

function sizesIn(text = ""): [string, number][] {
  return [...text.matchAll(/(\d+) ([^,]+)/g)].map(([, size, name = ""]) => [name, Number(size)]);
}

function positionOf(seats: readonly Clauses[], script: string): Position {
  const named = [script, ...seats.flatMap(Object.values)].flatMap((text) =>
    text.split(", ").map((entry: string) => entry.replace(/^\[?(\d+ )?(buy )?|\]$/g, "")),
  );
  const owned = seats.flatMap(({ owns }) => namesIn(owns));
  return readPosition({
    kingdom: ["Colony", ...KINGDOM_CARDS.map(({ name }) => name)].filter(
      (name) => named.includes(name) && !owned.includes(name),
    ),
    piles: Object.fromEntries(seats.flatMap(({ left }) => sizesIn(left))),
    seats: seats.map(({ hand, deck, discard, says }) => ({
      hand: namesIn(hand),
      deck: namesIn(deck),
      discard: namesIn(discard),
      answers: answersIn(says),
    })),
    script: namesIn(script).map(stepOf),
  });
}

function holdingOf({ hand, deck, discard, bare }: Clauses = {}): Record<string, string | undefined> {
  const under = bare === undefined ? `${COPPERS_UNDER_DECK} Copper` : "";
  return { hand, discard, deck: [deck, under].filter(Boolean).join(", ") };
}

function play(seats: readonly Clauses[], script: string): PositionOutcome {
  const position = positionOf(seats, script);
  if (!seats.some((seat) => "owns" in seat || "bare" in seat)) return playPosition(position);
  const { shared, seats: usual } = ordinaryOptions(seats.length, position.kingdom.map(cardNamed));
  const game = new Staged(seats.map(holdingOf), {
    shared,
    seats: usual.map((seat, place) => ({
      ...seat,
      alwaysShowMoat: false,
      piles: namesIn(seats[place]?.owns).map((name) => ({ name, copies: 10 })),
    })),
  });
  for (const [seat, { left }] of seats.entries())
    for (const [name, size] of sizesIn(left)) game.leave(size, name, seat);
  return playOn(game.state, position);
}

function less(names: Names, taken: Names): Names {
  return taken.reduce<Names>(without, names);
}

/** What was found and what was claimed, in one form. */
function compared(
  outcome: PositionOutcome,
  seat: number,
  before: Names,
  key: string,
  claim: string,
): string[] {
  const own = at(outcome.seats, seat);
  const names = claim === "none" ? [] : namesIn(claim);
  if (key === "top") return [own.deck.slice(0, names.length), names].map(String);
  if (key === "deck") return [own.deck, names].map(String);
  if (key === "left") {
    const sizes = sizesIn(claim);
    return [sizes.map(([name]) => [name, outcome.piles[name]]), sizes].map(String);
  }
  const facts = { ...outcome, ...own, gained: less(own.cards, before), lost: less(before, own.cards) };
  const found = facts[key as keyof typeof facts];
  return Array.isArray(found) ? [found.toSorted(), names.sort()].map(String) : [String(found), claim];
}

/** The claims of an example that do not hold, and the questions that it leaves unanswered. */
export function faultsIn(example: string): string[] {
  const [written = "", script = "", claimed = ""] = example.split(">").map((part) => part.trim());
  const [seats, claims] = [seatsIn(written), seatsIn(claimed)];
  const everySeat = [...seats, ...repeated({}, Math.max(0, 2 - seats.length))];
  let outcome: PositionOutcome;
  try {
    outcome = play(everySeat, script);
  } catch (error) {
    if (!(error instanceof IllegalStep)) throw error;
    return error.message.startsWith(`step ${claims[0]?.refused}:`) ? [] : [error.message];
  }
  if (claimed === "") return ["It claims nothing."];
  const faults = claims.flatMap((clauses, seat) => {
    const before = Object.values(holdingOf(everySeat[seat])).flatMap((text) => namesIn(text));
    return Object.entries(clauses).flatMap(([key, claim]) => {
      const [found, wanted] = compared(outcome, seat, before, key, claim);
      return found === wanted ? [] : [`seat ${seat}: ${key} is [${found}], not [${wanted}]`];
    });
  });
  return [...faults, ...outcome.unanswered];
}

/** A title and an example for each test, from examples by topic and title. */
export function rowsOf(topics: Readonly<Record<string, Clauses>>): [string, string][] {
  return Object.entries(topics).flatMap(([topic, examples]) =>
    Object.entries(examples).map(([title, example]): [string, string] => [`${topic}: ${title}`, example]),
  );
}

/** The cards of a set that no example under their name has in its position or script. */
export function untestedIn(set: string, cards: Readonly<Record<string, Clauses>>): string[] {
  const isTested = (name: string): boolean =>
    Object.values(cards[name] ?? {}).some((text) => text.includes(name));
  return kingdom.filter((pile) => pile.set === set && !isTested(pile.name)).map(({ name }) => name);
}
