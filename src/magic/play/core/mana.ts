/** Pays mana for a player, from the sources that they would least miss. */
import { repeated } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import {
  ANY_COLOUR,
  COLOUR,
  EVENT,
  KEYWORD,
  type ManaAbility,
  type ManaCost,
  RULE,
  TYPE,
} from "../vocabulary/types.ts";
import { isSummoningSick, payOtherCosts, whyUnpayable } from "./costs.ts";
import {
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
import { moveAll, tap } from "./zones.ts";

/** One way to get mana from one source. */
export interface ManaSource {
  /** Negative for mana that is already in the pool. */
  readonly id: Id;
  readonly kind: "pool" | "ability" | "convoke" | "delve";
  readonly ability: ManaAbility | null;
  readonly colours: number;
  readonly amount: number;
  /** The generic mana that using it costs. */
  readonly needs: number;
  /** The same for sources that can stand in for each other. */
  readonly likeness: number;
}

export interface Price {
  readonly generic: number;
  readonly pips: readonly number[];
}

export function priceOf({ generic, pips, hasX, xColours }: ManaCost, x = 0, discount = 0): Price {
  if (hasX && xColours) return { generic, pips: [...pips, ...repeated(xColours, x)] };
  return { generic: Math.max(0, generic + (hasX ? x : 0) - discount), pips };
}

export function isFree({ generic, pips }: Price): boolean {
  return generic + pips.length === 0;
}

export function coloursMadeBy(object: GameObject, { colours }: ManaAbility): number {
  return colours === "chosen" ? object.chosen : colours;
}

export function canMakeMana(game: Game, object: GameObject, ability: ManaAbility): boolean {
  return (
    (object.rules & RULE["can't make mana"]) === 0 &&
    whyUnpayable(game, object, object.controller, ability.cost) === null
  );
}

function plainSource(id: Id, kind: ManaSource["kind"], colours: number): ManaSource {
  return {
    id,
    kind,
    ability: null,
    colours,
    amount: 1,
    needs: 0,
    likeness: kind === "pool" ? colours : -1 - id,
  };
}

export function manaSources(game: Game, seat: Seat): ManaSource[] {
  const sources: ManaSource[] = [];
  for (const colour of playerAt(game, seat).pool)
    sources.push(plainSource(-1 - sources.length, "pool", colour));
  for (const id of game.battlefield) {
    const object = objectAt(game, id);
    if (object.controller !== seat || object.tapped) continue;
    for (const ability of object.abilities.mana) {
      if (!canMakeMana(game, object, ability)) continue;
      const { amount, cost } = ability;
      const colours = coloursMadeBy(object, ability);
      const likeness =
        object.abilities.mana.length > 1 ? -1 - id : colours + 64 * amount + 256 * cost.mana.generic;
      sources.push({ id, kind: "ability", ability, colours, amount, needs: cost.mana.generic, likeness });
    }
  }
  return sources;
}

/** The sources, with the creatures or cards that a spell's convoke or delve adds (702.51, 702.66). */
export function sourcesFor(game: Game, seat: Seat, spell: GameObject, sources: ManaSource[]): ManaSource[] {
  if (has(spell, KEYWORD.delve))
    return [...sources, ...playerAt(game, seat).graveyard.map((id) => plainSource(id, "delve", 0))];
  if (!has(spell, KEYWORD.convoke)) return sources;
  const helpers = game.battlefield.flatMap((id) => {
    const object = objectAt(game, id);
    return object.controller === seat && !object.tapped && isA(object, TYPE.creature)
      ? plainSource(id, "convoke", object.colours)
      : [];
  });
  return [...sources, ...helpers];
}

/** The most mana that the sources give together. Each source's ways lie next to each other, or make at most 1. */
export function capacityOf(sources: readonly ManaSource[]): number {
  let total = 0;
  let last: Id | undefined;
  for (const { id, amount, needs } of sources) {
    if (id === last || needs > 0) continue;
    total += amount;
    last = id;
  }
  return total;
}

function payGeneric(sources: readonly ManaSource[], owed: number, used: ManaSource[]): boolean {
  const start = used.length;
  let left = owed;
  for (const source of sources) {
    if (left <= 0) break;
    if (source.needs > 0 || used.some(({ id }) => id === source.id)) continue;
    used.push(source);
    left -= source.amount;
  }
  // A source of two may have made one of the others needless.
  const needless =
    left < 0 ? used.findLastIndex(({ amount }, place) => place >= start && amount <= -left) : -1;
  if (needless >= 0) used.splice(needless, 1);
  // Convoke and delve pay only for the spell, and not for a mana ability.
  const isFunded =
    used.every(({ needs }) => needs === 0) ||
    used.some(
      ({ kind, needs }, place) => place >= start && needs === 0 && kind !== "convoke" && kind !== "delve",
    ) ||
    used.some(({ amount }) => amount > 1);
  if (left <= 0 && isFunded) return true;
  used.length = start;
  return false;
}

function payPips(
  sources: readonly ManaSource[],
  pips: readonly number[],
  owed: number,
  used: ManaSource[],
  after = 0,
): boolean {
  const pip = pips[used.length];
  if (pip === undefined) return payGeneric(sources, owed, used);
  const tried: number[] = [];
  // Like symbols take their sources in order, since any other order would fare the same.
  for (let place = pip === pips[used.length - 1] ? after : 0; place < sources.length; place++) {
    const source = sources[place] as ManaSource;
    if ((source.colours & pip) === 0 || used.some(({ id }) => id === source.id)) continue;
    // Trying a second source just like one that failed would fail too.
    if (tried.includes(source.likeness)) continue;
    tried.push(source.likeness);
    used.push(source);
    if (payPips(sources, pips, owed + source.needs - (source.amount - 1), used, place + 1)) return true;
    used.pop();
  }
  return false;
}

/** Whether each kind of symbol has enough sources, were they not wanted for the others. */
function hasColours(sources: readonly ManaSource[], pips: readonly number[]): boolean {
  for (const pip of pips) {
    let spare = 0;
    for (const { colours } of sources) if (colours & pip) spare++;
    for (const other of pips) if (other === pip) spare--;
    if (spare < 0) return false;
  }
  return true;
}

/** The first payment in the order of the sources, or null if there is none. */
export function findPayment(sources: readonly ManaSource[], { generic, pips }: Price): ManaSource[] | null {
  if (capacityOf(sources) < generic + pips.length || !hasColours(sources, pips)) return null;
  const used: ManaSource[] = [];
  return payPips(sources, pips, generic, used) ? used : null;
}

/** For each colour, how much the rest of the hand wants it, shared among its sources. */
function scarcities(game: Game, seat: Seat, sources: readonly ManaSource[], paidFor: Id): number[] {
  const demands = [0.1, 0.1, 0.1, 0.1, 0.1];
  const capacity = capacityOf(sources);
  for (const id of playerAt(game, seat).hand) {
    if (id === paidFor) continue;
    const { cost, manaValue } = objectAt(game, id).card;
    for (const pip of cost.pips)
      for (let place = 0; place < demands.length; place++)
        if (pip & (1 << place)) (demands[place] as number) += manaValue < capacity ? 1 : 0.2;
  }
  return demands.map((demand, place) => {
    let supply = 0;
    for (const { colours, needs } of sources) if (colours & (1 << place) && needs === 0) supply++;
    return demand / Math.max(1, supply);
  });
}

/** How unwillingly a source is used. */
function weightOf(
  game: Game,
  seat: Seat,
  source: ManaSource,
  scarcity: readonly number[],
  paidFor: Id,
): number {
  if (source.kind === "pool") return -2;
  const object = objectAt(game, source.id);
  if (source.kind === "delve")
    return object.card.ways.length > 1 || object.abilities.activated.length > 0
      ? 9
      : -1 + (isA(object, TYPE.creature) ? 0.5 : 0);
  const colours =
    object.abilities.mana.reduce((all, ability) => all | coloursMadeBy(object, ability), 0) & ANY_COLOUR;
  let weight =
    scarcity.reduce((sum, share, place) => (colours & (1 << place) ? sum + share : sum), 0) +
    3 * source.needs;
  if (isA(object, TYPE.creature))
    weight += isSummoningSick(object) && game.active === seat ? 4 : 6 + object.power;
  else if (object.abilities.activated.length > 0) weight += 0.5;
  // What is being animated or pumped is about to fight.
  if (source.id === paidFor) weight += 30;
  const { ability } = source;
  if (!ability) return weight;
  if (ability.cost.life > 0 || ability.effects.some(({ kind }) => kind === "damage"))
    weight += playerAt(game, seat).life > 1 ? 8 : 100;
  if (object.abilities.triggered.some(({ events }) => events & EVENT.tapped)) weight += 8;
  if (ability.cost.counters) weight += 7;
  return ability.cost.self ? weight + 15 : weight;
}

/** Spares the colours that the hand needs, then life, creatures and whatever must be sacrificed. */
export function bestPayment(
  game: Game,
  seat: Seat,
  sources: readonly ManaSource[],
  price: Price,
  paidFor: Id,
): ManaSource[] | null {
  if (isFree(price)) return [];
  const scarcity = scarcities(game, seat, sources, paidFor);
  const ordered = sources
    .map((source) => ({ source, weight: weightOf(game, seat, source, scarcity, paidFor) }))
    .sort((a, b) => a.weight - b.weight)
    .map(({ source }) => source);
  // The preferred order can leave a filter with nothing but delve or convoke to pay for it.
  return findPayment(ordered, price) ?? findPayment(sources, price);
}

/** Pays a mana ability's other costs and starts its other effects. Its mana is for the caller to spend. */
export function useManaAbility(game: Game, object: GameObject, ability: ManaAbility): void {
  addTask(game, contextOf(object), ability.effects);
  payOtherCosts(game, object, object.controller, ability.cost, NO_IDS);
}

export function pay(game: Game, seat: Seat, payment: readonly ManaSource[], price: Price): void {
  const player = playerAt(game, seat);
  let spare = -price.generic - price.pips.length;
  for (const { id, kind, ability, amount, needs } of payment) {
    spare += amount - needs;
    if (ability) useManaAbility(game, objectAt(game, id), ability);
    else if (kind === "convoke") tap(game, objectAt(game, id));
    else if (kind === "delve") {
      record(game, "move", seat, [id], 0, "exile");
      moveAll(game, [objectAt(game, id)], "exile");
    }
  }
  if (player.pool.length === 0 && spare === 0) return;
  const left = player.pool.filter((_, place) => !payment.some(({ id }) => id === -1 - place));
  player.pool = [...left, ...repeated(COLOUR.colourless, spare)];
}
