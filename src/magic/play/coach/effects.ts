/** Says what a move achieves by trying it on the engine, so that no card needs words of its own. */
import { groupBy } from "../../../engine/arrays.ts";
import { QuickChance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import { count, listed } from "../../../engine/words.ts";
import { casualMove } from "../bots/casual.ts";
import { guessGame } from "../bots/guess.ts";
import { apply, type Move, PASS } from "../core/moves.ts";
import { toAct } from "../core/run.ts";
import {
  type Game,
  type GameObject,
  has,
  isA,
  isPresent,
  objectAt,
  objectsAt,
  otherSeat,
  playerAt,
  type Step,
} from "../core/state.ts";
import type { Knowledge } from "../knowledge.ts";
import { KEYWORD, namesIn, TYPE } from "../vocabulary/types.ts";
import { arrivals, counted, joined, lifeLost, losses, withStats } from "./changes.ts";

export const WINS = "wins the game";
/** A clause that tells against the move. */
const PRICE = /^(costs|shrinks your)/;
const MOST_CLAUSES = 3;
const FIGHTING: readonly Step[] = ["declare attackers", "declare blockers", "first-strike damage"];
const REMOVALS: Readonly<Record<string, string>> = {
  exile: "exiles",
  hand: "bounces",
  library: "gets rid of",
};

/** The seat's position, in which the opponent's unknown cards are blank and its own library is shuffled. */
export function imagined(known: Knowledge, seed = 0): Game {
  const game = guessGame(known, new QuickChance(seed), false);
  game.log = [];
  // Stopping the opponent keeps the game from running on. An action that is half answered must be run again as it was.
  if (!game.question || ["attack", "block", "cast"].includes(game.question.kind))
    Object.assign(playerAt(game, otherSeat(known.seat)), { stopsAlways: true, passes: "no" });
  return game;
}

/** The game once the move, the stack and any combat have run their course, with nobody responding. */
export function settled(known: Knowledge, move: Move, seed = 0, fights = true): Game {
  const game = imagined(known, seed);
  const { turn } = game;
  apply(game, move);
  for (let seat = toAct(game); seat !== null && game.turn === turn; seat = toAct(game)) {
    const { question, stack, plannedAttack, step } = game;
    const isBusy = question || stack.length > 0 || (fights && (plannedAttack || FIGHTING.includes(step)));
    if (!isBusy || question?.kind === "attack" || (!fights && question?.kind === "block")) break;
    apply(game, question ? casualMove(game, seat) : PASS);
  }
  return game;
}

function without(objects: readonly GameObject[], others: readonly GameObject[]): GameObject[] {
  return objects.filter(({ id }) => others.every((other) => other.id !== id));
}

/** What becomes of the creatures and other permanents: kills, trades, rescues and prices. */
function casualties(before: Game, after: Game, otherwise: Game, seat: Seat): (string | false)[] {
  const extra = (side: Seat, one: Game, other: Game): GameObject[] =>
    without(losses(before, one, side), losses(before, other, side));
  const [lost, saved] = [extra(seat, after, otherwise), extra(seat, otherwise, after)];
  const removed = groupBy(extra(otherSeat(seat), after, otherwise), (object) => {
    const zone = after.objects[objectAt(after, object.id).next]?.zone ?? "";
    return REMOVALS[zone] ?? (isA(object, TYPE.creature | TYPE.planeswalker) ? "kills" : "destroys");
  });
  const isTrade = lost.some((object) => isA(object, TYPE.creature)) && removed.has("kills");
  return [
    ...[...removed].map(
      ([verb, objects]) =>
        `${isTrade && verb === "kills" ? `trades your ${withStats(lost)} for` : verb} their ${withStats(objects)}`,
    ),
    saved.length > 0 && `saves your ${withStats(saved)}`,
    lost.length > 0 && !isTrade && `costs your ${withStats(lost)}`,
  ];
}

/** What becomes of a permanent that stays. */
function alteration(was: GameObject, now: GameObject, gainsAura: boolean, seat: Seat): string | false {
  const isOwn = was.controller === seat;
  const name = `${isOwn ? "your" : "their"} ${withStats([was])}`;
  if (now.controller !== was.controller) return !isOwn && `takes ${name}`;
  if (!isA(now, TYPE.creature)) return false;
  const growth = isA(was, TYPE.creature) ? now.power + now.toughness - was.power - was.toughness : 1;
  if (growth !== 0)
    return `${growth > 0 ? "makes" : "shrinks"} ${name} ${growth > 0 ? "" : "to "}${bodyOf(now)}`;
  if (isOwn) {
    const gained = namesIn(KEYWORD, now.keywords & ~was.keywords);
    return gained.length > 0 && `gives ${name} ${listed(gained)}`;
  }
  if (gainsAura || (now.rules & ~was.rules) !== 0) return `hobbles ${name}`;
  return now.tapped && !was.tapped && `taps ${name}`;
}

function bodyOf({ power, toughness }: GameObject): string {
  return `${[8, 11, 18].includes(power) ? "an" : "a"} ${power}/${toughness}`;
}

/** "a 3/3 flyer and 2 × 1/1". */
function newcomers(objects: readonly GameObject[]): string {
  const kinds = objects.map((object) =>
    isA(object, TYPE.creature)
      ? `${bodyOf(object)}${has(object, KEYWORD.flying) ? " flyer" : ""}`
      : "a planeswalker",
  );
  return counted(kinds).replaceAll(/× an? /g, "× ");
}

function gains(before: Game, after: Game, otherwise: Game, seat: Seat): (string | false)[] {
  const other = otherSeat(seat);
  const added = arrivals(before, after, seat).slice(arrivals(before, otherwise, seat).length);
  const bodies = added.filter((object) => isA(object, TYPE.creature | TYPE.planeswalker));
  const altered = objectsAt(otherwise, otherwise.battlefield)
    .filter(
      ({ id }) => !otherwise.ending && before.battlefield.includes(id) && isPresent(objectAt(after, id)),
    )
    .map((was) =>
      alteration(
        was,
        objectAt(after, was.id),
        added.some(({ attachedTo }) => attachedTo === was.id),
        seat,
      ),
    )
    .filter((clause) => clause !== false);
  const fresh = (game: Game): number =>
    playerAt(game, seat).hand.filter((id) => !playerAt(before, seat).hand.includes(id)).length;
  const cards = after.turn === before.turn && before.step !== "upkeep" ? fresh(after) - fresh(otherwise) : 0;
  const stripped = playerAt(otherwise, other).hand.filter(
    (id) => playerAt(before, other).hand.includes(id) && !playerAt(after, other).hand.includes(id),
  );
  return [
    bodies.length > 0 && `adds ${newcomers(bodies)} to your side`,
    ...(altered.length > 2 ? [`changes ${count(altered.length, "creature")} in your favour`] : altered),
    added.some((object) => object.abilities.mana.length > 0) && "gives you another source of mana",
    cards > 0 && `puts ${cards > 1 ? "extra cards" : "a card"} in your hand`,
    stripped.length > 0 && `takes ${count(stripped.length, "card")} from their hand`,
  ];
}

function clausesFor(known: Knowledge, move: Move, instead: Move | null, seed: number): string[] {
  const { seat } = known;
  const before = imagined(known, seed);
  const after = settled(known, move, seed, instead !== null || move.kind === "attack");
  const otherwise = instead ? settled(known, instead, seed) : before;
  if (after.ending?.winner === seat && otherwise.ending?.winner !== seat) return [WINS];
  const countered = objectsAt(before, before.stack).filter(({ id }) =>
    after.log?.some(({ kind, objects }) => kind === "counter" && objects[1]?.id === id),
  );
  const [dealt, taken] = [lifeLost(otherwise, after, otherSeat(seat)), lifeLost(otherwise, after, seat)];
  const isSpared = taken < 0 && lifeLost(before, otherwise, seat) >= -taken;
  const clauses = [
    otherwise.ending?.winner === otherSeat(seat) && !after.ending && "keeps you alive",
    countered.length > 0 && `counters ${withStats(countered)}`,
    ...casualties(before, after, otherwise, seat),
    dealt > 0 && `takes them down to ${playerAt(after, otherSeat(seat)).life} life`,
    taken < 0 && (isSpared ? `spares you ${-taken} damage` : `gains you ${-taken} life`),
    ...gains(before, after, otherwise, seat),
    taken > 0 && `costs ${taken} life`,
  ];
  return clauses.filter((clause) => clause !== false);
}

/**
 * What a move does that `instead` would not, such as "kills their 4/4 Serra Angel". Empty if it has no plain gain.
 * It is tried on three shuffles, and only what holds in all is said, so that no draw is promised.
 */
export function effectsOf(known: Knowledge, move: Move, instead: Move | null): string {
  const [first = [], ...others] = [1, 2, 3].map((seed) => clausesFor(known, move, instead, seed));
  const sure = first.filter((clause) => others.every((other) => other.includes(clause)));
  const prices = sure.filter((clause) => PRICE.test(clause));
  const good = joined(sure.filter((clause) => !prices.includes(clause)).slice(0, MOST_CLAUSES));
  return good && prices.length > 0
    ? `${good}, though it ${listed(prices).replace(" and costs", " and")}`
    : good;
}
