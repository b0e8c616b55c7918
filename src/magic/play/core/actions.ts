/** What a player with priority can do: play a land, cast a spell (601) or activate an ability (602). */
import { repeated } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { cost as costOf, manaCost } from "../vocabulary/costs.ts";
import { move } from "../vocabulary/effects.ts";
import {
  type Activated,
  type Cost,
  EVENT,
  KEYWORD,
  type ManaAbility,
  RULE,
  type Script,
  TYPE,
  type Way,
} from "../vocabulary/types.ts";
import { payOtherCosts, whyUnpayable } from "./costs.ts";
import { emit } from "./events.ts";
import {
  bestPayment,
  canMakeMana,
  capacityOf,
  findPayment,
  isFree,
  type ManaSource,
  manaSources,
  type Price,
  pay,
  priceOf,
  sourcesFor,
  useManaAbility,
} from "./mana.ts";
import { hasTargets, holds } from "./select.ts";
import { push, pushAbility } from "./stack.ts";
import {
  addObject,
  addTask,
  contextOf,
  type Game,
  type GameObject,
  has,
  type Id,
  isA,
  NO_IDS,
  objectAt,
  playerAt,
  record,
} from "./state.ts";
import { retire, show } from "./zones.ts";

interface Common {
  readonly seat: Seat;
  readonly object: GameObject;
  readonly cost: Cost;
  readonly script: Script;
  /** Which of the card's modes, or of the object's activated or mana abilities. */
  readonly index: number;
}

export type Action = Common &
  (
    | { readonly kind: "play" }
    | { readonly kind: "cast"; readonly way: Way }
    | { readonly kind: "activate"; readonly ability: Activated }
    | { readonly kind: "mana"; readonly ability: ManaAbility }
  );

/** The choices that go with an action. */
export interface Choices {
  readonly targets: readonly (readonly Id[])[];
  readonly split: readonly number[];
  /** For a mana ability, the colour. */
  readonly x: number;
  readonly spent: readonly Id[];
  /** The only sources to take mana from. Null leaves the choice to the game. */
  readonly sources: readonly Id[] | null;
}

const FREE = costOf({});
const NO_SCRIPT: Script = { label: "", targets: [], effects: [] };
export const ENTER = [move("self", "battlefield", { controller: "you" })];
const LOYALTY_BIT = 1 << 30;

export function isSorceryTime({ step, stack, active }: Game, seat: Seat): boolean {
  return active === seat && stack.length === 0 && (step === "first main" || step === "second main");
}

function isQuickSpell(card: GameObject): boolean {
  return isA(card, TYPE.instant) || has(card, KEYWORD.flash);
}

export function isInstantSpeed(action: Action): boolean {
  if (action.kind === "cast") return isQuickSpell(action.object);
  return action.kind === "mana" || (action.kind === "activate" && action.ability.timing === "instant");
}

function addCastings(object: GameObject, seat: Seat, way: Way, actions: Action[]): Action[] {
  const { modes } = object.card;
  for (let index = 0; index < modes.length; index++)
    actions.push({ kind: "cast", seat, object, cost: way.cost, script: modes[index] as Script, index, way });
  return actions;
}

/** Casting without paying the mana cost, which still allows kicker and needs any additional cost (118.9). */
function freeCastings(object: GameObject, seat: Seat, name: string): Action[] {
  const [plain, ...others] = object.card.ways;
  if (!plain) return [];
  const free = { ...plain, name, cost: { ...plain.cost, mana: FREE.mana } };
  const kicked = others
    .filter((way) => way.name === "kicker")
    .map((way) => ({
      ...way,
      cost: { ...way.cost, mana: manaCost(way.cost.mana.text.slice(plain.cost.mana.text.length)) },
    }));
  return [free, ...kicked].flatMap((way) => addCastings(object, seat, way, []));
}

