/** A model of combat that is quick enough to try many attacks and blocks. Scores are the attacker's. */
import { bestOf, sumOf, toggled } from "../../../engine/arrays.ts";
import { whyCannotAttack, whyEvades } from "../core/combat.ts";
import { copyObject } from "../core/copy.ts";
import { amountOf } from "../core/select.ts";
import { type Game, type GameObject, NOTHING, objectAt } from "../core/state.ts";
import { EVENT, KEYWORD, RULE, TYPE } from "../vocabulary/types.ts";
import { isAnimated } from "./animation.ts";
import { LOYALTY, lifeWorth, lossOf, traitsOf } from "./worth.ts";

const STRIKES_FIRST = KEYWORD["first strike"] | KEYWORD["double strike"];
const ON_DAMAGE = EVENT["deals damage"] | EVENT["deals damage to"] | EVENT["deals combat damage"];
/** The most that winning outright counts for, and so what it is worth risking. */
const LETHAL = 60;
/** Added for each attacker, since a defender does not always find the block that the model fears. */
const BOLDNESS = 0.3;
/** With more life left than this, a chump block can wait for a later turn. */
export const CHUMP_LIFE = 6;

export interface Fighter {
  readonly object: GameObject;
  readonly power: number;
  readonly toughness: number;
  readonly keywords: number;
  readonly loss: number;
  readonly isImmune: boolean;
  /** Those on the other side that could block it. */
  blockers: readonly Fighter[];
  /** Its best block when all of those are free, kept since many attacks share it. */
  alone: Block | null;
}

interface Block {
  readonly price: number;
  readonly best: Fight;
  /** What the defender gains over not blocking. */
  readonly saving: number;
}

export interface Fight {
  readonly attacker: Fighter;
  readonly blockers: readonly Fighter[];
  readonly dead: readonly Fighter[];
  /** The damage to the player, and the worth of all else that happens. */
  readonly damage: number;
  readonly material: number;
}

const NOBODY: readonly Fighter[] = [];

/**
 * The object may be a forecast of itself. What it costs to lose is that of the real one, unless it is to be animated:
 * then it is priced as it will be, or it would be animated for a fight that it then declines.
 */
export function fighterOf(game: Game, object: GameObject, isCharging = false): Fighter {
  const { toughness, keywords, abilities } = object;
  return {
    object,
    power: Math.max(0, object.power + (isCharging ? traitsOf(abilities).charge : 0)),
    toughness: toughness - object.damage,
    keywords,
    loss: lossOf(game, isAnimated(object) ? object : objectAt(game, object.id)),
    isImmune:
      (keywords & KEYWORD.indestructible) !== 0 ||
      object.shields > 0 ||
      (toughness > 1 && abilities.replacements.some(({ kind }) => kind === "prevent damage")),
    blockers: NOBODY,
    alone: null,
  };
}

export function matchUp(game: Game, attackers: readonly Fighter[], blockers: readonly Fighter[]): void {
  for (const attacker of attackers)
    attacker.blockers = blockers.filter(({ object }) => !whyEvades(game, attacker.object, object));
}

/** The damage that counts towards killing the victim. */
function harm(source: Fighter, victim: Fighter): number {
  if (victim.isImmune || source.power === 0 || victim.object.protection & source.object.colours) return 0;
  return source.keywords & KEYWORD.deathtouch ? victim.toughness : source.power;
}

export function fight(
  attacker: Fighter,
  blockers: readonly Fighter[],
  isBlocked = blockers.length > 0,
): Fight {
  const { keywords, toughness, object } = attacker;
  const isFirst = (keywords & STRIKES_FIRST) !== 0;
  let [taken, material, dead] = [0, 0, NOBODY];
  for (const blocker of blockers) if (blocker.keywords & STRIKES_FIRST) taken += harm(blocker, attacker);
  let left =
    taken >= toughness && !isFirst ? 0 : attacker.power * (keywords & KEYWORD["double strike"] ? 2 : 1);
  if (keywords & KEYWORD.lifelink) material += 0.3 * left;
  let spare = left;
  for (const blocker of blockers.length > 1 ? blockers.toSorted((a, b) => b.loss - a.loss) : blockers) {
    const lethal = keywords & KEYWORD.deathtouch ? 1 : blocker.toughness;
    const dies = left >= lethal && harm(attacker, blocker) > 0;
    spare -= lethal;
    if (dies) {
      left -= lethal;
      material += blocker.loss;
      dead = [...dead, blocker];
    }
    if ((blocker.keywords & STRIKES_FIRST) === 0 && !(dies && isFirst)) taken += harm(blocker, attacker);
  }
  if (taken >= toughness) {
    material -= attacker.loss;
    dead = [...dead, attacker];
  }
  const damage = !isBlocked || keywords & KEYWORD.trample ? Math.max(0, spare) : 0;
  if (damage > 0 && object.abilities.events & ON_DAMAGE) material += 0.8;
  const isAtPlaneswalker = object.attacking !== NOTHING && object.attacking > 1;
  return isAtPlaneswalker
    ? { attacker, blockers, dead, damage: 0, material: material + 1.3 * LOYALTY * damage }
    : { attacker, blockers, dead, damage, material };
}

