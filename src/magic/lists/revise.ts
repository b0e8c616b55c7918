import { at, groupBy, range, sumOf } from "../../engine/arrays.ts";
import type { Card } from "../cards/card.ts";
import { nameKey, partsOf } from "../cards/names.ts";
import { compact, isScryfallPicture } from "../cards/printing.ts";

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

/** What only a card's owner can have said of it. */
function ownPart({ listRating, elo, custom, picture }: Card): Partial<Card> {
  return compact({
    listRating,
    elo,
    custom,
    picture: isScryfallPicture(picture ?? "") ? undefined : picture,
  });
}

/** A card under a new spelling. What a list of version 1 holds of Scryfall's answer was for the old one. */
export function respelt(old: Card, name: string): Card {
  return old.lookedUp && old.name !== name
    ? { ...ownPart(old), name }
    : compact({ ...old, name, unknown: undefined });
}

/** A new version of a list. Cards that stay keep what their owner had said of them, such as a rating. */
export function revised(before: readonly Card[], after: readonly Card[]): Card[] {
  const match = matcher(before);
  return after.map((card) => {
    const old = match(card);
    return { ...(old && respelt(old, card.name)), ...compact(card) };
  });
}

/** Whether two lists differ only in fetched details, which version 1 wrote over a card's name and printing. */
export function isSameList(ours: readonly Card[], theirs: readonly Card[]): boolean {
  const written = (card: Card): string =>
    JSON.stringify(Object.entries(compact({ ...card, unknown: undefined })).sort());
  const isSame = (a: Card, b: Card): boolean => {
    if (!a.lookedUp && !b.lookedUp) return written(a) === written(b);
    const [fetched, other] = a.lookedUp ? [a, b] : [b, a];
    const isNamesake =
      partsOf(fetched.name).map(nameKey).includes(nameKey(other.name)) ||
      (!!other.scryfallId && other.scryfallId === fetched.scryfallId);
    const isReprint = !!other.lookedUp && other.scryfallId !== fetched.scryfallId;
    return isNamesake && !isReprint && JSON.stringify(ownPart(a)) === JSON.stringify(ownPart(b));
  };
  return ours.length === theirs.length && ours.every((card, place) => isSame(card, at(theirs, place)));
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