/** All that could be done with one object, were timing, costs and targets no obstacle. */
export function actionsWith(game: Game, object: GameObject, seat: Seat, actions: Action[] = []): Action[] {
  const { zone } = object;
  if (object.controller !== seat) return actions;
  const isPermitted =
    zone === "exile" && game.permissions.some((given) => given.card === object.id && given.seat === seat);
  if (isA(object, TYPE.land) && (zone === "hand" || isPermitted))
    actions.push({ kind: "play", seat, object, cost: FREE, script: NO_SCRIPT, index: 0 });
  if (zone !== "battlefield")
    for (const way of object.card.ways)
      if (way.zone === zone || (isPermitted && way.zone === "hand")) addCastings(object, seat, way, actions);
  const { activated } = object.abilities;
  for (let index = 0; index < activated.length; index++) {
    const ability = activated[index] as Activated;
    if (ability.zone === zone)
      actions.push({
        kind: "activate",
        seat,
        object,
        cost: ability.cost,
        script: ability.script,
        index,
        ability,
      });
  }
  return actions;
}

export function manaActionsWith(object: GameObject, seat: Seat): Action[] {
  if (object.zone !== "battlefield" || object.controller !== seat) return [];
  return object.abilities.mana.map((ability, index) => ({
    kind: "mana",
    seat,
    object,
    cost: ability.cost,
    script: NO_SCRIPT,
    index,
    ability,
  }));
}

/** A quick test, which spares most objects the making of their actions. */
function mayAct(object: GameObject, isQuick: boolean): boolean {
  const { zone, abilities } = object;
  for (let index = 0; index < abilities.activated.length; index++) {
    const ability = abilities.activated[index] as Activated;
    if (ability.zone === zone && (!isQuick || ability.timing === "instant")) return true;
  }
  if (zone === "battlefield" || (isQuick && !isQuickSpell(object))) return false;
  return zone !== "graveyard" || object.card.ways.length > 1;
}

function addActionsIn(game: Game, ids: readonly Id[], seat: Seat, isQuick: boolean, actions: Action[]): void {
  for (let place = 0; place < ids.length; place++) {
    const object = objectAt(game, ids[place] as Id);
    if (object.controller === seat && mayAct(object, isQuick)) actionsWith(game, object, seat, actions);
  }
}

/** With `isQuick`, it may leave out what cannot be done at instant speed. */
export function actionsOnHand(game: Game, seat: Seat, withHand: boolean, isQuick: boolean): Action[] {
  const actions: Action[] = [];
  const { hand, graveyard } = playerAt(game, seat);
  if (withHand) addActionsIn(game, hand, seat, isQuick, actions);
  addActionsIn(game, game.battlefield, seat, isQuick, actions);
  addActionsIn(game, graveyard, seat, isQuick, actions);
  if (game.permissions.length > 0) addActionsIn(game, game.exile, seat, isQuick, actions);
  return actions;
}

/** Mana abilities are left out, since mana pays itself. */
export function candidateActions(game: Game, seat: Seat): Action[] {
  const { question } = game;
  if (!question) return actionsOnHand(game, seat, true, false);
  return question.kind === "cast"
    ? question.objects.flatMap((id) => freeCastings(objectAt(game, id), seat, question.text))
    : [];
}

export function priceFor(game: Game, action: Action, x: number): Price {
  const { object, seat, cost } = action;
  const discount = action.kind === "cast" ? object.card.discount : null;
  return priceOf(
    cost.mana,
    x,
    discount && holds(game, discount.condition, contextOf(object, seat)) ? discount.amount : 0,
  );
}

/** The sources that can pay for an action: not what its other costs tap, nor what would be sacrificed twice. */
export function sourcesOf(
  game: Game,
  action: Action,
  spent: readonly Id[],
  all = manaSources(game, action.seat),
): ManaSource[] {
  const { object, seat, cost } = action;
  if (action.kind === "cast") return sourcesFor(game, seat, object, all);
  if (!cost.tap && !cost.self && spent.length === 0) return all;
  return all.filter(({ id, ability }) => {
    const isTapped =
      (id === object.id && cost.tap) || (spent.includes(id) && cost.spending?.action === "tap");
    const isUsedUp = (id === object.id && cost.self !== null) || spent.includes(id);
    return !isTapped && !(isUsedUp && ability?.cost.self);
  });
}

export function greatestX(game: Game, action: Action): number {
  if (!action.cost.mana.hasX) return 0;
  const sources = sourcesOf(game, action, NO_IDS);
  let x = capacityOf(sources);
  while (x > 0 && !findPayment(sources, priceFor(game, action, x))) x--;
  return x;
}

