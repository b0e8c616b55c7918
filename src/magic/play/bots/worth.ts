/** What cards and permanents are worth, read from their data. A plain 2/2 is 3.2, and a card not yet drawn is 2. */
import { sumOf } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { countersOf, type Game, type GameObject, isA, objectAt, playerAt } from "../core/state.ts";
import { harms, isHarmful } from "../vocabulary/intent.ts";
import {
  type Abilities,
  type Activated,
  type Amount,
  type Card,
  type Effect,
  EVENT,
  KEYWORD,
  type ManaCost,
  type Modifier,
  type Ref,
  RULE,
  type Script,
  TYPE,
} from "../vocabulary/types.ts";

export const CARD = 2;
export const LOYALTY = 0.8;
export const EVASION = KEYWORD.flying | KEYWORD.shadow | KEYWORD.fear;
export const SPELL = TYPE.instant | TYPE.sorcery;
/** The share of a card's worth that it has while still in hand. A play must beat that, or the card is held. */
const IN_HAND = 0.62;
/** The same for removal or a counterspell, which gains by waiting for a better target. */
const ANSWER_IN_HAND = 0.78;
/** The best target that a spell waits for, however much else it does. */
const BEST_TARGET = 5.4;
/** The worth of a player's first source of mana, their second, and so on. */
const SOURCES = [3, 3, 2.8, 2.4, 1.9, 1.4, 0.9, 0.6];

export function cached<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = work(key);
      known.set(key, value);
    }
    return value;
  };
}

/** Each point matters more as they run out. The slope goes on below zero, so that every chump block counts. */
export function lifeWorth(life: number): number {
  return life > 0 ? 5.4 * Math.log(life + 1) + 0.11 * life : 8 * life - 50;
}

export function manaIn({ generic, pips }: ManaCost): number {
  return generic + pips.length;
}

export function statsWorth(power: number, toughness: number, keywords: number): number {
  const offence =
    0.78 +
    (keywords & EVASION ? 0.42 : 0) +
    (keywords & (KEYWORD["first strike"] | KEYWORD.lifelink) ? 0.25 : 0) +
    (keywords & KEYWORD["double strike"] ? 0.8 : 0) +
    (keywords & (KEYWORD.trample | KEYWORD.vigilance | KEYWORD.menace) ? 0.1 : 0) -
    (keywords & KEYWORD.defender ? 0.4 : 0);
  return (
    0.5 +
    offence * Math.max(0, power) +
    (power > 0 ? 0.56 : 0.3) * toughness +
    (keywords & KEYWORD.deathtouch ? 1.5 : 0) +
    (keywords & (KEYWORD.flying | KEYWORD.reach) ? 0.3 : 0) +
    (keywords & (KEYWORD.hexproof | KEYWORD.shroud) ? 0.5 : 0)
  );
}

const usual = (amount: Amount | "divided"): number => (typeof amount === "number" ? amount : 2.5);

export function modifierWorth(modifier: Modifier): number {
  const { plus, gains, control, addTypes, rules, grants } = modifier;
  const [power, toughness] = [usual(plus?.[0] ?? 0), usual(plus?.[1] ?? 0)];
  if (control) return 8;
  if (toughness < 0 && power < 0) return 0.6 - 1.2 * toughness;
  if (isHarmful(modifier)) return rules === RULE["can't block"] ? 0.8 : 5;
  if (addTypes) return 1;
  return statsWorth(2 + power, 2 + toughness, gains) - statsWorth(2, 2, 0) + grants.length;
}

const isEach = (ref: Ref): boolean => typeof ref === "object" && ref.kind === "each";
const isYours = (ref: Ref): boolean =>
  typeof ref === "object" && "filter" in ref && ref.filter.controller === "you";

