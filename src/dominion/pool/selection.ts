import { type Chance, drawAtRandom } from "../../engine/chance.ts";
import type { Seat } from "../../engine/game.ts";
import { count } from "../../engine/words.ts";
import type { Refusal } from "../../protocol/result.ts";
import { costsCoinsOnly, FIVE_TWO, type Pile } from "../cards/pile.ts";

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
