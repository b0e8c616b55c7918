/** The words for what a spell or ability does. Some give several effects, which a script flattens. */
import { coloursOf, manaCost } from "./costs.ts";
import { any, BASIC_LAND, card, each, handOf, matches, top } from "./filters.ts";
import {
  type Activated,
  type Amount,
  type Arrival,
  bitsOf,
  type Card,
  COLOUR,
  type ColourName,
  type Condition,
  type Duration,
  type Effect,
  type Filter,
  KEYWORD,
  type Keyword,
  type Modifier,
  type Purpose,
  type Ref,
  RULE,
  type Rule,
  type Triggered,
  TYPE,
  type TypeName,
  type Zone,
} from "./types.ts";

export type Effects = Effect | readonly Effects[];

export function flat(effects: Effects): Effect[] {
  return "kind" in effects ? [effects] : effects.flatMap(flat);
}

export function damage(amount: Amount, to: Ref | readonly Ref[], from: Ref = "self"): Effect {
  return { kind: "damage", amount, to: [to].flat(), from, tramples: false };
}

/** Each target gets at least 1 (601.2d). */
export function dividedDamage(amount: number, filter: Filter): Effect {
  const to: Ref = { kind: "target", filter, least: 1, most: amount, divides: amount };
  return { kind: "damage", amount: "divided", to: [to], from: "self", tramples: false };
}

/** One creature deals damage equal to its power to another. With `tramples`, trample carries the excess over. */
export function bite(from: Ref, to: Ref, tramples = false): Effect {
  return { kind: "damage", from, amount: { kind: "power", of: from }, to: [to], tramples };
}

export const fight = (what: Ref, against: Ref): Effect => ({ kind: "fight", what, against });
export const gainLife = (amount: Amount, who: Ref = "you"): Effect => ({ kind: "gain life", amount, who });
export const loseLife = (amount: Amount, who: Ref = "you"): Effect => ({ kind: "lose life", amount, who });
export const drain = (amount: number, who: Ref): Effects => [loseLife(amount, who), gainLife(amount)];
export const draw = (amount: Amount = 1, who: Ref = "you"): Effect => ({ kind: "draw", amount, who });
export const destroy = (what: Ref): Effect => ({ kind: "destroy", what, canRegenerate: true });
/** Destroys, and it can't be regenerated. */
export const bury = (what: Ref): Effect => ({ kind: "destroy", what, canRegenerate: false });
export const sacrifice = (what: Ref): Effect => ({ kind: "sacrifice", what, by: "you" });
export const controllerSacrifices = (what: Ref): Effect => ({
  kind: "sacrifice",
  what,
  by: "its controller",
});
export const tap = (what: Ref): Effect => ({ kind: "tap", what });
export const untap = (what: Ref): Effect => ({ kind: "untap", what });
/** It doesn't untap during its controller's next untap step. */
export const freeze = (what: Ref): Effect => ({ kind: "freeze", what });
export const regenerate = (what: Ref): Effect => ({ kind: "regenerate", what });
export const counter = (what: Ref): Effect => ({ kind: "counter", what });
/** The cards become "it". */
export const reveal = (what: Ref): Effect => ({ kind: "reveal", what });
export const shuffle = (who: Ref = "you", keepsIt = false): Effect => ({
  kind: "shuffle",
  what: who,
  keepsIt,
});
/** Puts cards from the top of a library back in any order. */
export const arrange = (what: Ref): Effect => ({ kind: "arrange", what });
export const castFree = (what: Ref, way = "free"): Effect => ({ kind: "cast free", what, way });
export const attach = (what: Ref, to: Ref): Effect => ({ kind: "attach", what, to });
export const addMana = (letter: string, amount: number): Effect => ({
  kind: "add mana",
  colour: coloursOf(letter),
  amount,
});
export const CHOOSE_COLOUR: Effect = { kind: "choose colour" };

export function counters(amount: number, name: string, what: Ref = "self"): Effect {
  return { kind: "counters", what, counter: name, amount };
}

export const grow = (what: Ref = "self"): Effect => counters(1, "+1/+1", what);

type Move = Extract<Effect, { kind: "move" }>;

/** The cards become "it" in their new zone. "library" is its top. */
export function move(what: Ref, to: Zone | "bottom", arrival: Arrival = {}): Move {
  return { kind: "move", what, to, arrival, link: null, isRandomOrder: false };
}

export const bounce = (what: Ref): Effect => move(what, "hand");
export const exile = (what: Ref, link: Move["link"] = null): Effect => ({ ...move(what, "exile"), link });

export function token(made: Card, amount = 1, who: Ref = "you", arrival: Arrival = {}): Effect {
  return { kind: "token", card: made, amount, who, arrival };
}

export interface Changes
  extends Partial<
    Pick<
      Modifier,
      | "control"
      | "creatureTypes"
      | "addSubtypes"
      | "losesAbilities"
      | "protection"
      | "base"
      | "plus"
      | "blockedOnlyBy"
      | "blocksOnly"
    >
  > {
  readonly addTypes?: readonly TypeName[];
  readonly colour?: ColourName | "chosen";
  readonly gains?: Keyword | readonly Keyword[];
  readonly loses?: Keyword;
  readonly grants?: Triggered | Activated;
  readonly rules?: Rule | readonly Rule[];
}