function effectWorth(effect: Effect): number {
  const isOwn = "what" in effect && (effect.what === "self" || effect.what === "it");
  switch (effect.kind) {
    case "damage":
      if (effect.to[0] === "you") return -0.4;
      return (effect.to.some(isEach) ? 2 : 1) * Math.min(5, 0.6 + 1.2 * usual(effect.amount));
    case "destroy":
      return isEach(effect.what) ? 7.5 : 5.4;
    case "fight":
      return 3.6;
    case "counter":
      return 4.6;
    case "draw":
      return CARD * usual(effect.amount);
    case "gain life":
    case "lose life":
      return (effect.kind === "lose life" && effect.who === "you" ? -0.25 : 0.25) * usual(effect.amount);
    case "token":
      return effect.who === "you" ? effect.amount * cardWorth(effect.card) : -2.5;
    case "move":
      if (isOwn || effect.what === "rest" || effect.what === "linked") return 0;
      if (typeof effect.what === "object" && effect.what.kind === "top") return 0;
      if (effect.to === "exile" && isYours(effect.what)) return 1;
      return effect.to === "hand" ? 2.8 : 5.4;
    case "choose":
      if (effect.purpose === "discard") return (effect.who === "you" ? -1 : 1.4) * effect.least;
      if (effect.purpose === "search") return (effect.who === "you" ? 1.4 : -1.4) * effect.most;
      return effect.purpose === "split"
        ? 5
        : ["take", "strip", "sacrifice"].includes(effect.purpose)
          ? 2.4
          : 0;
    case "modify":
      if (effect.until !== "end of turn") return 1;
      if (effect.modifier.control) return 4.5;
      return isOwn ? 0.5 : Math.max(effect.modifier.rules ? 0.8 : 3, modifierWorth(effect.modifier));
    case "counters":
      return effect.amount < 0 ? 0 : effect.counter === "-1/-1" ? 2 : 1;
    case "shuffle":
      return effect.keepsIt ? -1.2 : 0;
    case "allow play":
      return 1.3 * CARD;
    case "tap":
    case "regenerate":
    case "cast free":
      return 1.4;
    case "if":
    case "pay":
      return Math.max(effectsWorth(effect.effects), effectsWorth(effect.otherwise));
    case "option":
      return effect.who === "you"
        ? bestScript(effect.options)
        : effectsWorth(effect.options[0]?.effects ?? []);
    default:
      return 0;
  }
}

/** What they do on a usual board. `forecast.ts` says what they do on this one. */
const effectsWorth: (effects: readonly Effect[]) => number = cached((effects) => sumOf(effects, effectWorth));

function bestScript(scripts: readonly Pick<Script, "effects">[]): number {
  return Math.max(...scripts.map(({ effects }) => effectsWorth(effects)));
}

function activatedWorth({ cost, zone, script }: Activated): number {
  if (zone !== "battlefield") return 0;
  const once = Math.min(3.5, effectsWorth(script.effects));
  return cost.self || cost.spending ? 0.3 * once : Math.min(3, (1.5 * once) / (1 + 0.3 * manaIn(cost.mana)));
}

interface Traits {
  /** While it stays, as it enters, and when it dies. */
  readonly lasting: number;
  readonly entering: number;
  readonly dying: number;
  /** The power that it gains by attacking. */
  readonly charge: number;
  readonly mana: number;
}

export const traitsOf: (abilities: Abilities) => Traits = cached(
  ({ triggered, activated, statics, mana }) => {
    let [lasting, entering, dying, charge] = [Math.min(3, sumOf(activated, activatedWorth)), 0, 0, 0];
    for (const { events, subject, modes, condition } of triggered) {
      const [worth, first] = [bestScript(modes), modes[0]?.effects[0]];
      const isOwn = subject.identity === "self";
      const isTrick = first?.kind === "modify" && !first.modifier.control;
      if (isOwn && events & EVENT.enters) entering += condition ? 0 : isTrick ? 0.5 : worth;
      if (isOwn && events & (EVENT.dies | EVENT.leaves)) dying += first?.kind === "move" ? 0 : 0.7 * worth;
      else if (!isOwn || events !== EVENT.enters) lasting += Math.min(2, 0.8 * worth);
      if (events & EVENT.attacks && first?.kind === "modify" && first.what === "self")
        charge += usual(first.modifier.plus?.[0] ?? 0);
    }
    for (const { affects, modifier } of statics)
      if (affects === "self") charge += usual(modifier.plus?.[0] ?? 0);
    const amount = mana.find(({ cost }) => !cost.self && cost.mana.generic === 0)?.amount ?? 0;
    return { lasting, entering, dying, charge, mana: amount };
  },
);

export function keepsTapped({ abilities }: Card): boolean {
  return abilities.triggered.some(
    ({ events, modes }) => events & EVENT.upkeep && modes[0]?.effects[0]?.kind === "tap",
  );
}

/** What Equipment or an Aura gives. */
export const attachmentWorth: (card: Card) => number = cached((card) =>
  Math.max(
    keepsTapped(card) ? 5 : 1.2,
    sumOf(card.abilities.statics, ({ modifier }) => modifierWorth(modifier)),
  ),
);

/** Any permanent but a creature or a planeswalker, without the mana that it makes. */
const thingWorth: (card: Card) => number = cached((card) => {
  const { lasting, mana } = traitsOf(card.abilities);
  if (card.types & TYPE.land) return 0.3 * lasting;
  if (card.enchant) return attachmentWorth(card);
  if (card.subtypes.includes("Equipment")) return 0.7 + 0.5 * attachmentWorth(card);
  if (card.toughness > 0) return 0.6 * statsWorth(card.power, card.toughness, card.keywords);
  return mana > 0 ? 0.3 * lasting : Math.max(0.6, Math.min(2.3 * lasting, 1 + lasting));
});

