/** The baseline. It looks no further than the present position. */
import { bestOf, range, sumOf } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { type Action, greatestX, isSorceryTime, legalActions } from "../core/actions.ts";
import { attackersIn, creaturesOf, possibleAttackers, whyCannotBlock } from "../core/combat.ts";
import { spendable } from "../core/costs.ts";
import { type Move, moveFor, PASS } from "../core/moves.ts";
import { isProtectedFrom, legalTargets } from "../core/select.ts";
import {
  contextOf,
  type Game,
  type GameObject,
  has,
  type Id,
  isA,
  objectAt,
  objectsAt,
  otherSeat,
  playerAt,
  type Question,
} from "../core/state.ts";
import { plainAnswer, spentFrom } from "../rules.ts";
import { harms } from "../vocabulary/intent.ts";
import { KEYWORD, RULE, type Script, type Target, TYPE } from "../vocabulary/types.ts";

/** A player comes after every permanent, tokens too. */
function dearness(object: GameObject): number {
  return isA(object, TYPE.player) ? -1 : object.card.manaValue + object.power / 100;
}

function dearestFirst(game: Game, ids: readonly Id[]): Id[] {
  return ids.toSorted((a, b) => dearness(objectAt(game, b)) - dearness(objectAt(game, a)));
}

/** Harm goes to the other's side and help to its own. A card in a graveyard is taken from either. */
function wanted(game: Game, seat: Seat, ids: readonly Id[], isHarm: boolean): Id[] {
  const isRightSide = ({ controller, zone }: GameObject): boolean =>
    (!isHarm && zone === "graveyard") || (controller === seat) !== isHarm;
  return dearestFirst(
    game,
    ids.filter((id) => isRightSide(objectAt(game, id))),
  );
}

function aimed(game: Game, action: Action): Move | null {
  const { object, seat, script, cost } = action;
  const targets = script.targets.map((target) =>
    wanted(
      game,
      seat,
      legalTargets(game, target, contextOf(object, seat)),
      harms(object.card, script, target),
    ).slice(0, target.divides ? 1 : target.most),
  );
  if (script.targets.some(({ least }, slot) => (targets[slot]?.length ?? 0) < Math.max(1, least)))
    return null;
  const offered = cost.spending
    ? dearestFirst(game, spendable(game, object, seat, cost.spending)).reverse()
    : [];
  const [spent, x, divided] = [
    spentFrom(game, action, offered),
    greatestX(game, action),
    script.targets[0]?.divides,
  ];
  return spent && (x > 0 || !cost.mana.hasX)
    ? moveFor(action, { targets, split: divided ? [divided] : [], spent, x })
    : null;
}

function landOrSpell(game: Game, seat: Seat): Move | null {
  const actions = legalActions(game, seat);
  const land = actions.find(({ kind }) => kind === "play");
  if (land) return moveFor(land);
  const price = ({ cost: { mana } }: Action): number => mana.generic + mana.pips.length;
  for (const spell of actions.filter(({ kind }) => kind === "cast").sort((a, b) => price(b) - price(a))) {
    const move = aimed(game, spell);
    if (move) return move;
  }
  return null;
}

function couldKill(source: GameObject, victim: GameObject): boolean {
  if (source.power <= 0 || has(victim, KEYWORD.indestructible) || isProtectedFrom(victim, source))
    return false;
  return has(source, KEYWORD.deathtouch) || source.power >= victim.toughness - victim.damage;
}

/** In a fight of one against one. */
export function kills(source: GameObject, victim: GameObject): boolean {
  const isStruckFirst = has(victim, KEYWORD["first strike"]) && !has(source, KEYWORD["first strike"]);
  return couldKill(source, victim) && !(isStruckFirst && couldKill(victim, source));
}

