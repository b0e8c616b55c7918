/** The turns that most changed who was winning, by the bots' own measure of a position. */
import type { Swing } from "../../../engine/coach.ts";
import type { Seat } from "../../../engine/game.ts";
import { listed } from "../../../engine/words.ts";
import { evaluate } from "../bots/evaluation.ts";
import { copyGame } from "../core/copy.ts";
import {
  type Game,
  type GameObject,
  isA,
  type LogEntry,
  type LogKind,
  makeObject,
  otherSeat,
  playerAt,
  UNKNOWN,
} from "../core/state.ts";
import { TYPE } from "../vocabulary/types.ts";
import { counted, isLand, joined, lifeLost, losses, namesOf, withArticle } from "./changes.ts";

const MOST_SWINGS = 3;
/** A smaller change, on the measure from 0 to 1, is the usual back and forth of turns. The largest needs only half. */
const NOTABLE = 0.1;

interface Account {
  readonly plays: readonly string[];
  readonly losses: readonly string[];
  readonly life: readonly string[];
}

const clause = (verb: string, things: string): string[] => (things ? [`${verb} ${things}`] : []);

/** What a side did and suffered. The log names only cards that both players saw. A copy of a spell was not cast. */
function accountOf(before: Game, after: Game, side: Seat): Account {
  const log = after.log?.slice(before.log?.length).filter(({ seat }) => seat === side) ?? [];
  const objectsOf = (wanted: LogKind): LogEntry["objects"][] =>
    log.filter(({ kind, detail }) => kind === wanted && detail !== "copy").map(({ objects }) => objects);
  const firstNames = (kind: LogKind): string[] => objectsOf(kind).flatMap(([first]) => first?.name || []);
  const allNames = (kind: LogKind): string[] => objectsOf(kind).flatMap((all) => all.map(({ name }) => name));
  const [used, attackers] = [[...new Set(firstNames("activate"))], allNames("attack")];
  const isSpent = (object: GameObject): boolean =>
    !isA(object, TYPE.creature | TYPE.planeswalker) && used.includes(object.card.name);
  const spells = objectsOf("cast").map(([spell, target], _, { length }) => {
    const aim = length > 1 ? ` (on ${target?.name})` : ` on ${target?.name}`;
    return `${spell?.name}${target?.name ? aim : ""}`;
  });
  const fall = lifeLost(before, after, side);
  const left = Math.max(0, playerAt(after, side).life);
  return {
    plays: [
      ...clause("cast", listed(spells)),
      ...clause("used", listed(used.filter((name) => !firstNames("cast").includes(name)))),
      ...clause("made", counted(allNames("token").map(withArticle))),
      ...clause("attacked with", attackers.length > 2 ? `${attackers.length} creatures` : counted(attackers)),
    ],
    losses: clause(
      "lost",
      namesOf(losses(before, after, side).filter((object) => !isLand(object) && !isSpent(object))),
    ),
    life: fall === 0 ? [] : [`${fall > 0 ? "fell" : "rose"} to ${left} life`],
  };
}

/** Empty if nothing on the table explains the change, which was then the luck of a draw. */
function storyOf(before: Game, after: Game, names: readonly string[], gainer: Seat): string {
  const sides = [before.active, otherSeat(before.active)].map((side) => ({
    side,
    ...accountOf(before, after, side),
  }));
  if (sides.every(({ side, plays, losses }) => (side === gainer ? plays : losses).length === 0)) return "";
  return sides
    .map(({ side, plays, losses, life }) => ({ side, told: joined([...plays, ...losses, ...life]) }))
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

function sizeOf({ odds: [before, after] }: Required<Swing>): number {
  return after - before;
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
      const [from, to] = [evaluate(before, 0, 0), evaluate(after, 0, 0)];
      const seat = to > from ? 0 : 1;
      const odds = seat === 0 ? ([from, to] as const) : ([1 - from, 1 - to] as const);
      const story = storyOf(before, after, names, seat);
      return story ? { turn: before.turn, seat, odds, story } : [];
    })
    .sort((a, b) => sizeOf(b) - sizeOf(a))
    .filter((swing, rank) => sizeOf(swing) >= (rank === 0 ? NOTABLE / 2 : NOTABLE))
    .slice(0, MOST_SWINGS)
    .sort((a, b) => a.turn - b.turn);
}