export function damageIn(fights: readonly Fight[]): number {
  return sumOf(fights, ({ damage }) => damage);
}

export function scoreOf(fights: readonly Fight[], life: number): number {
  const damage = damageIn(fights);
  if (damage >= life) return LETHAL;
  return sumOf(fights, ({ material }) => material) + lifeWorth(life) - lifeWorth(life - damage);
}

function costOf({ material, damage, blockers }: Fight, price: number): number {
  let cost = material + price * damage;
  for (const { loss } of blockers) cost += 0.15 + 0.01 * loss;
  return cost;
}

function cheaper(best: Fight, tried: Fight, price: number): Fight {
  return costOf(tried, price) < costOf(best, price) ? tried : best;
}

/** The best block of one attacker, by one creature or two, at this price for each point of life. */
function bestBlock(open: Fight, free: readonly Fighter[], price: number): Fight {
  const { attacker } = open;
  let best = open;
  const hasMenace = (attacker.keywords & KEYWORD.menace) !== 0;
  if (!hasMenace) for (const blocker of free) best = cheaper(best, fight(attacker, [blocker]), price);
  if (free.length < 2 || best.dead.includes(attacker)) return best;
  const few = free.slice(0, 5);
  few.forEach((one, place) => {
    for (const other of few.slice(0, place))
      if (hasMenace || harm(one, attacker) + harm(other, attacker) >= attacker.toughness)
        best = cheaper(best, fight(attacker, [one, other]), price);
  });
  return best;
}

function without(fighters: readonly Fighter[], others: readonly Fighter[]): readonly Fighter[] {
  return others.length === 0 ? fighters : fighters.filter((one) => !others.includes(one));
}

function blockAlone(attacker: Fighter, price: number): Block {
  if (attacker.alone?.price !== price) {
    const open = fight(attacker, NOBODY);
    const best = bestBlock(open, attacker.blockers, price);
    attacker.alone = { price, best, saving: costOf(open, price) - costOf(best, price) };
  }
  return attacker.alone;
}

/** Blocks that pay for themselves, the best first, and then chump blocks while they are worth it. */
function blocksAt(attackers: readonly Fighter[], life: number, price: number): Fight[] {
  const used: Fighter[] = [];
  const fights = attackers
    .map((attacker) => blockAlone(attacker, price))
    .sort((a, b) => b.saving - a.saving)
    .map(({ best: wanted }) => {
      const { attacker, blockers } = wanted;
      const best = blockers.some((one) => used.includes(one))
        ? bestBlock(fight(attacker, NOBODY), without(attacker.blockers, used), price)
        : wanted;
      used.push(...best.blockers);
      return best;
    })
    .sort((a, b) => b.attacker.power - a.attacker.power);
  fights.forEach((open, place) => {
    const left = life - damageIn(fights);
    if (open.damage === 0 || left > CHUMP_LIFE) return;
    const free = without(open.attacker.blockers, used);
    const dearer = (lifeWorth(left + open.damage) - lifeWorth(left)) / open.damage;
    let best = open.blockers.length === 0 ? bestBlock(open, free, left > 0 ? 0.7 * dearer : dearer) : open;
    // A trampler may need more bodies in its way.
    for (const blocker of free)
      if (
        left + open.damage <= best.damage &&
        best.damage > 0 &&
        best.blockers.length > 0 &&
        !best.blockers.includes(blocker)
      )
        best = fight(open.attacker, [...best.blockers, blocker]);
    used.push(...best.blockers);
    fights[place] = best;
  });
  return fights;
}

/** `caution` scales the worth of the defender's life. */
export function planBlocks(attackers: readonly Fighter[], life: number, caution = 1): Fight[] {
  const price = caution * (lifeWorth(life + 1) - lifeWorth(life));
  const fights = blocksAt(attackers, life, price);
  if (damageIn(fights) < life) return fights;
  const desperate = blocksAt(attackers, life, LETHAL);
  return damageIn(desperate) < life ? desperate : fights;
}

/** A creature as it will be in the opponent's turn, without the help that ends with this one. */
function rested(game: Game, fighter: Fighter): Fighter {
  const real = objectAt(game, fighter.object.id);
  const brief = game.lasting.filter(
    ({ until, objects }) => until === "end of turn" && objects.includes(real.id),
  );
  if (brief.length === 0 && real === fighter.object && fighter.power === real.power) return fighter;
  const object = Object.assign(copyObject(real), { tapped: fighter.object.tapped, shields: 0 });
  for (const { modifier, context } of brief) {
    object.keywords &= ~modifier.gains | real.card.keywords;
    object.power -= amountOf(game, modifier.plus?.[0] ?? 0, context);
    object.toughness -= amountOf(game, modifier.plus?.[1] ?? 0, context);
  }
  return fighterOf(game, object);
}

