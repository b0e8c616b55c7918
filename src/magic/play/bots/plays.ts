/** The spells and abilities on offer, each with its targets and with what it would gain. */
import { sumOf } from "../../../engine/arrays.ts";
import {
  type Action,
  type Choices,
  greatestX,
  isInstantSpeed,
  isSorceryTime,
  paymentFor,
  priceFor,
  sourcesOf,
} from "../core/actions.ts";
import { creaturesOf } from "../core/combat.ts";
import { copyContext, copyObject } from "../core/copy.ts";
import { isSummoningSick, spendable } from "../core/costs.ts";
import { findPayment, type ManaSource, type Price } from "../core/mana.ts";
import { type ActionMove, moveFor } from "../core/moves.ts";
import { holds, legalTargets, matches, matching } from "../core/select.ts";
import {
  type Context,
  contextOf,
  countersOf,
  type Game,
  type GameObject,
  has,
  type Id,
  isA,
  NO_IDS,
  NOTHING,
  objectAt,
  objectsAt,
  otherSeat,
  playerAt,
} from "../core/state.ts";
import { spentFrom } from "../rules.ts";
import { effectsIn } from "../vocabulary/effects.ts";
import { harms } from "../vocabulary/intent.ts";
import { EVENT, KEYWORD, RULE, type Script, type Spending, type Target, TYPE } from "../vocabulary/types.ts";
import { appraise, Forecast } from "./forecast.ts";
import {
  cardWorth,
  handWorth,
  keepsTapped,
  LOYALTY,
  lossOf,
  manaOf,
  SPELL,
  sourceWorth,
  traitsOf,
  worthOf,
} from "./worth.ts";

export interface Play {
  readonly action: Action;
  readonly move: ActionMove;
  /** Over keeping the card, or whatever else it uses up. */
  readonly gain: number;
  /** What its effects alone are worth. */
  readonly benefit: number;
}

/** Taken from every gain, so that a play that does nothing is not made. */
const EFFORT = 0.05;
/** Added for each mana that a spell puts to use, and for a creature, which starts to earn at once. */
const TEMPO = 0.2;
const BODY = 0.5;
/** The share of a gain that is left for each turn that it must wait. */
const PATIENCE = 0.6;
/** Above this, a point of life for mana is not worth working out. */
const LOW_LIFE = 3;

type Aim = Pick<Choices, "targets" | "split">;

/** Which targets are tried. A spell can be left uncast, but a trigger is forced to take one, however unlikely. */
type Scope = "likely" | "forced" | "any";

export function aimed(context: Context, parts: Partial<Context>): Context {
  return Object.assign(copyContext(context), parts);
}

/** The targets on the side that the effect suits, and any that the top of the stack aims at. Of lands, one will do. */
function likelyTargets(game: Game, context: Context, target: Target, scope: Scope): Id[] {
  const legal = legalTargets(game, target, context);
  if (scope === "any") return legal;
  const isHarm = harms(objectAt(game, context.source).card, context.script, target);
  const threatened = objectAt(game, game.stack.at(-1) ?? 0).context?.targets[0] ?? NO_IDS;
  let lands = 0;
  const likely = legal.filter((id) => {
    const { controller, zone, types } = objectAt(game, id);
    if (zone === "graveyard" || (id > 1 && threatened.includes(id))) return true;
    return (
      (controller === context.controller) !== isHarm &&
      (types !== (TYPE.land | TYPE.basic) || lands++ < target.most)
    );
  });
  return scope === "forced" && likely.length < target.least ? legal : likely;
}

/** Best first, each judged as if it were the only target. */
function rankTargets(game: Game, context: Context, ids: readonly Id[]): { id: Id; gain: number }[] {
  return ids
    .map((id) => ({
      id,
      gain: appraise(game, context.controller, context.script.effects, aimed(context, { targets: [[id]] })),
    }))
    .sort((a, b) => b.gain - a.gain);
}

