/** Plays a move out on the engine, from what one seat knows. */
import { QuickChance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import { answersTo } from "../bots/answers.ts";
import { casualMove } from "../bots/casual.ts";
import { guessGame } from "../bots/guess.ts";
import { leastAttack } from "../core/combat.ts";
import { copyGame } from "../core/copy.ts";
import { apply, type Move, PASS } from "../core/moves.ts";
import { toAct } from "../core/run.ts";
import { type Game, otherSeat, playerAt, type Step } from "../core/state.ts";
import type { Knowledge } from "../knowledge.ts";

const FIGHTING: readonly Step[] = ["declare attackers", "declare blockers", "first-strike damage"];
const BLOCKS_TRIED = 12;

/** The seat's position, in which the opponent's unknown cards are blank and its own library is shuffled. */
export function imagined(known: Knowledge, seed = 0): Game {
  const game = guessGame(known, new QuickChance(seed), false);
  game.log = [];
  // Stopping the opponent keeps the game from running on. An action that is half answered must be run again as it was.
  if (!game.question || ["attack", "block", "cast"].includes(game.question.kind))
    Object.assign(playerAt(game, otherSeat(known.seat)), { stopsAlways: true, passes: "no" });
  return game;
}

/** The quick policy's answer. It can overlook the one block that survives, and a hint must not count on that. */
function likelyAnswer(game: Game, seat: Seat): Move {
  const blocks = game.question?.kind === "block" ? answersTo(game, game.question, BLOCKS_TRIED) : [];
  return blocks.find((block) => !playedOut(copyGame(game), block, true).ending) ?? casualMove(game, seat);
}

/** The game once the move, the stack and any combat have run their course, with nobody responding. */
export function settled(known: Knowledge, move: Move, seed = 0, fights = true): Game {
  return playedOut(imagined(known, seed), move, fights);
}

function playedOut(game: Game, move: Move, fights: boolean): Game {
  const { turn } = game;
  apply(game, move);
  for (let seat = toAct(game); seat !== null && game.turn === turn; seat = toAct(game)) {
    const { question, stack, plannedAttack, step } = game;
    const isBusy = question || stack.length > 0 || (fights && (plannedAttack || FIGHTING.includes(step)));
    if (!isBusy || question?.kind === "attack" || (!fights && question?.kind === "block")) break;
    apply(game, question ? likelyAnswer(game, seat) : PASS);
  }
  return game;
}

/** The game once the turn has ended with no more plays, to tell what lasts. */
export function afterTurn(from: Game): Game {
  const game = copyGame(from);
  for (let seat = toAct(game); seat !== null && game.turn === from.turn; seat = toAct(game)) {
    if (game.question?.kind === "attack") apply(game, { kind: "attack", ...leastAttack(game) });
    else apply(game, game.question ? casualMove(game, seat) : PASS);
  }
  return game;
}
