/** Abilities that add power for mana, again and again. One use never looks worth its mana, but many can be lethal. */
import { repeated, sumOf } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { type Action, isSorceryTime, priceFor } from "../core/actions.ts";
import { attackersIn, creaturesOf, whyCannotAttack, whyCannotBlock } from "../core/combat.ts";
import { findPayment, manaSources, type Price } from "../core/mana.ts";
import { check, type Move } from "../core/moves.ts";
import { type Game, type GameObject, otherSeat, playerAt } from "../core/state.ts";
import type { Activated } from "../vocabulary/types.ts";
import { forecastOf, type Play, playsOf } from "./plays.ts";

function isRepeatablePump({ cost, limit, script }: Activated): boolean {
  const { tap, self, counters, spending, life } = cost;
  return (
    !(limit || tap || self || counters || spending || life) &&
    script.effects.some(({ kind }) => kind === "modify")
  );
}

function canPay(game: Game, seat: Seat, { generic, pips }: Price, uses: number): boolean {
  const price = { generic: generic * uses, pips: repeated(pips, uses).flat() };
  return findPayment(manaSources(game, seat), price) !== null;
}

/** The power that a creature would add to itself to deal so much more damage, or 0 if it cannot. */
export function pumpToward(game: Game, { abilities, controller }: GameObject, missing: number): number {
  const gains = abilities.activated.filter(isRepeatablePump).map(({ cost, script: { effects } }) => {
    const gain = sumOf(effects, (effect) => {
      const power = effect.kind === "modify" && effect.what === "self" && effect.modifier.plus?.[0];
      return typeof power === "number" ? power : 0;
    });
    const uses = Math.ceil(missing / gain);
    return gain > 0 && uses > 0 && canPay(game, controller, cost.mana, uses) ? gain * uses : 0;
  });
  return Math.max(0, ...gains);
}

/** The attackers that are not blocked or, before the attack, the creatures that could not be. */
function unblocked(game: Game, seat: Seat): GameObject[] {
  const other = otherSeat(seat);
  if (game.step === "declare blockers")
    return attackersIn(game).filter(({ attacking, isBlocked }) => attacking === other && !isBlocked);
  if (game.step !== "first main" || !isSorceryTime(game, seat)) return [];
  const blockers = creaturesOf(game, other);
  return creaturesOf(game, seat).filter(
    (creature) =>
      !whyCannotAttack(creature) && blockers.every((blocker) => whyCannotBlock(game, blocker, creature)),
  );
}

/** The attack that such a win starts with, or the next use of the ability. */
export function breatheFire(game: Game, seat: Seat, actions: readonly Action[]): Move | undefined {
  const pumps = actions.filter((action) => action.kind === "activate" && isRepeatablePump(action.ability));
  if (pumps.length === 0) return undefined;
  const [other, attackers] = [otherSeat(seat), unblocked(game, seat)];
  const missing = playerAt(game, other).life - sumOf(attackers, ({ power }) => power);
  if (attackers.length === 0 || missing <= 0) return undefined;
  const isLethal = (play: Play): boolean => {
    const forecast = forecastOf(game, play);
    const gain = sumOf(attackers, ({ id, power }) => forecast.now(id).power - power);
    return gain > 0 && canPay(game, seat, priceFor(game, play.action, 0), Math.ceil(missing / gain));
  };
  const pump = pumps.flatMap((action) => playsOf(game, action)).find(isLethal);
  if (!pump || game.step === "declare blockers") return pump?.move;
  const attack: Move = { kind: "attack", attackers: attackers.map(({ id }) => [id, other]), exerted: [] };
  return check(game, attack).ok ? attack : undefined;
}