function aimsFor(game: Game, context: Context, scope: Scope): Aim[] {
  const [first, second] = context.script.targets;
  if (!first) return [{ targets: [], split: NO_IDS }];
  const ids = likelyTargets(game, context, first, scope);
  const { divides, least, most } = first;
  if (second) {
    const others = likelyTargets(game, context, second, scope);
    return ids.flatMap((id) => others.map((other) => ({ targets: [[id], [other]], split: NO_IDS })));
  }
  if (divides) {
    const needed = (id: Id): number => Math.max(1, objectAt(game, id).toughness - objectAt(game, id).damage);
    return ids.flatMap((id) => [
      { targets: [[id]], split: [divides] },
      ...(id > 1 && needed(id) < divides ? ids : [])
        .filter((other) => other !== id)
        .map((other) => ({ targets: [[id, other]], split: [needed(id), divides - needed(id)] })),
    ]);
  }
  if (most === 1 && least === 1) return ids.map((id) => ({ targets: [[id]], split: NO_IDS }));
  const chosen = rankTargets(game, context, ids).filter(
    ({ gain }, place) => place < (gain > 0 ? most : least),
  );
  return chosen.length < least ? [] : [{ targets: [chosen.map(({ id }) => id)], split: NO_IDS }];
}

/** What a triggered ability would gain at its best target. Null if it has none. */
export function bestGain(game: Game, source: Context, script: Script): number | null {
  const context = aimed(source, { script });
  const gains = aimsFor(game, context, "forced").map((aim) =>
    appraise(game, context.controller, script.effects, aimed(context, aim)),
  );
  return gains.length > 0 ? Math.max(...gains) : null;
}

/** How unwillingly an object pays a cost. */
export function priceOfSpending(game: Game, object: GameObject, how: Spending["action"]): number {
  if (how === "tap") return isSummoningSick(object) ? 0.01 * object.power : 0.1 + 0.1 * object.power;
  if (how === "exile") return object.card.ways.length > 1 ? 1 : 0.05;
  if (how === "discard") return 0.3 + handWorth(game, object);
  return how === "return" && !object.isToken
    ? 0.4 * lossOf(game, object, false) + 0.3 * object.card.manaValue + Number(isA(object, TYPE.land))
    : lossOf(game, object);
}

/** The life that paying its mana would cost. */
function painOf(game: Game, action: Action, { x, spent }: ActionMove): number {
  return sumOf(paymentFor(game, action, { x, spent, sources: null }) ?? [], ({ id, ability }) => {
    if (!ability) return 0;
    const hurts =
      ability.effects.some(({ kind }) => kind === "damage") ||
      objectAt(game, id).abilities.events & EVENT.tapped;
    return ability.cost.life + (hurts ? 1 : 0);
  });
}

function payCosts(forecast: Forecast, action: Action, spent: readonly Id[]): void {
  const { game, seat } = forecast;
  const { object, cost, script } = action;
  const isLastChance = game.active !== seat && game.step === "end step";
  if (cost.life > 0) forecast.gainLife(seat, -cost.life);
  if (cost.counters) forecast.addCounters(object, ...cost.counters);
  if (cost.self === "sacrifice") forecast.remove(object);
  else if (cost.self === "discard") forecast.value -= handWorth(game, object);
  else if (cost.tap) {
    forecast.change(object, { tapped: true });
    // Tapping a blocker now gives up tapping an attacker next turn.
    if (game.active === seat && script.effects[0]?.kind === "tap") forecast.value -= 1.2;
    if (!isLastChance) forecast.value -= script.effects[0]?.kind === "tap" ? 0.1 : 0.6 + 0.35 * object.power;
  }
  for (const other of objectsAt(game, spent)) {
    const how = (cost.spending as Spending).action;
    if (how === "sacrifice") forecast.remove(other);
    else forecast.value -= priceOfSpending(game, other, how);
    if (how === "tap") forecast.change(other, { tapped: true });
  }
}

