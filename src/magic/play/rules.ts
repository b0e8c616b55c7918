/** The engine under the contract of every game. */
import { range } from "../../engine/arrays.ts";
import type { Chance } from "../../engine/chance.ts";
import type { Game as Contract, Seat, Setup } from "../../engine/game.ts";
import { cardNamed } from "./cards/catalogue.ts";
import { type Action, type Choices, legalActions, paymentFor } from "./core/actions.ts";
import { leastAttack, plainSplit } from "./core/combat.ts";
import { copyGame } from "./core/copy.ts";
import { isEnough, spendable } from "./core/costs.ts";
import { apply, check, type Move, moveFor, PASS } from "./core/moves.ts";
import { newGame, run, type Seating, toAct } from "./core/run.ts";
import { legalTargets } from "./core/select.ts";
import { contextOf, type Game, type Id, objectAt, type Question } from "./core/state.ts";
import { knowledge } from "./knowledge.ts";
import type { DeckCard, MagicPlay } from "./public.ts";
import { seatView } from "./views/seat.ts";
import { tableView } from "./views/table.ts";

/** Each move brings its own luck, so that it can be recorded with the move. */
const BETWEEN_MOVES: Chance = {
  below(): never {
    throw new Error("Nothing is shuffled between moves");
  },
};

function setup({ options, cards }: Setup<MagicPlay>, chance: Chance): Game {
  const names = (seat: Seat, seenIn?: DeckCard["seenIn"]): string[] =>
    cards.filter((card) => card.seat === seat && card.seenIn === seenIn).map(({ name }) => name);
  const seating = (seat: Seat): Seating => ({
    deck: names(seat).map(cardNamed),
    memory: { drafted: names(seat, "draft"), played: names(seat, "game") },
    isBot: options.bots[seat] === true,
  });
  const game = newGame([seating(0), seating(1)], options.chooser, chance, true);
  run(game);
  game.chance = BETWEEN_MOVES;
  return game;
}

/** The first of these that pay an action's cost in objects. Null if they are too few, or leave the mana unpaid. */
export function spentFrom(game: Game, action: Action, offered: readonly Id[]): Id[] | null {
  const { spending } = action.cost;
  if (!spending) return [];
  const useful = spending.totalPower > 0 ? offered.filter((id) => objectAt(game, id).power > 0) : offered;
  const spent = range(useful.length)
    .map((last) => useful.slice(0, last + 1))
    .find((ids) => isEnough(game, spending, ids));
  return spent && paymentFor(game, action, { x: 0, spent, sources: null }) ? spent : null;
}

/** The action with the first targets and objects that will do, if any will. */
function plainMove(game: Game, action: Action): Move[] {
  const { object, seat, script, cost } = action;
  const targets = script.targets.map((target) =>
    legalTargets(game, target, contextOf(object, seat)).slice(0, target.least),
  );
  const divided = script.targets[0]?.divides;
  const spent = spentFrom(game, action, cost.spending ? spendable(game, object, seat, cost.spending) : []);
  const choices: Partial<Choices> = { targets, split: divided ? [divided] : [], spent: spent ?? [] };
  return spent ? [moveFor(action, choices)] : [];
}

export function plainAnswer(game: Game, { kind, objects, least, most, lethal }: Question): Move {
  if (kind === "attack") return { kind, ...leastAttack(game) };
  if (kind === "block") return { kind, blocks: [] };
  return {
    kind: "answer",
    picks: kind === "divide" ? plainSplit(most, lethal, objects.length) : range(least),
  };
}

/** Each action once, and the plainest answer or a pass. Conceding comes last. */
function legalMoves(game: Game): Move[] {
  const seat = toAct(game);
  if (seat === null) return [];
  const actions = legalActions(game, seat).flatMap((action) => plainMove(game, action));
  return [...actions, game.question ? plainAnswer(game, game.question) : PASS, { kind: "concede" }];
}

export const game: Contract<MagicPlay, Game> = {
  setup,
  toAct,
  legalMoves,
  check,
  apply(state, move, chance): void {
    state.chance = chance;
    apply(state, move);
    state.chance = BETWEEN_MOVES;
  },
  clone: copyGame,
  tableView,
  seatView,
  knowledge,
};
