import { at, groupBy, range, sumOf } from "../../engine/arrays.ts";
import type { Card } from "../cards/card.ts";
import { nameKey } from "../cards/names.ts";
import { knownFacts } from "../cards/printing.ts";

const PRINTING = ["scryfallId", "set", "collectorNumber"] as const;

function byName(cards: readonly Card[]): Map<string, Card[]> {
  return groupBy(cards, (card) => nameKey(card.name));
}

/** Old cards that fit one description. Each takes its turn before any is used twice. */
interface Candidates {
  readonly places: readonly number[];
  turn: number;
}

/** Finds the old card that a new one stands for: a namesake that agrees on whatever printing it gives. */
function matcher(before: readonly Card[]): (card: Card) => Card | undefined {
  const indexes = new Map<string, Map<string, Candidates>>();
  const used = new Set<number>();
  return (card) => {
    const given = PRINTING.filter((fact) => card[fact]);
    const keyOf = (one: Card): string =>
      JSON.stringify([nameKey(one.name), ...given.map((fact) => one[fact])]);
    let index = indexes.get(given.join());
    if (!index) {
      const groups = groupBy(range(before.length), (place) => keyOf(at(before, place)));
      index = new Map([...groups].map(([key, places]) => [key, { places, turn: 0 }]));
      indexes.set(given.join(), index);
    }
    const candidates = index.get(keyOf(card));
    if (!candidates) return undefined;
    const { places } = candidates;
    while (candidates.turn < places.length && used.has(at(places, candidates.turn))) candidates.turn++;
    const place = at(places, candidates.turn++ % places.length);
    used.add(place);
    return before[place];
  };
}

/** A new version of a list. Cards that stay keep what was known of them, and new ones go through `fresh`. */
export function revised(
  before: readonly Card[],
  after: readonly Card[],
  fresh: (card: Card) => Card,
): Card[] {
  if (before.length === 0) return after.map((card) => fresh(card));
  const match = matcher(before);
  return after.map((card) => {
    const old = match(card);
    return old ? { ...old, ...knownFacts(card), name: old.lookedUp ? old.name : card.name } : fresh(card);
  });
}

export function changesBetween(
  before: readonly Card[],
  after: readonly Card[],
): { added: number; removed: number } {
  const known = byName(before);
  const kept = sumOf([...byName(after)], ([name, copies]) =>
    Math.min(copies.length, known.get(name)?.length ?? 0),
  );
  return { added: after.length - kept, removed: before.length - kept };
}
