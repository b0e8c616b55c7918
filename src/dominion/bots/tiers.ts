import { sumOf } from "../../engine/arrays.ts";
import { costsCoinsOnly, isFiveTwo, type Pile, price, type Role } from "../cards/pile.ts";

/** Whether a drafted card is a whole pile, or one copy as in the grid draft. */
export type Unit = "piles" | "copies";

/** A deck has room for only so many cards, so each counts for this much of the one before. */
const DECAY: Readonly<Record<Unit, number>> = { piles: 0.8, copies: 0.93 };
/** Having any card of a role is worth this share of the best one's strength. */
const NEEDS: readonly (readonly [Role, number])[] = [
  ["trasher", 0.35],
  ["draw", 0.3],
  ["village", 0.25],
  ["junker", 0.25],
  ["buy", 0.2],
];
/** What is left of a card's strength for each better one that does its job or wants its Action. */
const REDUNDANCY = { trasher: 0.6, junker: 0.7, terminal: 0.8 } as const;
const OPENING = 0.25;
/** Silver is always there for an opening turn of $3 or more. */
const SILVER = 2;
const COST_BANDS = [3, 4, 5] as const;
const BAND = 0.12;

/** Tiers are ranks, and the best cards decide more games than their rank suggests. */
function strength({ tier }: Pile): number {
  return (tier * (tier + 5)) / 15;
}

function best(hand: readonly Pile[], counts: (pile: Pile) => boolean): number {
  return Math.max(0, ...hand.filter(counts).map(strength));
}

function depth(hand: readonly Pile[], unit: Unit): number {
  const villages = hand.filter(({ roles }) => roles.includes("village")).length;
  const ahead = { trasher: 0, junker: 0, terminal: unit === "piles" ? -2 * villages : -1 - villages };
  return sumOf(
    hand.toSorted((a, b) => b.tier - a.tier),
    (pile, rank) => {
      let value = strength(pile) * DECAY[unit] ** rank;
      for (const role of ["trasher", "junker", "terminal"] as const) {
        if (pile.roles.includes(role)) value *= REDUNDANCY[role] ** Math.max(0, ahead[role]++);
      }
      return value;
    },
  );
}

function opening(hand: readonly Pile[], [high, low]: readonly [number, number]): number {
  const buys = (coins: number, except?: Pile): Pile[] =>
    hand.filter((pile) => pile !== except && costsCoinsOnly(pile) && pile.cost.coins <= coins);
  const first = buys(high).sort((a, b) => b.tier - a.tier)[0];
  const second = best(buys(low, first), () => true);
  return Math.max(SILVER, first ? strength(first) : 0) + Math.max(low >= 3 ? SILVER : 0, second);
}

/** A hand's strength, from model-labelled tiers and roles: its cards, what it covers, its costs and its opening. */
export function valueByTiers(drafted: readonly Pile[], unit: Unit = "piles"): number {
  const hand = drafted.filter((pile) => !isFiveTwo(pile));
  const cover = sumOf(NEEDS, ([role, share]) => share * best(hand, ({ roles }) => roles.includes(role)));
  const engine = Math.min(
    ...(["village", "draw"] as const).map((role) => best(hand, ({ roles }) => roles.includes(role))),
  );
  const spread = sumOf(COST_BANDS, (band) =>
    best(hand, (pile) => Math.min(5, Math.max(3, Math.round(price(pile)))) === band),
  );
  const opens = opening(hand, hand.length < drafted.length ? [5, 2] : [4, 3]);
  return depth(hand, unit) + cover + engine * 0.3 + spread * BAND + opens * OPENING;
}