/** A card once it has been cast, with all that it does on the way. */
export const cardWorth: (card: Card) => number = cached((card) => {
  if (card.types & SPELL) return bestScript(card.modes) - (card.ways[0]?.cost.spending ? CARD : 0);
  if (card.types & TYPE.planeswalker) return 7;
  const { lasting, entering, dying, mana } = traitsOf(card.abilities);
  if ((card.types & TYPE.creature) === 0) return thingWorth(card) + entering + 1.5 * mana;
  const body =
    card.toughness > 0 ? statsWorth(card.power, card.toughness, card.keywords) : card.manaValue + 1;
  return body + lasting + entering + dying + mana;
});

/** Whether an Aura keeps it tapped. */
function isLocked(game: Game, creature: GameObject): boolean {
  if (creature.rules & RULE["doesn't untap"]) return true;
  return game.battlefield.some((id) => {
    const { attachedTo, card } = objectAt(game, id);
    return attachedTo === creature.id && keepsTapped(card);
  });
}

/** A permanent as it stands. The mana of a land or an artifact is counted apart, by `sourceWorth`. */
export function worthOf(game: Game, object: GameObject): number {
  const { rules, power, toughness, keywords } = object;
  if (isA(object, TYPE.planeswalker)) return 4 + LOYALTY * countersOf(object, "loyalty");
  if (!isA(object, TYPE.creature)) return thingWorth(object.card);
  if (object.tapped && isLocked(game, object)) return 0.4;
  const { lasting, dying, mana } = traitsOf(object.abilities);
  const share =
    1 -
    (rules & RULE["can't attack"] ? 0.7 : 0) -
    (rules & RULE["can't block"] ? 0.2 : 0) -
    (rules & RULE["doesn't untap"] ? 0.45 : 0);
  return (
    share * (statsWorth(power, toughness, keywords) + dying) +
    (rules & RULE["can't activate"] ? 0 : lasting + mana)
  );
}

/** False for a creature that an Aura keeps from attacking. */
export function isInAction(game: Game, creature: GameObject): boolean {
  return !(creature.rules & RULE["can't attack"]) && !(creature.tapped && isLocked(game, creature));
}

export function sourceWorth(place: number): number {
  return SOURCES[place] ?? 0.4;
}

export function manaOf(game: Game, seat: Seat): number {
  let mana = 0;
  for (const id of game.battlefield) {
    const object = objectAt(game, id);
    if (object.controller === seat) mana += traitsOf(object.abilities).mana;
  }
  return mana;
}

/** What its controller loses when it leaves. Dying gives something back. */
export function lossOf(game: Game, object: GameObject, dies = true): number {
  const { dying, mana } = traitsOf(object.abilities);
  let loss = worthOf(game, object);
  if (isA(object, TYPE.creature) && dies) loss = Math.max(0.3, loss - 1.2 * dying);
  if (mana > 0 && (object.card.types & TYPE.creature) === 0)
    loss += mana * sourceWorth(manaOf(game, object.controller) - 1);
  for (const id of object.held.length > 0 ? object.held : object.linked)
    loss += 0.8 * cardWorth(objectAt(game, id).card);
  return loss;
}

/** The worth of one more land in hand, after those that come before this one. */
export function landWorth(game: Game, seat: Seat, before = Number.POSITIVE_INFINITY): number {
  const lands = playerAt(game, seat).hand.filter((id) => id < before && isA(objectAt(game, id), TYPE.land));
  return 0.95 * sourceWorth(manaOf(game, seat) + lands.length);
}

/** Whether its whole job is to deal with one of the opponent's cards. */
export const isAnswer: (card: Card) => boolean = cached((card) => {
  if (card.types & TYPE.creature) return false;
  return [
    ...card.modes,
    ...card.abilities.triggered.flatMap(({ events, modes }) => (events & EVENT.enters ? modes : [])),
  ].some((script) =>
    script.targets.some((target) => target.filter.types !== TYPE.player && harms(card, script, target)),
  );
});

/** A card that is in hand, or could be. One that is far from being cast is worth less. */
export function handWorth(game: Game, object: GameObject): number {
  const { printed, owner, zone, id } = object;
  if (printed.name === "") return CARD;
  if (printed.types & TYPE.land) return landWorth(game, owner, zone === "hand" ? id : undefined);
  const wait = printed.manaValue > 3 ? printed.manaValue - Math.max(2, manaOf(game, owner)) - 1 : 0;
  const worth = cardWorth(printed);
  const held = isAnswer(printed)
    ? ANSWER_IN_HAND * Math.min(worth, printed.types & SPELL ? BEST_TARGET : worth)
    : IN_HAND * worth;
  return held * 0.75 ** Math.max(0, wait);
}