function whyForbidden(game: Game, action: Action): string | null {
  const { object, seat } = action;
  if (action.kind === "play")
    return playerAt(game, seat).landsPlayed > 0 ? "You have already played a land this turn." : null;
  if (action.kind === "mana")
    return canMakeMana(game, object, action.ability) ? null : "It cannot make mana now.";
  const { condition } = action.kind === "cast" ? action.way : action.ability;
  if (condition && !holds(game, condition, contextOf(object, seat))) return "Its condition is not met.";
  if (action.kind === "cast") return null;
  if (object.rules & RULE["can't activate"]) return "An effect says that its abilities can't be activated.";
  const { limit } = action.ability;
  return limit && object.used & (limit === "loyalty" ? LOYALTY_BIT : 1 << action.index)
    ? "That can be done only once each turn."
    : null;
}

export function whyNot(game: Game, action: Action, sources?: ManaSource[]): string | null {
  const { object, seat, cost, script } = action;
  if (!game.question && !isInstantSpeed(action) && !isSorceryTime(game, seat))
    return "That is for your own main phase, when the stack is empty.";
  const reason = whyForbidden(game, action) ?? whyUnpayable(game, object, seat, cost);
  if (reason || action.kind === "play") return reason;
  const price = priceFor(game, action, 0);
  if (!isFree(price) && !findPayment(sourcesOf(game, action, NO_IDS, sources), price))
    return "You cannot pay the mana.";
  return script.targets.length === 0 || hasTargets(game, script.targets, contextOf(object, seat))
    ? null
    : "It has no legal target.";
}

export function legalActions(game: Game, seat: Seat): Action[] {
  const sources = manaSources(game, seat);
  return candidateActions(game, seat).filter((action) => whyNot(game, action, sources) === null);
}

export function paymentFor(
  game: Game,
  action: Action,
  { x, spent, sources }: Omit<Choices, "targets" | "split">,
): ManaSource[] | null {
  const price = priceFor(game, action, x);
  if (isFree(price)) return [];
  const all = sourcesOf(game, action, spent);
  const usable = sources ? all.filter(({ id }) => id < 0 || sources.includes(id)) : all;
  return bestPayment(game, action.seat, usable, price, action.object.id);
}

/** The action and its choices must be legal. */
export function perform(game: Game, action: Action, choices: Choices): void {
  const { object, seat, cost, script } = action;
  const { targets, split, x, spent } = choices;
  const player = playerAt(game, seat);
  game.passed = 0;
  if (action.kind === "play") {
    player.landsPlayed++;
    show(game, [object]);
    record(game, "play", seat, [object.id]);
    return void addTask(game, contextOf(object), ENTER);
  }
  const [price, payment] = [priceFor(game, action, x), paymentFor(game, action, choices) ?? []];
  if (action.kind === "mana") {
    pay(game, seat, payment, price);
    useManaAbility(game, object, action.ability);
    player.pool = [...player.pool, ...repeated(x, action.ability.amount)];
    return;
  }
  const source = action.kind === "cast" ? addObject(game, object.card, object.owner, "stack") : object;
  const context = contextOf(source, seat);
  context.script = script;
  context.targets = targets;
  context.split = split;
  context.x = x;
  context.spent = spent;
  if (action.kind === "cast") {
    retire(game, object, source.id);
    source.way = action.way;
    source.castFrom = object.zone;
    push(
      game,
      source,
      context,
      "cast",
      game.log ? [action.way.name, script.label].filter(Boolean).join(": ") : "",
    );
  } else {
    const { limit, isSpecialAction } = action.ability;
    if (object.zone === "hand") show(game, [object]);
    if (limit) object.used |= limit === "loyalty" ? LOYALTY_BIT : 1 << action.index;
    if (isSpecialAction) addTask(game, context, script.effects);
    else pushAbility(game, context, "activate");
  }
  pay(game, seat, payment, price);
  payOtherCosts(game, source, seat, cost, spent);
  if (action.kind === "cast") emit(game, EVENT.cast, source);
  else if (action.ability.name === "cycling")
    emit(game, EVENT.cycled, objectAt(game, objectAt(game, object.id).next));
}
