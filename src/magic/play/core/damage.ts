import { sumOf } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { EVENT, FACT, KEYWORD, TYPE } from "../vocabulary/types.ts";
import { emit } from "./events.ts";
import { isProtectedFrom } from "./select.ts";
import {
  addTask,
  contextOf,
  type Game,
  type GameObject,
  has,
  isA,
  NOTHING,
  playerAt,
  record,
} from "./state.ts";
import { addCounters } from "./zones.ts";

export interface Hit {
  readonly source: GameObject;
  readonly to: GameObject;
  readonly amount: number;
}

function shiftLife(game: Game, seat: Seat, amount: number): void {
  const player = playerAt(game, seat);
  player.life += amount;
  if (amount < 0) player.facts |= FACT["lost life"];
  game.isStale = true;
}

export function changeLife(game: Game, seat: Seat, amount: number): void {
  if (amount === 0) return;
  shiftLife(game, seat, amount);
  record(game, "life", seat, [], amount);
}

/** The damage that would destroy a creature, from this source (702.2c, 702.19b). */
export function lethalDamage(source: GameObject, creature: GameObject): number {
  const left = Math.max(0, creature.toughness - creature.damage);
  return has(source, KEYWORD.deathtouch) ? Math.min(1, left) : left;
}

/** A prevention effect's other part happens once for all the damage that is dealt at one time (615.5). */
function isPrevented(game: Game, { source, to }: Hit, shielded: GameObject[]): boolean {
  const shield = to.abilities.replacements.find((replacement) => replacement.kind === "prevent damage");
  if (isProtectedFrom(to, source)) return true;
  if (shield && !shielded.includes(to)) addTask(game, contextOf(to), shield.effects);
  if (shield) shielded.push(to);
  return shield !== undefined;
}

function mark(game: Game, { source, to, amount }: Hit, isCombat: boolean): void {
  if (isA(to, TYPE.player)) {
    const player = playerAt(game, to.id);
    shiftLife(game, to.id, -amount);
    player.facts |= FACT["was dealt damage"];
    if (isCombat) player.hitBy = [...player.hitBy, source.id];
  }
  if (isA(to, TYPE.planeswalker)) addCounters(game, to, "loyalty", -amount);
  if (isA(to, TYPE.creature)) {
    to.damage += amount;
    to.isDeathtouched ||= has(source, KEYWORD.deathtouch);
    to.damagedBy = [...to.damagedBy, source.id];
    game.isUnchecked = true;
  }
}

/** All of it is dealt at once (120.4). */
export function dealDamage(game: Game, hits: readonly Hit[], isCombat: boolean): void {
  const shielded: GameObject[] = [];
  const dealt: Hit[] = [];
  for (const hit of hits) {
    const { source, to, amount } = hit;
    if (amount <= 0 || !isA(to, TYPE.player | TYPE.planeswalker | TYPE.creature)) continue;
    const wasPrevented = isPrevented(game, hit, shielded);
    record(game, wasPrevented ? "prevent" : "damage", source.controller, [source.id, to.id], amount);
    if (wasPrevented) continue;
    mark(game, hit, isCombat);
    if (has(source, KEYWORD.lifelink)) changeLife(game, source.controller, amount);
    emit(
      game,
      EVENT["deals damage to"] | (isCombat ? EVENT["deals combat damage"] : 0),
      source,
      to.id,
      amount,
    );
    dealt.push(hit);
  }
  // A source's damage to several things is one event, and triggers an ability once (603.2c).
  for (const hit of dealt) {
    const own = dealt.filter(({ source }) => source === hit.source);
    if (own[0] === hit)
      emit(
        game,
        EVENT["deals damage"],
        hit.source,
        NOTHING,
        sumOf(own, ({ amount }) => amount),
      );
  }
}
