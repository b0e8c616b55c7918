/** When a life is at stake, a best-first search for a line of several moves that wins this turn, or avoids losing. */
import { bestOf, sumOf } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { type Action, paymentFor } from "../core/actions.ts";
import { creaturesOf } from "../core/combat.ts";
import { copyGame } from "../core/copy.ts";
import { capacityOf, manaSources } from "../core/mana.ts";
import { type ActionMove, type Move, moveFor } from "../core/moves.ts";
import { toAct } from "../core/run.ts";
import { type Game, objectAt, otherSeat, playerAt } from "../core/state.ts";
import { answersTo } from "./answers.ts";
import { keyOf } from "./candidates.ts";
import { actionsFor, casualMove, waysOn } from "./casual.ts";
import { advance, type Line, playOut } from "./playout.ts";
import { playsOf } from "./plays.ts";

/** How many targets are tried for each spell or ability, besides the opponent, and how many attacks or blocks. */
const AIMS = 3;
const COMBATS = 6;
const MOST_LINES = 3;
/** A line is taken further only if it comes within so much life, and no less near than the one it departs from. */
const NEAR = 7;

interface Goal {
  /** The last turn that counts. */
  readonly last: number;
  /** How near a playout came. Above zero, it got there. */
  progress(end: Game): number;
}

interface Branch {
  readonly line: Line;
  /** The position after the line. */
  readonly game: Game;
  readonly progress: number;
}

/** Pays if it can without the sources that could do something else, such as a land that can attack. */
function sparing(game: Game, action: Action, move: ActionMove): ActionMove {
  const all = manaSources(game, action.seat).map(({ id }) => id);
  const sources = all.filter((id) => id >= 0 && objectAt(game, id).abilities.activated.length === 0);
  return sources.length < all.length && paymentFor(game, action, { ...move, sources })
    ? { ...move, sources }
    : move;
}

function everyMove(game: Game, seat: Seat): Move[] {
  if (game.question) return answersTo(game, game.question, COMBATS);
  const moves = actionsFor(game, seat).flatMap((action) => {
    if (action.kind === "play") return moveFor(action);
    const ways = playsOf(game, action, "any").map(({ move }) => move);
    const aims = ways.filter(
      ({ targets }, place) => ways.findIndex((other) => `${other.targets}` === `${targets}`) === place,
    );
    const atFace = ({ targets }: ActionMove): boolean => `${targets}` === `${otherSeat(seat)}`;
    return [...aims.filter(atFace), ...aims.slice(0, AIMS)].map((move) => sparing(game, action, move));
  });
  return [...moves, ...waysOn(game, seat, COMBATS)];
}

/** Each line that follows the rules of thumb from a branch, and then departs from them once. */
function* departures({ game: start, line }: Branch, seat: Seat, turn: number): Generator<[Game, Line]> {
  const game = copyGame(start);
  let before = line;
  for (let actor = toAct(game); actor !== null && game.turn === turn; actor = toAct(game)) {
    const [usual, { step }] = [casualMove(game, actor), game];
    if (actor === seat) {
      const moves = new Map(everyMove(game, seat).map((move) => [keyOf(game, move), move]));
      moves.delete(keyOf(game, usual));
      for (const move of moves.values()) yield [game, [...before, { step, move }]];
      before = [...before, { step, move: usual }];
    }
    advance(game, usual);
  }
}

function ending(game: Game, last: number, seat: Seat): Game {
  const end = copyGame(game);
  playOut(end, last, seat, []);
  return end;
}

function linesTo(goal: Goal, start: Game, seat: Seat, playouts: number): Line[] {
  const usual = goal.progress(ending(start, goal.last, seat));
  const open: Branch[] = usual > 0 ? [] : [{ line: [], game: start, progress: usual }];
  const [found, seen] = [[] as Line[], new Set<string>()];
  while (open.length > 0) {
    const branch = bestOf(open, ({ progress, line }) => progress - 0.01 * line.length);
    open.splice(open.indexOf(branch), 1);
    for (const [before, line] of departures(branch, seat, start.turn)) {
      // The same moves in another order seldom end otherwise.
      const key = `${line.map((made) => JSON.stringify(made)).sort()}`;
      if (seen.has(key)) continue;
      if (seen.add(key).size > playouts || found.length === MOST_LINES) return found;
      const game = copyGame(before);
      advance(game, (line.at(-1) as Line[number]).move);
      const progress = goal.progress(ending(game, goal.last, seat));
      if (progress > 0) found.push(line);
      else if (progress >= Math.max(branch.progress, -NEAR)) open.push({ line, game, progress });
    }
    if (found.length > 0) break;
  }
  return found;
}

/** A generous guess at the most damage that a seat could deal in this turn. */
function reachOf(game: Game, seat: Seat): number {
  const actions = actionsFor(game, seat).length;
  if (game.active !== seat || (actions === 0 && !game.question)) return 0;
  const isOver = game.step === "second main" || game.step === "end step";
  const power = isOver ? 0 : sumOf(creaturesOf(game, seat), (creature) => creature.power);
  return power + 3 * Math.min(3, actions) + capacityOf(manaSources(game, seat));
}

/** Lines that win this turn, where the rules of thumb would not. */
export function winningLines(game: Game, seat: Seat, playouts: number): Line[] {
  const other = otherSeat(seat);
  if (playerAt(game, other).life > reachOf(game, seat)) return [];
  const goal: Goal = {
    last: game.turn,
    progress: (end) => (end.ending?.winner === seat ? 1 : -Math.max(0, playerAt(end, other).life)),
  };
  return linesTo(goal, game, seat, playouts);
}

/** Lines that last through the opponent's turn, where the rules of thumb would not. */
export function savingLines(game: Game, seat: Seat, playouts: number): Line[] {
  const { life } = playerAt(game, seat);
  const threat = sumOf(creaturesOf(game, otherSeat(seat)), ({ power }) => power + 1);
  if (life > threat + 5) return [];
  const goal: Goal = {
    last: game.turn + Number(game.active === seat),
    progress: (end) => (end.ending?.winner === otherSeat(seat) ? Math.min(0, playerAt(end, seat).life) : 1),
  };
  return linesTo(goal, game, seat, playouts);
}
