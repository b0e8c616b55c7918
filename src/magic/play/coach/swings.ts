/** The turns that most changed who was winning, by the bots' own measure of a position. */
import type { Swing } from "../../../engine/coach.ts";
import type { Seat } from "../../../engine/game.ts";
import { listed } from "../../../engine/words.ts";
import { evaluate } from "../bots/evaluation.ts";
import { copyGame } from "../core/copy.ts";
import { type Game, isA, type LogKind, makeObject, otherSeat, playerAt, UNKNOWN } from "../core/state.ts";
import { TYPE } from "../vocabulary/types.ts";
import { counted, joined, lifeLost, losses, namesOf } from "./changes.ts";

const MOST_SWINGS = 3;
/** A smaller change, on the measure from 0 to 1, is the usual back and forth of turns. */
const NOTABLE = 0.1;

/** What a side did and suffered, naming only cards that both players saw. */
function accountOf(before: Game, after: Game, side: Seat): { did: string[]; lost: string[]; life: string[] } {
  const log = after.log?.slice(before.log?.length).filter(({ seat }) => seat === side) ?? [];
  const named = (wanted: LogKind): string[] =>
    log.filter(({ kind }) => kind === wanted).flatMap(({ objects }) => objects[0]?.name || []);
  const [cast, used] = [named("cast"), [...new Set(named("activate"))]];
  const lost = losses(before, after, side).filter((object) => !isA(object, TYPE.land));
  const fall = lifeLost(before, after, side);
  return {
    did: [
      ...(cast.length > 0 ? [`cast ${counted(cast)}`] : used.length > 0 ? [`used ${listed(used)}`] : []),
      ...(named("attack").length > 0 ? ["attacked"] : []),
    ],
    lost: lost.length > 0 ? [`lost ${namesOf(lost)}`] : [],
    life:
      fall === 0
        ? []
        : [`went ${fall > 0 ? "down" : "up"} to ${Math.max(0, playerAt(after, side).life)} life`],
  };
}

/** Empty if nothing on the table explains the change, which was then the luck of a draw. */
function storyOf(before: Game, after: Game, names: readonly string[], gainer: Seat): string {
  const sides = [before.active, otherSeat(before.active)].map((side) => ({
    side,
    ...accountOf(before, after, side),
  }));
  if (sides.every(({ side, did, lost }) => (side === gainer ? did : lost).length === 0)) return "";
  return sides
    .map(({ side, did, lost, life }) => ({ side, told: joined([...did, ...lost, ...life]) }))
    .flatMap(({ side, told }) => (told ? `${names[side]} ${told}.` : []))
    .join(" ");
}

/** A hand counts by its size alone, so that the choice of turns betrays no card to a player who will meet that deck again. */
function withHandsHidden(game: Game): Game {
  const copy = copyGame(game);
  for (const [seat, { hand }] of copy.players.entries())
    for (const id of hand) copy.objects[id] = makeObject(id, UNKNOWN, seat, "hand");
  return copy;
}

/** `positions` is the game at each decision, and may be one object that changes. */
export function swings(positions: Iterable<Game>, names: readonly string[]): Swing[] {
  const starts: Game[] = [];
  for (const game of positions) {
    // Conceding swings nothing: the game was already lost.
    const isStart = game.ending ? game.ending.cause === "life" : game.turn > (starts.at(-1)?.turn ?? 0);
    if (isStart) starts.push(withHandsHidden(game));
  }
  return starts
    .flatMap((before, place) => {
      const after = starts[place + 1];
      if (!after) return [];
      const change = evaluate(after, 0, 0) - evaluate(before, 0, 0);
      const story = storyOf(before, after, names, change > 0 ? 0 : 1);
      return story && Math.abs(change) >= NOTABLE ? { turn: before.turn, change, story } : [];
    })
    .sort((a, b) => Math.abs(b.change) - Math.abs(a.change))
    .slice(0, MOST_SWINGS)
    .sort((a, b) => a.turn - b.turn)
    .map(({ turn, change, story }) => ({ turn, seat: change > 0 ? 0 : 1, story }));
}
