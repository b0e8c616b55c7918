import { range } from "../../../engine/arrays.ts";
import { type Chance, drawAtRandom, oneOf } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import { type Action, greatestX, legalActions } from "../core/actions.ts";
import {
  attackersIn,
  creaturesOf,
  defendersAgainst,
  possibleAttackers,
  whyCannotBlock,
  whyIllegalSplit,
} from "../core/combat.ts";
import { spendable } from "../core/costs.ts";
import { type Move, moveFor, PASS } from "../core/moves.ts";
import { legalTargets } from "../core/select.ts";
import { contextOf, type Game, has, objectAt, type Question } from "../core/state.ts";
import { plainAnswer, spentFrom } from "../rules.ts";
import { KEYWORD, RULE } from "../vocabulary/types.ts";

function some<T>(items: readonly T[], least: number, most: number, chance: Chance): T[] {
  return drawAtRandom(items, least + chance.below(Math.min(most, items.length) - least + 1), chance);
}

function shared(amount: number, parts: number, each: number, chance: Chance): number[] {
  const extra = range(amount - parts * each).map(() => chance.below(parts));
  return range(parts).map((part) => each + extra.filter((other) => other === part).length);
}

function randomAction(game: Game, action: Action, chance: Chance): Move | null {
  const { object, seat, script, cost } = action;
  const targets = script.targets.map((target) =>
    some(legalTargets(game, target, contextOf(object, seat)), target.least, target.most, chance),
  );
  const divided = script.targets[0]?.divides ?? 0;
  const offered = cost.spending ? spendable(game, object, seat, cost.spending) : [];
  const spent = spentFrom(game, action, drawAtRandom(offered, offered.length, chance));
  const split = divided ? shared(divided, targets[0]?.length ?? 1, 1, chance) : [];
  return spent && moveFor(action, { targets, split, spent, x: chance.below(greatestX(game, action) + 1) });
}

function randomAnswer(game: Game, question: Question, chance: Chance): Move {
  const { kind, seat, objects, labels, least, most } = question;
  if (kind === "attack") {
    const creatures = possibleAttackers(game).filter(
      ({ rules }) => rules & RULE["must attack"] || chance.below(3) > 0,
    );
    const exerted = creatures
      .filter((creature) => has(creature, KEYWORD.exert) && chance.below(2) > 0)
      .map(({ id }) => id);
    return {
      kind,
      attackers: creatures.map(({ id }) => [id, oneOf(defendersAgainst(game, seat), chance)]),
      exerted,
    };
  }
  if (kind === "block") {
    const blocks = creaturesOf(game, seat).flatMap((blocker) =>
      some(
        attackersIn(game).filter((attacker) => !whyCannotBlock(game, blocker, attacker)),
        0,
        1,
        chance,
      ).map(({ id }) => [blocker.id, id] as const),
    );
    const isAlone = (attacker: number): boolean => blocks.filter(([, id]) => id === attacker).length < 2;
    return {
      kind,
      blocks: blocks.filter(([, id]) => !(has(objectAt(game, id), KEYWORD.menace) && isAlone(id))),
    };
  }
  if (kind !== "divide")
    return {
      kind: "answer",
      picks: some(range((kind === "option" ? labels : objects).length), least, most, chance),
    };
  const picks = shared(most, objects.length, 0, chance);
  return whyIllegalSplit(picks, question) ? plainAnswer(game, question) : { kind: "answer", picks };
}

/** Any legal move but conceding. It plays its lands and keeps most hands, so that its games reach the dear cards. */
export function randomMove(game: Game, seat: Seat, chance: Chance): Move {
  const { question } = game;
  const actions = legalActions(game, seat);
  const action = actions.find(({ kind }) => kind === "play") ?? actions[chance.below(actions.length + 1)];
  const move = action && randomAction(game, action, chance);
  if (move) return move;
  if (question?.purpose === "mulligan" && chance.below(4) > 0) return plainAnswer(game, question);
  return question ? randomAnswer(game, question, chance) : PASS;
}
