/** The words for which objects, how many, and under what condition. */
import {
  type Amount,
  bitsOf,
  COLOUR,
  type ColourName,
  type Condition,
  FACT,
  type Filter,
  KEYWORD,
  type Keyword,
  type Ref,
  type Stat,
  type Target,
  type Test,
  TYPE,
  type TypeName,
  type Zone,
} from "./types.ts";

type Some<Name> = Name | readonly Name[];

export interface Qualities {
  readonly in?: Zone;
  /** Types that it must also have. */
  readonly and?: Some<TypeName>;
  readonly not?: Some<TypeName>;
  readonly subtype?: string;
  readonly notSubtype?: string;
  readonly notColour?: ColourName;
  readonly with?: Keyword;
  readonly without?: Keyword;
  readonly of?: "you" | "opponent";
  readonly identity?: "self" | "other";
  readonly is?: Some<Test | Exclude<Test, { ref: Ref } | { stat: Stat } | { filter: Filter }>["kind"]>;
}

/** Objects of any of these types, or of any type at all if there are none. */
export function any(types: Some<TypeName>, qualities: Qualities = {}): Filter {
  return {
    zone: qualities.in ?? "battlefield",
    types: bitsOf(TYPE, types),
    allTypes: bitsOf(TYPE, qualities.and),
    notTypes: bitsOf(TYPE, qualities.not),
    subtype: qualities.subtype ?? null,
    notSubtype: qualities.notSubtype ?? null,
    notColours: bitsOf(COLOUR, qualities.notColour),
    keywords: bitsOf(KEYWORD, qualities.with),
    notKeywords: bitsOf(KEYWORD, qualities.without),
    controller: qualities.of ?? null,
    identity: qualities.identity ?? null,
    tests: [qualities.is ?? []]
      .flat()
      .map((test): Test => (typeof test === "string" ? { kind: test } : test)),
  };
}

export const creature = (qualities?: Qualities): Filter => any("creature", qualities);
export const permanent = (qualities?: Qualities): Filter =>
  any(["creature", "artifact", "enchantment", "land", "planeswalker"], qualities);
export const card = (qualities?: Qualities): Filter => any([], qualities);

export const SELF = card({ identity: "self" });
export const ATTACHED = card({ is: { kind: "is", ref: "attached" } });
export const CREATURE = creature();
export const YOUR_CREATURE = creature({ of: "you" });
export const THEIR_CREATURE = creature({ of: "opponent" });
export const PERMANENT = permanent();
export const ARTIFACT_OR_ENCHANTMENT = any(["artifact", "enchantment"]);
export const PLAYER = any("player");
export const YOU = any("player", { of: "you" });
export const OPPONENT = any("player", { of: "opponent" });
export const ANY_TARGET = any(["creature", "planeswalker", "player"]);
export const BASIC_LAND = any("land", { and: "basic" });
export const CARD_IN_HAND = card({ in: "hand", of: "you", identity: "other" });

export const atMost = (stat: Stat, amount: Amount): Test => ({ kind: "at most", stat, amount });
export const atLeast = (stat: Stat, amount: Amount): Test => ({ kind: "at least", stat, amount });
export const exactly = (stat: Stat, amount: Amount): Test => ({ kind: "exactly", stat, amount });
export const controlledBy = (ref: Ref): Test => ({ kind: "controlled by", ref });

/** A script finds its targets where its effects name them. A later mention is "target" or "second target". */
export function target(filter: Filter, least = 1, most = least): Target {
  return { kind: "target", filter, least, most, divides: 0 };
}

export const each = (filter: Filter): Ref => ({ kind: "each", filter });
export const top = (amount: number, of: Ref = "you"): Ref => ({ kind: "top", amount, of });
export const controllerOf = (of: Ref): Ref => ({ kind: "controller", of });
export const handOf = (of: Ref): Ref => ({ kind: "hand", of });
export const greatestPower = (of: Ref): Ref => ({ kind: "greatest power", of });
/** The card that an object became in its next zone, while it is still there (400.7e). */
export const became = (of: Ref): Ref => ({ kind: "became", of });

export const powerOf = (of: Ref): Amount => ({ kind: "power", of });
export const toughnessOf = (of: Ref): Amount => ({ kind: "toughness", of });
export const manaValueOf = (of: Ref): Amount => ({ kind: "manaValue", of });
export const lifeOf = (of: Ref): Amount => ({ kind: "life", of });
export const countOf = (of: Ref): Amount => ({ kind: "count", of });
export const countersOn = (counter: string, of: Ref = "self"): Amount => ({ kind: "counters", counter, of });

export const matches = (ref: Ref, filter: Filter): Condition => ({ kind: "matches", ref, filter });
export const greater = (left: Amount, right: Amount): Condition => ({ kind: "greater", left, right });
export const not = (condition: Condition): Condition => ({ kind: "not", condition });
export const all = (...conditions: Condition[]): Condition => ({ kind: "all", conditions });
export const either = (...conditions: Condition[]): Condition => ({ kind: "any", conditions });
export const some = (amount: Amount): Condition => greater(amount, 0);
export const none = (amount: Amount): Condition => greater(1, amount);
export const castWith = (way: string): Condition => ({ kind: "cast with", way });
export const chose = (option: number): Condition => ({ kind: "chose", option });
export const happened = (fact: keyof typeof FACT, to: Ref): Condition => ({
  kind: "happened",
  fact: FACT[fact],
  to,
});

export const KICKED = castWith("kicker");
export const CAST_FROM_HAND: Condition = { kind: "cast from hand" };
export const YOUR_TURN: Condition = { kind: "your turn" };
