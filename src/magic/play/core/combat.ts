/** Attackers, blockers and combat damage (506 to 511). */
import { range, sumOf } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { COLOUR, EVENT, KEYWORD, RULE, TYPE } from "../vocabulary/types.ts";
import { isSummoningSick } from "./costs.ts";
import { dealDamage, type Hit, lethalDamage } from "./damage.ts";
import { emit } from "./events.ts";
import { refresh } from "./layers.ts";
import { ask } from "./questions.ts";
import { hasSubtype, isProtectedFrom, matches } from "./select.ts";
import {
  type Attack,
  contextOf,
  type Game,
  type GameObject,
  has,
  type Id,
  idsOf,
  isA,
  isPresent,
  NOTHING,
  objectAt,
  objectsAt,
  otherSeat,
  playerAt,
  type Question,
  record,
} from "./state.ts";
import { tap } from "./zones.ts";

/** Each blocker, with the attacker that it blocks. */
export type Blocks = readonly (readonly Id[])[];

const STRIKES_FIRST = KEYWORD["first strike"] | KEYWORD["double strike"];

export function creaturesOf(game: Game, seat: Seat): GameObject[] {
  const creatures: GameObject[] = [];
  for (const id of game.battlefield) {
    const object = objectAt(game, id);
    if (object.controller === seat && isA(object, TYPE.creature)) creatures.push(object);
  }
  return creatures;
}

/** The player and the planeswalkers that a seat can attack. */
export function defendersAgainst(game: Game, seat: Seat): Id[] {
  const walkers = game.battlefield.filter(
    (id) => objectAt(game, id).controller !== seat && isA(objectAt(game, id), TYPE.planeswalker),
  );
  return [otherSeat(seat), ...walkers];
}

export function whyCannotAttack(creature: GameObject): string | null {
  if (creature.tapped) return "It is tapped.";
  if (has(creature, KEYWORD.defender)) return "It has defender.";
  if (creature.rules & RULE["can't attack"]) return "An effect says that it can't attack.";
  return isSummoningSick(creature) ? "It has not been yours since your turn began." : null;
}

export function possibleAttackers(game: Game): GameObject[] {
  return creaturesOf(game, game.active).filter((creature) => whyCannotAttack(creature) === null);
}

export function attackersIn(game: Game): GameObject[] {
  return objectsAt(game, game.battlefield).filter(({ attacking }) => attacking !== NOTHING);
}

export function blockersOf(game: Game, attacker: GameObject): GameObject[] {
  return objectsAt(game, game.battlefield).filter(({ blocking }) => blocking === attacker.id);
}

/** The attack of those that must attack, and no others. */
export function leastAttack(game: Game): Attack {
  const forced = possibleAttackers(game).filter(({ rules }) => rules & RULE["must attack"]);
  return { attackers: forced.map(({ id }) => [id, otherSeat(game.active)]), exerted: [] };
}

export function whyIllegalAttack(game: Game, { attackers, exerted }: Attack): string | null {
  const ids = attackers.map(([id = NOTHING]) => id);
  const creatures = creaturesOf(game, game.active);
  const defenders = defendersAgainst(game, game.active);
  if (new Set(ids).size < ids.length || new Set(exerted).size < exerted.length)
    return "A creature is named twice.";
  for (const [id, defender = NOTHING] of attackers) {
    const creature = creatures.find((candidate) => candidate.id === id);
    if (!creature) return "Only your own creatures can attack.";
    const reason = whyCannotAttack(creature);
    if (reason) return `${creature.card.name} cannot attack. ${reason}`;
    if (!defenders.includes(defender)) return "Only your opponent and their planeswalkers can be attacked.";
  }
  if (exerted.some((id) => !ids.includes(id) || !has(objectAt(game, id), KEYWORD.exert)))
    return "That creature cannot be exerted.";
  const [absent] = leastAttack(game).attackers.find(([id = NOTHING]) => !ids.includes(id)) ?? [];
  return absent === undefined ? null : `${objectAt(game, absent).card.name} must attack.`;
}

export function declareAttack(game: Game, { attackers, exerted }: Attack): void {
  const creatures = attackers.map(([id = NOTHING, defender = NOTHING]) => {
    const creature = objectAt(game, id);
    creature.attacking = defender;
    if (!has(creature, KEYWORD.vigilance)) tap(game, creature);
    return creature;
  });
  if (creatures.length === 0) return;
  game.hasAttackers = true;
  game.isStale = true;
  refresh(game);
  record(game, "attack", game.active, idsOf(creatures));
  for (const creature of creatures) emit(game, EVENT.attacks, creature);
  for (const creature of objectsAt(game, exerted)) {
    creature.exertedBy |= 1 << game.active;
    emit(game, EVENT.exerted, creature);
  }
}

/** What keeps one creature from blocking another, whether or not it is tapped. */
export function whyEvades(game: Game, attacker: GameObject, blocker: GameObject): string | null {
  if (blocker.rules & RULE["can't block"]) return "It can't block.";
  if (attacker.rules & RULE["can't be blocked"]) return "The attacker can't be blocked.";
  if (has(attacker, KEYWORD.flying) && !has(blocker, KEYWORD.flying | KEYWORD.reach))
    return "The attacker has flying.";
  if (has(attacker, KEYWORD.shadow) !== has(blocker, KEYWORD.shadow)) return "Only one of them has shadow.";
  if (has(attacker, KEYWORD.fear) && !isA(blocker, TYPE.artifact) && (blocker.colours & COLOUR.black) === 0)
    return "The attacker has fear.";
  if (isProtectedFrom(attacker, blocker)) return "The attacker has protection from it.";
  if (has(attacker, KEYWORD.islandwalk)) {
    const isIsland = (land: GameObject): boolean =>
      land.controller === blocker.controller && hasSubtype(land, "Island");
    if (objectsAt(game, game.battlefield).some(isIsland)) return "The attacker has islandwalk.";
  }
  for (const filter of attacker.blockedOnlyBy)
    if (!matches(game, filter, blocker, contextOf(attacker))) return "The attacker can't be blocked by it.";
  for (const filter of blocker.blocksOnly)
    if (!matches(game, filter, attacker, contextOf(blocker))) return "It can block only certain creatures.";
  return null;
}

