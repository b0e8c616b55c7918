import { groupBy } from "../../engine/arrays.ts";
import type { Pile } from "./pile.ts";

/** Something that a player can own: an edition of a set, or one promo. */
export interface Box {
  /** Stored with the player's collection, so it never changes. */
  readonly id: string;
  readonly set: string;
  readonly label: string;
  readonly piles: readonly Pile[];
}

export const DEFAULT_BOX = "Base/2";

function boxesOfSet(set: string, piles: readonly Pile[]): Box[] {
  if (set === "Promo")
    return piles.map((pile) => ({ id: `Promo/${pile.name}`, set, label: pile.name, piles: [pile] }));
  const second = piles.filter(({ editions }) => editions.includes(2));
  if (second.length === 0) return [{ id: `${set}/1`, set, label: set, piles }];
  const first = groupBy(
    piles.filter(({ editions }) => editions.includes(1)),
    (pile) => pile.firstBox ?? set,
  );
  return [
    ...[...first].map(([box, inside]) => ({
      id: `${box}/1`,
      set,
      label: box === set ? "1st edition" : `${box} 1st`,
      piles: inside,
    })),
    { id: `${set}/2`, set, label: "2nd edition", piles: second },
  ];
}

export function boxesOf(kingdom: readonly Pile[]): Box[] {
  return [...groupBy(kingdom, (pile) => pile.set)].flatMap(([set, piles]) => boxesOfSet(set, piles));
}

/** Where to look for a pile, naming the edition only when the other one lacks it. */
export function boxName({ set, editions, firstBox }: Pile): string {
  if (editions.length === 2) return set;
  return editions[0] === 2 ? `${set}, 2nd edition` : (firstBox ?? set);
}
