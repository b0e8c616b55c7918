/** Answers to the questions that cards and rules ask. */
import { range, sumOf } from "../../../engine/arrays.ts";
import { legalActions } from "../core/actions.ts";
import { creaturesOf } from "../core/combat.ts";
import type { Move } from "../core/moves.ts";
import {
  contextOf,
  type Game,
  type GameObject,
  isA,
  NOTHING,
  objectAt,
  objectsAt,
  otherSeat,
  playerAt,
  type Question,
} from "../core/state.ts";
import { plainAnswer } from "../rules.ts";
import { harms } from "../vocabulary/intent.ts";
import { type ManaCost, type Script, type Target, TYPE } from "../vocabulary/types.ts";
import { attacks, blocks } from "./combat.ts";
import { appraise } from "./forecast.ts";
import { fetchWorth, keeps, needFor } from "./lands.ts";
import { aimed, bestGain, playsOf, priceOfSpending } from "./plays.ts";
import { CARD, cardWorth, handWorth, lossOf, manaIn, worthOf } from "./worth.ts";

const answer = (picks: readonly number[]): Move => ({ kind: "answer", picks });

function bestFirst(gains: readonly number[]): number[] {
  return range(gains.length).sort((a, b) => (gains[b] as number) - (gains[a] as number));
}

/** What choosing an object gains. Below zero, it is chosen only if it must be. */
function gainOfPick(
  game: Game,
  { seat, purpose, source, scripts, target }: Question,
  object: GameObject,
): number {
  switch (purpose) {
    case "target": {
      const script = scripts[0] as Script;
      const origin = objectAt(game, source);
      const context = aimed(contextOf(origin, seat), { script, targets: [[object.id]] });
      // Where it makes no difference, harm still goes to their best and help to one's own.
      const side = target && harms(origin.card, script, target) === (object.controller === seat) ? -1 : 1;
      return appraise(game, seat, script.effects, context) + 0.002 * side * worthOf(game, object);
    }
    case "attach": {
      const { card } = objectAt(game, source);
      const script = card.modes[0] as Script;
      return (
        (harms(card, script, script.targets[0] as Target) === (object.controller === seat) ? -1 : 1) *
        worthOf(game, object)
      );
    }
    case "copy":
      return cardWorth(object.card);
    case "keep legend":
      return worthOf(game, object);
    case "sacrifice":
    case "return":
      return -priceOfSpending(game, object, purpose);
    case "discard":
      // Discarding a land may stand in for discarding two cards.
      return (game.question?.least === 0 ? 2 * CARD : 0) - handWorth(game, object);
    case "bottom":
      return (object.zone === "hand" ? 0 : 0.75 * CARD) - handWorth(game, object);
    case "search":
    case "ramp":
      return 1 + fetchWorth(game, seat, object);
    case "name":
      return playerAt(game, seat).hand.filter((id) => objectAt(game, id).card === object.card).length;
    case "defender":
      return object.id;
    default:
      return handWorth(game, object);
  }
}

function picks(game: Game, question: Question): Move[] {
  const { kind, purpose, objects, least, most } = question;
  if (purpose === "triggers") return [plainAnswer(game, question)];
  const gains = objectsAt(game, objects).map((object) => gainOfPick(game, question, object));
  const ranked = bestFirst(gains);
  if (kind === "order") return [answer(ranked)];
  // The best card with the worst, against the three between.
  if (purpose === "split") return [answer(ranked.filter((_, place) => place === 0 || place === 4))];
  const best = answer(ranked.filter((place, rank) => rank < ((gains[place] as number) > 0 ? most : least)));
  return most === 1 && purpose !== "search" && purpose !== "bottom"
    ? [best, ...ranked.map((place) => answer([place]))]
    : [best];
}

/** For mana, the colour that the hand needs. Otherwise that of whatever is the threat. */
function gainOfColour(game: Game, { seat, source }: Question, colour: number): number {
  if (objectAt(game, source).abilities.mana.length > 0) return needFor(game, seat, colour, true);
  return sumOf(objectsAt(game, [...game.stack, ...game.battlefield]), (object) => {
    if (object.controller === seat || (object.colours & colour) === 0) return 0;
    return object.zone === "stack"
      ? 100
      : object.power + (object.attacking === NOTHING && object.blocking === NOTHING ? 0 : 20);
  });
}

function gainOfOption(game: Game, question: Question, place: number): number {
  const { seat, purpose, source, scripts, shown } = question;
  if (purpose === "mulligan")
    return Number(keeps(objectsAt(game, shown), playerAt(game, seat).mulligans) === (place === 0));
  if (purpose === "colour") return gainOfColour(game, question, 1 << place);
  const [script, task] = [scripts[place], game.tasks.at(-1)];
  if (purpose === "mode")
    return bestGain(game, contextOf(objectAt(game, source), seat), script as Script) ?? 0;
  if (script && task) {
    const price =
      "mana" in script ? manaIn(script.mana as ManaCost) * (game.step === "upkeep" ? 0.6 : 0.25) : 0;
    return appraise(game, seat, script.effects, task.context) - price;
  }
  // An offer as a creature enters trades blocking for size, which suits whoever is not behind.
  const power = (side: number): number => sumOf(creaturesOf(game, side), (creature) => creature.power);
  return purpose === "may" && power(otherSeat(seat)) > power(seat) + 2 ? place : -place;
}

/** Kills the blockers that are worth most for the damage that they take. */
function divide(game: Game, { objects, lethal, most }: Question): Move {
  const amounts = objects.map(() => 0);
  const gains = lethal.map(
    (needed, place) => lossOf(game, objectAt(game, objects[place] as number)) - 0.1 * needed,
  );
  let left = most;
  for (const place of bestFirst(gains)) {
    const needed = lethal[place] as number;
    if (needed > left) continue;
    amounts[place] = needed;
    left -= needed;
  }
  const spared = lethal.findIndex((needed, place) => amounts[place] !== needed);
  const last = spared < 0 ? objects.length - 1 : spared;
  return answer(amounts.with(last, (amounts[last] as number) + left));
}

/** The favourite first. With `most` above 1, others that a search should try. */
export function answersTo(game: Game, question: Question, most: number): Move[] {
  const { kind, seat, labels } = question;
  switch (kind) {
    case "attack":
      return attacks(game, seat, most);
    case "block":
      return blocks(game, seat, most);
    case "divide":
      return [divide(game, question)];
    case "cast": {
      const plays = legalActions(game, seat).flatMap((action) => playsOf(game, action));
      const worthwhile = plays.filter(
        ({ gain, action }) => gain > (isA(action.object, TYPE.creature) ? -2 : -0.1),
      );
      return [...worthwhile.sort((a, b) => b.gain - a.gain).map(({ move }) => move), answer([])];
    }
    case "option":
      return bestFirst(labels.map((_, place) => gainOfOption(game, question, place))).map((place) =>
        answer([place]),
      );
    default:
      return picks(game, question);
  }
}
