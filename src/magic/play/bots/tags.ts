/** Describes a card by the parts that it is made of, so that what is learnt of one card serves others like it. */
import { effectsIn } from "../vocabulary/effects.ts";
import {
  type Card,
  type Effect,
  EVENT,
  KEYWORD,
  type Modifier,
  namesIn,
  RULE,
  type Script,
  TYPE,
} from "../vocabulary/types.ts";
import { manaIn } from "./worth.ts";

function modifierTags({ control, addTypes, gains, plus, rules }: Modifier): string[] {
  return [
    ...namesIn(KEYWORD, gains),
    ...namesIn(RULE, rules),
    ...(control ? ["control"] : []),
    ...(addTypes ? ["animate"] : []),
    ...(plus ? [`plus ${plus.map((amount) => (typeof amount === "number" ? amount : "X")).join("/")}`] : []),
  ];
}

function effectTags(effect: Effect): string[] {
  if (effect.kind === "modify") return modifierTags(effect.modifier);
  if (effect.kind === "choose") return [effect.purpose];
  if (effect.kind === "move") return [`to ${effect.to}`];
  return "amount" in effect && typeof effect.amount === "number"
    ? [effect.kind, `${effect.kind} ${effect.amount}`]
    : [effect.kind];
}

function scriptTags(when: string, scripts: readonly Script[]): string[] {
  const tags = scripts.flatMap(({ effects }) => effectsIn(effects).flatMap(effectTags));
  return tags.flatMap((tag) => [when, `${when}: ${tag}`]);
}

/** Such as "flying", "creature for 3" and "enters: draw". */
export function tagsOf(card: Card): string[] {
  const { triggered, activated, statics, replacements, mana } = card.abilities;
  const tags = [
    ...namesIn(TYPE, card.types).flatMap((type) => [type, `${type} for ${card.manaValue}`]),
    ...namesIn(KEYWORD, card.keywords),
    ...(card.toughness > 0 ? [`${card.power}/${card.toughness}`] : []),
    ...card.ways.flatMap(({ name }) => name || []),
    ...scriptTags("spell", card.modes),
    ...triggered.flatMap(({ events, subject, modes }) =>
      namesIn(EVENT, events).flatMap((event) =>
        scriptTags(subject.identity === "self" ? event : `any ${event}`, modes),
      ),
    ),
    ...activated.flatMap(({ name, cost, script }) =>
      name
        ? [name, `${name} for ${manaIn(cost.mana)}`]
        : scriptTags(cost.self ? "once" : cost.spending ? "spend" : cost.tap ? "tap" : "pay", [script]),
    ),
    ...statics.flatMap(({ affects, modifier }) =>
      modifierTags(modifier).map((tag) => `${typeof affects === "string" ? affects : "each"}: ${tag}`),
    ),
    ...replacements.flatMap((how) =>
      how.kind === "entering" && how.counters ? `with ${how.counters.join(" ")}` : how.kind,
    ),
    ...mana.map(({ amount, cost }) => (cost.life > 0 ? "mana for life" : `mana ${amount}`)),
  ];
  return [...new Set(tags)];
}
