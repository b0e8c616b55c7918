import { groupBy, toggled } from "../engine/arrays.ts";
import { type Chance, drawAtRandom, oneOf } from "../engine/chance.ts";
import type { Seat } from "../engine/game.ts";
import { count } from "../engine/words.ts";
import type { Refusal } from "../protocol/result.ts";
import { byPrice, costsCoinsOnly, FIVE_TWO, type Pile } from "./cards/pile.ts";

/** Something that a player can own: an edition of a set, or one promo. */
export interface Box {
  /** Stored with the player's collection, so it never changes. */
  readonly id: string;
  readonly set: string;
  readonly label: string;
  readonly piles: readonly Pile[];
}

const DEFAULT_BOX = "Base/2";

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

/** Ticks or unticks boxes. A pile that comes with a box is in the pool, whatever once left it out. */
export function withBoxes(kingdom: readonly Pile[], pool: Pool, boxes: readonly string[]): Pool {
  const before = ownedPiles(kingdom, pool, []);
  const arrived = ownedPiles(kingdom, { ...pool, boxes }, []).filter(
    (pile) => !before.includes(pile) && !pile.members,
  );
  return {
    ...pool,
    boxes,
    switched: pool.switched.filter((name) => !arrived.some((pile) => pile.name === name)),
  };
}

/**
 * A saved pool, taken up without forgetting any box. The piles that only other boxes hold are left out, and so are
 * the cards that were `addedSince`.
 */
export function withBoxesKept(
  kingdom: readonly Pile[],
  saved: Pool,
  owned: readonly string[],
  addedSince: readonly Pile[],
): Pool {
  const widened = { ...saved, boxes: [...new Set([...owned, ...saved.boxes])] };
  const wanted = ownedPiles(kingdom, saved, []);
  const extra = ownedPiles(kingdom, widened, addedSince).filter(
    (pile) => !wanted.includes(pile) && isInPool(pile, saved),
  );
  return {
    ...widened,
    switched: extra.reduce((names, { name }) => toggled(names, name), [...saved.switched]),
  };
}

export const USUAL_POOL = 26;

export interface DraftOptions {
  /** Null draws lots. */
  readonly firstSeat: Seat | null;
  readonly colonies: boolean;
}

/** The options of the two drafts in which a card stands for a whole pile. */
export interface PileDraftOptions extends DraftOptions {
  /** Null follows the ruling. */
  readonly fiveTwo: boolean | null;
  readonly useAll: boolean;
}

/** Ruling: the 5/2 card is in by default when there is a card at each of those costs. */
export function hasFiveTwo(piles: readonly Pile[], choice: boolean | null): boolean {
  return (
    choice ?? [2, 5].every((coins) => piles.some((pile) => costsCoinsOnly(pile) && pile.cost.coins === coins))
  );
}

/** Ruling: 26 are drawn from a larger selection, unless the players ask for all. */
export function selectPiles(piles: readonly Pile[], options: PileDraftOptions, chance: Chance): Pile[] {
  const drawn =
    options.useAll || piles.length <= USUAL_POOL ? piles : drawAtRandom(piles, USUAL_POOL, chance);
  return hasFiveTwo(piles, options.fiveTwo) ? [...drawn, FIVE_TWO] : [...drawn];
}

/** The piles of a game with no draft. */
export interface Kingdom {
  readonly piles: readonly Pile[];
  readonly colonies: boolean;
}

/** The chosen piles, made up at random. As Prosperity's rules suggest, one pile drawn by lot settles the Colonies. */
export function drawKingdom(
  piles: readonly Pile[],
  chosen: readonly string[],
  size: number,
  chance: Chance,
): Kingdom {
  const shuffled = drawAtRandom(piles, piles.length, chance);
  const isChosen = ({ name }: Pile): number => Number(chosen.includes(name));
  const drawn = shuffled.sort((a, b) => isChosen(b) - isChosen(a)).slice(0, size);
  return {
    piles: drawn.toSorted(byPrice),
    colonies: drawn.length > 0 && oneOf(drawn, chance).set === "Prosperity",
  };
}

export function nameClash(piles: readonly Pile[]): Refusal | null {
  const names = [...piles, FIVE_TWO].map(({ name }) => name);
  const twice = names.find((name, index) => names.indexOf(name) < index);
  return twice ? { code: "bad-request", message: `The pool holds ${twice} twice.` } : null;
}

export function pileShortage(
  piles: readonly Pile[],
  options: PileDraftOptions,
  needed: number,
): Refusal | null {
  const fiveTwo = hasFiveTwo(piles, options.fiveTwo);
  const held = piles.length + Number(fiveTwo);
  if (held >= needed) return nameClash(piles);
  const message = `The pool is ${count(needed - held, "card")} short: this draft needs ${needed}, and it has ${held}${fiveTwo ? " with the 5/2 card" : ""}.`;
  return { code: "too-few-cards", message };
}