function attack(game: Game, seat: Seat): Move {
  const blockers = creaturesOf(game, otherSeat(seat));
  const isSafe = (attacker: GameObject): boolean =>
    !blockers.some(
      (blocker) =>
        !whyCannotBlock(game, blocker, attacker) && kills(blocker, attacker) && !kills(attacker, blocker),
    );
  const attackers = possibleAttackers(game).filter(
    (attacker) => attacker.rules & RULE["must attack"] || (attacker.power > 0 && isSafe(attacker)),
  );
  return { kind: "attack", attackers: attackers.map(({ id }) => [id, otherSeat(seat)]), exerted: [] };
}

function block(game: Game, seat: Seat): Move {
  const free = creaturesOf(game, seat).sort((a, b) => dearness(a) - dearness(b));
  const attackers = attackersIn(game).sort((a, b) => b.power - a.power);
  const blocks: Id[][] = [];
  let incoming = sumOf(attackers, ({ power, attacking }) => (attacking === seat ? Math.max(0, power) : 0));
  for (const isChump of [false, true]) {
    for (const attacker of attackers) {
      if (has(attacker, KEYWORD.menace) || blocks.some(([, id]) => id === attacker.id)) continue;
      if (isChump && (incoming < playerAt(game, seat).life || attacker.attacking !== seat)) continue;
      const able = free.filter((blocker) => !whyCannotBlock(game, blocker, attacker));
      const merit = (blocker: GameObject): number =>
        2 * Number(kills(blocker, attacker)) + Number(!kills(attacker, blocker));
      const blocker = able.length > 0 ? bestOf(able, merit) : null;
      if (!blocker || (merit(blocker) === 0 && !isChump)) continue;
      blocks.push([blocker.id, attacker.id]);
      free.splice(free.indexOf(blocker), 1);
      if (attacker.attacking === seat)
        incoming -= has(attacker, KEYWORD.trample)
          ? Math.min(attacker.power, blocker.toughness)
          : attacker.power;
    }
  }
  return { kind: "block", blocks };
}

function picksFor(game: Game, question: Question): readonly Id[] {
  const { seat, purpose, objects, least, most, source, scripts, target } = question;
  const ranked = dearestFirst(game, objects);
  if (purpose === "target" || purpose === "attach") {
    const { card } = objectAt(game, source);
    const script = (scripts[0] ?? card.modes[0]) as Script;
    const good = wanted(
      game,
      seat,
      objects,
      harms(card, script, target ?? (script.targets[0] as Target)),
    ).slice(0, most);
    return [...good, ...ranked.reverse().filter((id) => !good.includes(id))].slice(
      0,
      Math.max(least, good.length),
    );
  }
  if (purpose === "split") return ranked.filter((_, place) => place % 2 === 1);
  // After a mulligan it keeps the lands that it kept the hand for.
  const lands = objectsAt(game, objects).filter((card) => isA(card, TYPE.land));
  if (game.step === "mulligans" && lands.length <= 3) return ranked.slice(0, least);
  const isLoss = ["sacrifice", "discard", "return", "bottom"].includes(purpose);
  return isLoss ? ranked.reverse().slice(0, least) : ranked.slice(0, most);
}

function answer(game: Game, question: Question): Move {
  const { kind, seat, purpose, objects, shown, labels } = question;
  if (kind === "attack") return attack(game, seat);
  if (kind === "block") return block(game, seat);
  if (kind === "pick")
    return { kind: "answer", picks: picksFor(game, question).map((id) => objects.indexOf(id)) };
  if (purpose === "mulligan") {
    const lands = objectsAt(game, shown).filter((card) => isA(card, TYPE.land)).length;
    return {
      kind: "answer",
      picks: [Number(lands < 2 || lands > 5)],
    };
  }
  if (purpose !== "colour")
    return (kind === "cast" && landOrSpell(game, seat)) || plainAnswer(game, question);
  const pips = objectsAt(game, playerAt(game, seat).hand).flatMap(({ card }) => card.cost.pips);
  return {
    kind: "answer",
    picks: [bestOf(range(labels.length), (place) => pips.filter((pip) => pip & (1 << place)).length)],
  };
}

export function greedyMove(game: Game, seat: Seat): Move {
  if (game.question) return answer(game, game.question);
  return (game.step === "first main" && isSorceryTime(game, seat) && landOrSpell(game, seat)) || PASS;
}
