import { groupBy, sumOf } from "../../engine/arrays.ts";
import type { Card } from "../cards/card.ts";
import { nameKey } from "../cards/names.ts";
import { knownFacts } from "../cards/printing.ts";

const PRINTING = ["scryfallId", "set", "collectorNumber"] as const;

function byName(cards: readonly Card[]): Map<string, Card[]> {
  return groupBy(cards, (card) => nameKey(card.name));
}

/** A new version of a list. Cards that stay keep what was known of them, and `fresh` greets the rest. */
export function revised(
  before: readonly Card[],
  after: readonly Card[],
  fresh: (card: Card) => Card,
): Card[] {
  const known = byName(before);
  return after.map((card) => {
    const namesakes = known.get(nameKey(card.name)) ?? [];
    const place = namesakes.findIndex((old) =>
      PRINTING.every((fact) => !card[fact] || card[fact] === old[fact]),
    );
    // Namesakes may differ, so each takes its turn before any is used twice.
    const [old] = place < 0 ? [] : namesakes.splice(place, 1);
    if (!old) return fresh(card);
    namesakes.push(old);
    return { ...old, ...knownFacts(card), name: old.lookedUp ? old.name : card.name };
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