/** What a permanent is worth once it has entered, with the abilities that this triggers. */
function enter(forecast: Forecast, context: Context): void {
  const { game, seat } = forecast;
  const permanent = objectAt(game, context.source);
  const { card, abilities, attachedTo } = permanent;
  if (card.enchant) {
    for (const { modifier } of abilities.statics) forecast.modify(attachedTo, modifier, context, true);
    const host = objectAt(game, attachedTo);
    if (keepsTapped(card)) forecast.credit(host.controller, 0.4 - worthOf(game, host));
    if (host.controller === seat && host.rules & RULE["can't attack"]) forecast.value -= 3;
  } else {
    const { entering, mana } = traitsOf(abilities);
    const isReplaced =
      card.types & TYPE.legendary &&
      objectsAt(game, game.battlefield).some((other) => other.card === card && other.controller === seat);
    forecast.value += isReplaced
      ? 0
      : cardWorth(card) -
        entering +
        (mana > 0 ? 0.5 * mana * sourceWorth(manaOf(game, seat)) : 0) +
        (card.types & TYPE.creature ? BODY : 0);
    if (has(permanent, KEYWORD.haste) && game.step === "first main") forecast.value += 0.2 * card.power;
  }
  for (const replacement of abilities.replacements) {
    if (replacement.kind !== "entering" || !holds(game, replacement.condition, context)) continue;
    const { copy, counters, effects } = replacement;
    if (copy)
      forecast.value +=
        Math.max(0, ...objectsAt(game, matching(game, copy, context)).map((other) => cardWorth(other.card))) -
        cardWorth(card);
    if (counters?.[0] === "+1/+1" && card.toughness > 0) forecast.value += 1.15 * counters[1];
    // It goes back to its owner's hand, so it is good for one attack.
    if (effects[0]?.kind === "delay")
      forecast.value = handWorth(game, permanent) + (game.step === "first main" ? 0.2 * card.power : -9);
  }
  for (const { events, subject, condition, modes } of abilities.triggered) {
    const isDue = events & EVENT["end step"] || (events & EVENT.enters && subject.identity === "self");
    if (!isDue || !holds(game, condition, context)) continue;
    const gains = modes.map((mode) => {
      const [target] = mode.targets;
      const gain = bestGain(game, context, mode);
      // It is not on the battlefield yet, but it will be a target of its own ability.
      if (target?.filter.zone !== "battlefield" || !matches(game, target.filter, permanent, context))
        return gain ?? 0;
      return Math.max(
        gain ?? Number.NEGATIVE_INFINITY,
        ["damage", "move"].includes(mode.effects[0]?.kind ?? "") && !(target.filter.types & TYPE.player)
          ? -cardWorth(card)
          : 0,
      );
    });
    forecast.value += Math.max(...gains);
  }
}

/** What adding loyalty gains by bringing a dearer ability within reach. A planeswalker that is outnumbered will not get there. */
function savingUp(game: Game, { object, seat, cost }: Action): number {
  const [counter, step = 0] = cost.counters ?? [];
  if (counter !== "loyalty" || step <= 0) return 0;
  if (creaturesOf(game, seat).length < creaturesOf(game, otherSeat(seat)).length) return 0;
  const gains = object.abilities.activated.map(({ cost: dearer, script }) => {
    const price = -(dearer.counters?.[1] ?? 0);
    const turns = Math.ceil((price - countersOf(object, counter)) / step);
    if (turns <= 0) return 0;
    return PATIENCE ** turns * ((bestGain(game, contextOf(object), script) ?? 0) - LOYALTY * price);
  });
  return Math.max(...gains);
}

function judge(game: Game, action: Action, held: number, move: ActionMove): Play {
  const { targets, split, x, spent } = move;
  const { object, seat, script } = action;
  const isPermanent = action.kind === "cast" && !isA(object, SPELL);
  const forecast = new Forecast(game, seat);
  const context = aimed(contextOf(object, seat), { script, targets, split, x, spent });
  if (action.kind === "activate" && action.ability.name === "suspend") {
    const gain = object.card.manaValue - manaOf(game, seat) - 1;
    return { action, move, gain, benefit: gain };
  }
  payCosts(forecast, action, spent);
  if (playerAt(game, seat).life <= LOW_LIFE) forecast.gainLife(seat, -painOf(game, action, move));
  const paid = forecast.value;
  if (isPermanent) enter(forecast, context);
  else forecast.run(script.effects, context);
  const { generic, pips } = priceFor(game, action, 0);
  const mana = generic + pips.length;
  const total = forecast.total();
  let gain = total - EFFORT - 0.02 * x + savingUp(game, action);
  if (action.kind === "cast" && object.zone === "hand") gain += TEMPO * mana - held;
  else if (action.kind === "cast" && object.zone === "graveyard") gain -= 0.4 * held;
  else if (object.zone === "hand" && !action.cost.self) gain -= held;
  // Mana spent before the main phase is missed in it.
  const isEarly =
    game.active === seat &&
    !game.question &&
    !game.hasAttackers &&
    game.step !== "second main" &&
    !isSorceryTime(game, seat);
  return { action, move, gain: gain - (isEarly ? 0.6 * mana : 0), benefit: total - paid };
}