export function whyCannotBlock(game: Game, blocker: GameObject, attacker: GameObject): string | null {
  return blocker.tapped ? "It is tapped." : whyEvades(game, attacker, blocker);
}

export function canAnyBlock(game: Game): boolean {
  const blockers = creaturesOf(game, otherSeat(game.active));
  return attackersIn(game).some(
    (attacker) =>
      blockers.filter((blocker) => !whyCannotBlock(game, blocker, attacker)).length >
      Number(has(attacker, KEYWORD.menace)),
  );
}

export function whyIllegalBlocks(game: Game, blocks: Blocks): string | null {
  const [creatures, attackers] = [creaturesOf(game, otherSeat(game.active)), attackersIn(game)];
  if (new Set(blocks.map(([id]) => id)).size < blocks.length)
    return "A creature can block only one attacker.";
  for (const [blockerId, attackerId] of blocks) {
    const blocker = creatures.find(({ id }) => id === blockerId);
    const attacker = attackers.find(({ id }) => id === attackerId);
    if (!blocker || !attacker) return "Only your own creatures can block, and only attackers.";
    const reason = whyCannotBlock(game, blocker, attacker);
    if (reason) return `${blocker.card.name} cannot block ${attacker.card.name}. ${reason}`;
    if (has(attacker, KEYWORD.menace) && blocks.filter(([, id]) => id === attackerId).length < 2)
      return `${attacker.card.name} has menace, so it takes two creatures to block it.`;
  }
  return null;
}

export function declareBlocks(game: Game, blocks: Blocks): void {
  for (const [blocker = NOTHING, attacker = NOTHING] of blocks) {
    objectAt(game, blocker).blocking = attacker;
    objectAt(game, attacker).isBlocked = true;
    record(game, "block", otherSeat(game.active), [blocker, attacker]);
  }
}

export function hasFirstStrikers(game: Game): boolean {
  return game.battlefield.some((id) => {
    const object = objectAt(game, id);
    return has(object, STRIKES_FIRST) && (object.attacking !== NOTHING || object.blocking !== NOTHING);
  });
}

/** Damage may go past the blockers, to the last object, only once each has lethal damage (510.1c, 702.19b). */
export function whyIllegalSplit(
  amounts: readonly number[],
  { objects, lethal, most }: Question,
): string | null {
  if (amounts.length !== objects.length || sumOf(amounts, (amount) => amount) !== most)
    return `Divide exactly ${most} damage.`;
  const isTrampling = (amounts[lethal.length] ?? 0) > 0;
  return isTrampling && lethal.some((needed, place) => (amounts[place] ?? 0) < needed)
    ? "Each blocker needs lethal damage before any tramples over."
    : null;
}

/** Lethal damage to each in turn, and what is left to the last object. */
export function plainSplit(power: number, lethal: readonly number[], objects: number): number[] {
  let left = power;
  return range(objects).map((place) => {
    const amount = place === objects - 1 ? left : Math.min(left, lethal[place] ?? 0);
    left -= amount;
    return amount;
  });
}

/** Null while its controller is asked, which is only when it cannot kill every blocker. */
function attackerHits(game: Game, source: GameObject): Hit[] | null {
  const { power, controller: seat } = source;
  const defender = objectAt(game, source.attacking);
  const isOpen =
    isPresent(defender) &&
    defender.controller !== seat &&
    (!source.isBlocked || has(source, KEYWORD.trample));
  const blockers = source.isBlocked ? blockersOf(game, source) : [];
  const objects = isOpen ? [...blockers, defender] : blockers;
  if (objects.length < 2) return objects.map((to) => ({ source, to, amount: power }));
  const lethal = blockers.map((blocker) => lethalDamage(source, blocker));
  const needed = sumOf(lethal, (amount) => amount);
  const isChoice =
    (blockers.length > 1 && needed > power) || (playerAt(game, seat).stopsAlways && needed < power);
  const amounts = isChoice
    ? ask(game, "divide", {
        seat,
        purpose: "damage",
        source: source.id,
        objects: idsOf(objects),
        lethal,
        least: power,
        most: power,
      })
    : plainSplit(power, lethal, objects.length);
  return amounts && objects.map((to, place) => ({ source, to, amount: amounts[place] ?? 0 }));
}

/** False while a question is open. */
export function dealCombatDamage(game: Game, isFirstStrike: boolean): boolean {
  const strikers = objectsAt(game, game.battlefield).filter(
    (object) =>
      (object.attacking !== NOTHING || object.blocking !== NOTHING) &&
      (isFirstStrike
        ? has(object, STRIKES_FIRST)
        : !object.hasStruckFirst || has(object, KEYWORD["double strike"])),
  );
  const hits: Hit[] = [];
  for (const source of strikers) {
    if (source.power <= 0) continue;
    if (source.blocking !== NOTHING) {
      const to = objectAt(game, source.blocking);
      if (isPresent(to) && to.attacking !== NOTHING) hits.push({ source, to, amount: source.power });
      continue;
    }
    const own = attackerHits(game, source);
    if (!own) return false;
    hits.push(...own);
  }
  for (const striker of strikers) striker.hasStruckFirst = isFirstStrike;
  dealDamage(game, hits, true);
  return true;
}