export function modifier(changes: Changes): Modifier {
  const { colour } = changes;
  return {
    control: changes.control ?? false,
    addTypes: bitsOf(TYPE, changes.addTypes),
    creatureTypes: changes.creatureTypes ?? null,
    addSubtypes: changes.addSubtypes ?? [],
    colours: colour && colour !== "chosen" ? COLOUR[colour] : (colour ?? null),
    losesAbilities: changes.losesAbilities ?? false,
    gains: bitsOf(KEYWORD, changes.gains),
    loses: bitsOf(KEYWORD, changes.loses),
    protection: changes.protection ?? null,
    grants: changes.grants ? [changes.grants] : [],
    base: changes.base ?? null,
    plus: changes.plus ?? null,
    rules: bitsOf(RULE, changes.rules),
    blockedOnlyBy: changes.blockedOnlyBy ?? null,
    blocksOnly: changes.blocksOnly ?? null,
  };
}

export function modify(what: Ref, changes: Changes, until: Duration = "end of turn"): Effect {
  return { kind: "modify", what, modifier: modifier(changes), until };
}

export function pump(what: Ref, power: number, toughness: number, gains?: Changes["gains"]): Effect {
  return modify(what, { plus: [power, toughness], gains });
}

/** Gain control until end of turn, untap it, and give it haste. */
export const threaten = (what: Ref): Effects => [
  modify(what, { control: true, gains: "haste" }),
  untap(what),
];

export function onlyIf(condition: Condition, effects: Effects, otherwise: Effects = []): Effect {
  return { kind: "if", condition, effects: flat(effects), otherwise: flat(otherwise) };
}

export function option(
  text: string,
  options: Readonly<Record<string, Effects>>,
  purpose: Purpose = "option",
  who: Ref = "you",
): Effect {
  const listed = Object.entries(options).map(([label, effects]) => ({ label, effects: flat(effects) }));
  return { kind: "option", who, purpose, text, options: listed };
}

export const may = (question: string, effects: Effects, who: Ref = "you"): Effect =>
  option(question, { Yes: effects, No: [] }, "may", who);

export function mayPay(mana: string, text: string, effects: Effects): Effect {
  return { kind: "pay", who: "you", mana: manaCost(mana), text, effects: flat(effects), otherwise: [] };
}

export function unlessPays(who: Ref, mana: string, text: string, otherwise: Effects): Effect {
  return { kind: "pay", who, mana: manaCost(mana), text, effects: [], otherwise: flat(otherwise) };
}

export const counterUnlessPays = (what: Ref, mana: string): Effect =>
  unlessPays({ kind: "controller", of: what }, mana, `Pay ${mana}? If not, it is countered.`, counter(what));

interface Choosing {
  readonly who?: Ref;
  readonly only?: Filter;
  readonly least?: number;
  readonly most?: number;
}

/** The chosen become "it", and the others "rest". */
export function choose(
  purpose: Purpose,
  from: Ref,
  { who = "you", only, least = 1, most = Math.max(1, least) }: Choosing = {},
): Effect {
  return { kind: "choose", who, from, only: only ?? null, least, most, purpose };
}

export const DISCARD_IT: Effect = { kind: "discard", what: "it" };

export function discard(amount = 1, who: Ref = "you"): Effects {
  return [choose("discard", handOf("you"), { who, least: amount }), DISCARD_IT];
}

export function edict(who: Ref, filter: Filter): Effects {
  return [choose("sacrifice", each({ ...filter, controller: "you" }), { who }), controllerSacrifices("it")];
}

export const scry = (amount: number): Effects => [
  choose("bottom", top(amount), { least: 0, most: amount }),
  move("it", "bottom"),
  arrange("rest"),
];

/** Looks at the top cards, and takes one into the hand. */
export function dig(amount: number, rest: Zone | "bottom", only?: Filter): Effects {
  const taking = only
    ? [choose("take", top(amount), { only, least: 0 }), reveal("it")]
    : choose("take", top(amount));
  return [taking, move("it", "hand"), move("rest", rest)];
}

/** A search may always fail to find (701.23b). It is for the caller to shuffle. */
export function search(filter: Filter, most = 1, who: Ref = "you"): Effect {
  return choose("search", each({ ...filter, zone: "library", controller: "you" }), { who, least: 0, most });
}

export const fetchToHand = (filter: Filter = BASIC_LAND): Effects => [
  search(filter),
  reveal("it"),
  move("it", "hand"),
  shuffle(),
];

export function fetchLand({ tapped = true, most = 1, who = "you" as Ref } = {}): Effects {
  return [search(BASIC_LAND, most, who), move("it", "battlefield", { tapped }), shuffle(who)];
}

/** Looks at a hand, and chooses a card in it, which becomes "it". */
export function strip(who: Ref, only: Filter): Effects {
  return [reveal(handOf(who)), choose("strip", "it", { only })];
}

export const EXPLORE: Effects = [
  reveal(top(1)),
  onlyIf(matches("it", any("land")), move("it", "hand"), [
    grow(),
    onlyIf(matches("it", card()), may("Put the revealed card into your graveyard?", move("it", "graveyard"))),
  ]),
];

const nested = new WeakMap<readonly Effect[], readonly Effect[]>();

/** These effects, and all that their branches hold. */
export function effectsIn(effects: readonly Effect[]): readonly Effect[] {
  const found =
    nested.get(effects) ??
    effects.flatMap((effect) => [
      effect,
      ...("effects" in effect ? effectsIn(effect.effects) : []),
      ...("otherwise" in effect ? effectsIn(effect.otherwise) : []),
      ...("options" in effect ? effect.options.flatMap((branch) => effectsIn(branch.effects)) : []),
    ]);
  nested.set(effects, found);
  return found;
}