/** Conditions such as "if it was kicked" read the spell as it will be, so that stands in for the card meanwhile. */
function playOf(game: Game, action: Action, held: number, move: ActionMove): Play {
  const { object } = action;
  if (action.kind !== "cast") return judge(game, action, held, move);
  const attachedTo = move.targets[0]?.[0] ?? NOTHING;
  const zone = isA(object, SPELL) ? "stack" : "battlefield";
  game.objects[object.id] = Object.assign(copyObject(object), {
    way: action.way,
    castFrom: object.zone,
    zone,
    attachedTo,
  });
  const play = judge(game, action, held, move);
  game.objects[object.id] = object;
  return play;
}

/** Each sensible way to take an action, best first. */
export function playsOf(game: Game, action: Action, scope: Scope = "likely"): Play[] {
  const { object, seat, script, cost } = action;
  const { spending } = cost;
  const offered = spending
    ? spendable(game, object, seat, spending)
        .map((id) => ({ id, price: priceOfSpending(game, objectAt(game, id), spending.action) }))
        .sort((a, b) => a.price - b.price)
        .map(({ id }) => id)
    : NO_IDS;
  const spent = spentFrom(game, action, offered);
  // A land that pays for its own animation cannot fight.
  const paysItself =
    action.kind === "activate" &&
    object.abilities.mana.length > 0 &&
    !findPayment(
      sourcesOf(game, action, NO_IDS).filter(({ id }) => id !== object.id),
      priceFor(game, action, 0),
    );
  if (!spent || paysItself) return [];
  const most = greatestX(game, action);
  const held = object.zone === "battlefield" ? 0 : handWorth(game, object);
  const plays: Play[] = [];
  for (const { targets, split } of aimsFor(game, aimed(contextOf(object, seat), { script }), scope))
    for (let x = 0; x <= most; x++)
      plays.push(playOf(game, action, held, moveFor(action, { targets, split, x, spent })));
  return plays.sort((a, b) => b.gain - a.gain);
}

/** What a play's effects alone would do. */
export function forecastOf(game: Game, { action, move: { targets, split, x } }: Play): Forecast {
  const { object, seat, script } = action;
  const forecast = new Forecast(game, seat);
  forecast.run(script.effects, aimed(contextOf(object), { script, targets, split, x }));
  return forecast;
}

/** Whether it is better kept for the opponent's turn: as an ambush, or with the mana left at its end. */
export function canWait(game: Game, { action, move }: Play): boolean {
  const { object, script, seat } = action;
  if (!isInstantSpeed(action) || move.targets.length > 0) return false;
  const makesToken = script.effects.some(({ kind }) => kind === "token");
  if (action.kind === "activate") {
    if (game.stack.length > 0 || object.zone !== "battlefield" || !isA(object, TYPE.creature)) return false;
    // A creature that gives itself up for lands can block first.
    if (effectsIn(script.effects).some(({ kind }) => kind === "shuffle"))
      return object.attacking === NOTHING && object.blocking === NOTHING && game.step !== "end step";
    if (!makesToken) return false;
  }
  const isBody = isA(object, TYPE.creature) || makesToken;
  if (!isBody && !isA(object, SPELL)) return false;
  return game.active === seat || !(game.step === "end step" || (isBody && game.step === "declare attackers"));
}

interface Priced {
  readonly id: Id;
  readonly price: Price;
  readonly gain: number;
}

/** The set that gains most among those that the sources can pay for together, with one use of each object. */
export function bestSet<Item extends Priced>(items: readonly Item[], sources: readonly ManaSource[]): Item[] {
  let [best, most]: [Item[], number] = [[], 0];
  const extend = (set: Item[], from: number, spent: Price): void => {
    const gain = sumOf(set, (item) => item.gain);
    if (gain > most) [best, most] = [set, gain];
    for (let place = from; place < Math.min(items.length, 7); place++) {
      const item = items[place] as Item;
      const price = {
        generic: spent.generic + item.price.generic,
        pips: [...spent.pips, ...item.price.pips],
      };
      if (!set.some(({ id }) => id === item.id) && findPayment(sources, price))
        extend([...set, item], place + 1, price);
    }
  };
  extend([], 0, { generic: 0, pips: [] });
  return best;
}