/** What the other side's next attack would cost, with these creatures at home. */
function crackBack(theirs: readonly Fighter[], home: readonly Fighter[], life: number): number {
  let [likely, unavoidable] = [0, 0];
  const [guards, chumps]: [Fighter[], Fighter[]] = [[], []];
  for (const attacker of theirs) {
    const able = attacker.blockers.filter((blocker) => home.includes(blocker));
    const guard = able.find(
      (blocker) =>
        !guards.includes(blocker) &&
        (harm(attacker, blocker) < blocker.toughness || harm(blocker, attacker) >= attacker.toughness),
    );
    const chump = able.find((blocker) => !chumps.includes(blocker));
    if (guard) guards.push(guard);
    else likely += attacker.power;
    if (chump) chumps.push(chump);
    if (!chump || attacker.keywords & KEYWORD.trample)
      unavoidable += Math.max(0, attacker.power - (chump?.toughness ?? 0));
  }
  if (unavoidable >= life) return LETHAL / 2;
  return 0.62 * (lifeWorth(life) - lifeWorth(Math.max(1, life - likely)));
}

/** What a creature gives up by tapping to attack, if it has something else to tap for. */
function idleness({ object: { abilities }, keywords }: Fighter): number {
  const isBusy =
    !(keywords & KEYWORD.vigilance) && abilities.activated.some(({ cost }) => cost.tap && !cost.self);
  return isBusy ? 0.4 * traitsOf(abilities).lasting : 0;
}

export interface AttackPlan {
  readonly attackers: readonly Fighter[];
  readonly score: number;
}

/** The attacks worth a thought, best first. `creatures` is both sides', and `lives` the attacker's and then the defender's. */
export function planAttacks(
  game: Game,
  creatures: readonly GameObject[],
  lives: readonly [number, number],
): AttackPlan[] {
  const own = creatures
    .filter(({ controller }) => controller === game.active)
    .map((object) => fighterOf(game, object, true));
  const theirs = creatures
    .filter(({ controller }) => controller !== game.active)
    .map((object) => fighterOf(game, object));
  matchUp(
    game,
    own,
    theirs.filter(({ object }) => !object.tapped),
  );
  const threats = theirs
    .filter(
      ({ object, keywords }) =>
        !(keywords & KEYWORD.defender || object.rules & RULE["can't attack"] || object.isFrozen),
    )
    .filter(({ object, loss }) => !object.tapped || loss > 0.4)
    .sort((a, b) => b.power - a.power);
  // What is borrowed, crewed or animated for this turn will not be there to block.
  const guards = own.filter(
    ({ object: { id, card, tapped } }) =>
      !tapped && card.types & TYPE.creature && objectAt(game, id).controller === game.active,
  );
  const later = guards.map((one) => rested(game, one));
  matchUp(game, threats, later);
  const plans: AttackPlan[] = [];
  const consider = (attackers: readonly Fighter[]): void => {
    if (
      plans.some(
        (plan) =>
          plan.attackers.length === attackers.length &&
          plan.attackers.every((one) => attackers.includes(one)),
      )
    )
      return;
    const fights = planBlocks(attackers, lives[1]);
    const dead: Fighter[] = [];
    for (const each of fights) dead.push(...each.dead);
    const home = later.filter((_, place) => {
      const one = guards[place] as Fighter;
      return !attackers.includes(one) || (one.keywords & KEYWORD.vigilance && !dead.includes(one));
    });
    const score = scoreOf(fights, lives[1]);
    const reply =
      score === LETHAL ? -0.01 * attackers.length : crackBack(without(threats, dead), home, lives[0]);
    plans.push({
      attackers,
      score: score + BOLDNESS * attackers.length - reply - sumOf(attackers, idleness),
    });
  };
  const able = own.filter(({ object }) => !whyCannotAttack(object));
  const forced = able.filter(({ object }) => object.rules & RULE["must attack"]);
  const free = able
    .filter((one) => one.power > 0 && !forced.includes(one))
    .map((one) => ({
      one,
      alone: scoreOf(planBlocks([one], lives[1]), lives[1]) - 0.1 * one.blockers.length,
    }))
    .sort((a, b) => b.alone - a.alone)
    .map(({ one }) => one);
  for (let size = 0; size <= free.length; size++) consider([...forced, ...free.slice(0, size)]);
  for (const one of free.length > 1 ? free.slice(0, 6) : NOBODY)
    consider(toggled(bestOf(plans, ({ score }) => score).attackers, one));
  return plans.sort((a, b) => b.score - a.score);
}
