import { looksSame } from "../../engine/names.ts";

export const ROLES = [
  "village",
  "draw",
  "trasher",
  "buy",
  "coins",
  "gainer",
  "sifter",
  "junker",
  "attack",
  "defence",
  "points",
  "terminal",
] as const;
export type Role = (typeof ROLES)[number];

export interface Cost {
  readonly coins: number;
  readonly potion?: number;
  readonly debt?: number;
  /** "+" may be overpaid, and "*" has a condition. */
  readonly mark?: string;
}

/** A Kingdom pile. The name is its identity. */
export interface Pile {
  readonly name: string;
  readonly set: string;
  /** A set that was never revised has only a first edition. */
  readonly editions: readonly number[];
  /** The box that held it in the first edition, where that was not the set's. */
  readonly firstBox?: string;
  readonly alias?: string;
  readonly cost: Cost;
  readonly types: readonly string[];
  readonly text: string;
  /** How many cards the box holds, when not ten. */
  readonly copies?: number;
  /** The different cards of a mixed pile. */
  readonly members?: readonly string[];
  /** Ids of the extras that it needs on the table. */
  readonly needs?: readonly string[];
  /** What the table must agree on, for a card that reaches into other players' piles. */
  readonly reach?: string;
  /** Model-labelled strength, from 0 to 10. */
  readonly tier: number;
  readonly roles: readonly Role[];
}

/** The dummy card whose owner opens with $5, then $2. */
export const FIVE_TWO: Pile = {
  name: "5/2",
  set: "",
  editions: [],
  cost: { coins: 0 },
  types: ["Opening"],
  text: "You open with $5, then $2, instead of $4 and $3. This uses up one of your six picks.",
  tier: 4,
  roles: [],
};

export function isFiveTwo(pile: Pick<Pile, "name">): boolean {
  return pile.name === FIVE_TWO.name;
}

export const OWN_SET = "Added by you";

/** A card that we lack, known by name and cost. Bots take it for an average one. */
export function ownPile(name: string, cost: Cost, type: string): Pile {
  const needs = [...(cost.potion ? ["potions"] : []), ...(cost.debt ? ["debt-tokens"] : [])];
  return { name, set: OWN_SET, editions: [1], cost, types: [type], text: "", needs, tier: 5, roles: [] };
}

const BASIC_CARDS = "Copper Silver Gold Platinum Potion Estate Duchy Province Colony Curse".split(" ");

/** Why a card that is being added cannot have this name, or null if it can. */
export function nameTaken(name: string, piles: readonly Pile[]): string | null {
  const basic = BASIC_CARDS.find((other) => looksSame(other, name));
  if (basic) return `${basic} is a basic card, and is never drafted.`;
  const known = [...piles, FIVE_TWO].find((pile) =>
    [pile.name, pile.alias, ...(pile.members ?? [])].some((other) => other && looksSame(other, name)),
  );
  if (!known) return null;
  const advice = known.set && known.set !== OWN_SET ? ` Tick ${known.set} among your boxes to use it.` : "";
  return `We have ${known.name} already.${advice}`;
}

export function copiesInBox(pile: Pile): number {
  return pile.copies ?? (pile.types.includes("Victory") ? 12 : 10);
}

/** A cost as one number, for sorting. A Potion takes about as much finding as $2.50, and Debt can wait. */
export function price({ cost }: Pile): number {
  return cost.coins + 2.5 * (cost.potion ?? 0) + 0.7 * (cost.debt ?? 0);
}

/** By cost, then name, with the 5/2 card last. */
export function byPrice(a: Pile, b: Pile): number {
  return (
    Number(isFiveTwo(a)) - Number(isFiveTwo(b)) || price(a) - price(b) || a.name.localeCompare(b.name, "en")
  );
}

/** Such as "$4", "$2 + Potion" or "8 Debt". */
export function costText({ coins, potion, debt, mark = "" }: Cost): string {
  const parts = [
    (coins > 0 || !(potion || debt)) && `$${coins}${mark}`,
    potion && "Potion",
    debt && `${debt} Debt`,
  ];
  return parts.filter(Boolean).join(" + ");
}

export function costsCoinsOnly({ cost }: Pile): boolean {
  return !cost.potion && !cost.debt;
}
