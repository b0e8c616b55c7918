import { toggled } from "../../engine/arrays.ts";
import { boxesOf, DEFAULT_BOX } from "../cards/boxes.ts";
import type { Pile } from "../cards/pile.ts";

/** How the players have varied the cards to draft from. Cards are named, so a pool outlives a change of boxes. */
export interface Pool {
  readonly boxes: readonly string[];
  /** Cards whose default is reversed: ordinary piles left out, and mixed piles put in. */
  readonly switched: readonly string[];
  /** Copies in the grid draft, where the players set them. */
  readonly copies: Readonly<Record<string, number>>;
  /** The preset with more copies of cheaper cards. */
  readonly favourCheap: boolean;
  readonly colonies: boolean;
  /** Null follows the ruling. */
  readonly fiveTwo: boolean | null;
  /** Draft from the whole selection, not from 26 drawn at random. */
  readonly useAll: boolean;
}

export const DEFAULT_POOL: Pool = {
  boxes: [DEFAULT_BOX],
  switched: [],
  copies: {},
  favourCheap: false,
  colonies: false,
  fiveTwo: null,
  useAll: false,
};

/** A pile that two editions share is owned once. */
export function ownedPiles(kingdom: readonly Pile[], pool: Pool, added: readonly Pile[]): Pile[] {
  const boxes = boxesOf(kingdom).filter(({ id }) => pool.boxes.includes(id));
  const owned = new Set(boxes.flatMap(({ piles }) => piles));
  return [...kingdom.filter((pile) => owned.has(pile)), ...added];
}

/** Ruling: mixed piles do not cut to six copies, so they are out unless put in. */
export function isInPool(pile: Pile, pool: Pool): boolean {
  return (pile.members === undefined) !== pool.switched.includes(pile.name);
}

/** A saved pool, taken up without forgetting any box: the piles that only other boxes hold are left out. */
export function withBoxesKept(kingdom: readonly Pile[], saved: Pool, owned: readonly string[]): Pool {
  const widened = { ...saved, boxes: [...new Set([...owned, ...saved.boxes])] };
  const wanted = ownedPiles(kingdom, saved, []);
  const extra = ownedPiles(kingdom, widened, []).filter(
    (pile) => !wanted.includes(pile) && isInPool(pile, saved),
  );
  return {
    ...widened,
    switched: extra.reduce((names, { name }) => toggled(names, name), [...saved.switched]),
  };
}
