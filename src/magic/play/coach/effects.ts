/** Says what a move achieves by trying it on the engine, so that no card needs words of its own. */
import { groupBy } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { count, listed } from "../../../engine/words.ts";
import type { Move } from "../core/moves.ts";
import {
  countersOf,
  type Game,
  type GameObject,
  isA,
  isPresent,
  objectAt,
  objectsAt,
  otherSeat,
  permanentsOf,
  playerAt,
} from "../core/state.ts";
import type { Knowledge } from "../knowledge.ts";
import { KEYWORD, namesIn, RULE, TYPE } from "../vocabulary/types.ts";
import {
  arrivals,
  counted,
  isLand,
  joined,
  lifeLost,
  losses,
  namesOf,
  withArticle,
  withStats,
} from "./changes.ts";
import { afterTurn, imagined, settled } from "./trial.ts";

const WINS = "wins the game, unless they have an answer";
/** A clause that tells against the move. */
const PRICE = /^(costs|shrinks your|returns your)/;
const MOST_CLAUSES = 3;
const SHUFFLES = [1, 2, 3];
const REMOVALS: Readonly<Record<string, string>> = {
  exile: "exiles",
  hand: "bounces",
  library: "gets rid of",
};
/** These say how a card is cast, or what it cannot do. */
const UNTOLD_KEYWORDS = KEYWORD.flash | KEYWORD.convoke | KEYWORD.delve | KEYWORD.exert | KEYWORD.defender;
const STOPPED = {
  "can't attack": "attacking",
  "can't block": "blocking",
  "doesn't untap": "untapping",
} as const;

/** One shuffle's positions: before the move, after it, once that turn is over, and after its alternative. */
interface Trial {
  readonly seat: Seat;
  readonly move: Move;
  readonly before: Game;
  readonly after: Game;
  readonly later: Game;
  readonly otherwise: Game;
}

type Clause = string | false;

function zoneAfter(game: Game, { id }: GameObject): string {
  return game.objects[objectAt(game, id).next]?.zone ?? "";
}

/** The permanents that a side loses in one line of play and not in the other. */
function extraLosses(before: Game, side: Seat, one: Game, other: Game): GameObject[] {
  const anyway = losses(before, other, side);
  return losses(before, one, side).filter((object) => !anyway.includes(object));
}

/** What becomes of the creatures and other permanents: kills, trades, rescues and prices. */
function casualties({ seat, move, before, after, otherwise }: Trial): Clause[] {
  // A Clue or a fetch land is there to be used up, so that is no price.
  const isUsedUp = (object: GameObject): boolean =>
    "object" in move &&
    !isA(object, TYPE.creature) &&
    (object.id === move.object || object.abilities.mana.some(({ cost }) => cost.self));
  const gone = extraLosses(before, seat, after, otherwise).filter((object) => !isUsedUp(object));
  const returned = gone.filter((object) => zoneAfter(after, object) === "hand");
  const lost = gone.filter((object) => !returned.includes(object));
  const saved = extraLosses(before, seat, otherwise, after);
  const removed = groupBy(
    extraLosses(before, otherSeat(seat), after, otherwise),
    (object) =>
      REMOVALS[zoneAfter(after, object)] ??
      (isA(object, TYPE.creature | TYPE.planeswalker) ? "kills" : "destroys"),
  );
  const isTrade = lost.some((object) => isA(object, TYPE.creature)) && removed.has("kills");
  return [
    ...[...removed].map(
      ([verb, objects]) =>
        `${isTrade && verb === "kills" ? `trades your ${withStats(lost)} for` : verb} their ${withStats(objects)}`,
    ),
    saved.length > 0 && `saves your ${withStats(saved)}`,
    lost.length > 0 && !isTrade && `costs your ${withStats(lost)}`,
    returned.length > 0 && `returns your ${withStats(returned)} to your hand`,
  ];
}

function bodyOf({ power, toughness }: GameObject): string {
  return withArticle(`${power}/${toughness}`);
}

function harmTo(was: GameObject, now: GameObject, name: string, gainsAura: boolean): Clause {
  const loyalty = countersOf(now, "loyalty");
  const rules = namesIn(RULE, now.rules & ~was.rules);
  const stopped = Object.entries(STOPPED).filter(([rule]) => rules.some((given) => given === rule));
  if (loyalty < countersOf(was, "loyalty")) return `takes ${name} down to ${loyalty} loyalty`;
  if (stopped.length > 0) return `stops ${name} ${stopped.map(([, doing]) => doing).join(" or ")}`;
  if (gainsAura || rules.length > 0) return `shuts down ${name}`;
  if (now.isFrozen && !was.isFrozen) return `keeps ${name} tapped through their next turn`;
  // They tap lands to pay for things, which is none of the move's doing.
  return now.tapped && !was.tapped && !isLand(now) && `taps ${name}`;
}

/** What becomes of a permanent that stays. */
function alteration(
  { seat, before, after, later }: Trial,
  was: GameObject,
  added: readonly GameObject[],
): Clause {
  const [now, then] = [objectAt(after, was.id), objectAt(later, was.id)];
  const isOwn = was.controller === seat;
  const name = `${isOwn ? "your" : "their"} ${withStats([was])}`;
  const lasts = (["controller", "types", "power", "toughness", "keywords", "rules"] as const).every(
    (key) => now[key] === then[key],
  );
  const until = lasts ? "" : " for this turn";
  if (now.controller !== was.controller) return !isOwn && `takes control of ${name}${until}`;
  const gained = listed(namesIn(KEYWORD, now.keywords & ~was.keywords));
  const growth = now.power + now.toughness - was.power - was.toughness;
  if (isA(now, TYPE.creature) && (growth > 0 || !isA(was, TYPE.creature)))
    return isOwn && `makes ${name} ${bodyOf(now)}${gained && ` with ${gained}`}${until}`;
  // Growth that is merely forgone is no shrinking.
  if (isA(now, TYPE.creature) && growth < 0)
    return bodyOf(now) !== bodyOf(objectAt(before, was.id)) && `shrinks ${name} to ${bodyOf(now)}${until}`;
  if (!isOwn) {
    const harm = harmTo(
      was,
      now,
      name,
      added.some(({ attachedTo }) => attachedTo === was.id),
    );
    return harm && `${harm}${until}`;
  }
  if (now.rules & ~was.rules & RULE["can't be blocked"]) return `makes ${name} unblockable${until}`;
  return gained !== "" && `gives ${name} ${gained}${until}`;
}

/** The first ability that a permanent may use, by its label. Empty if it has none. */
export function abilityOf({ abilities }: GameObject): string {
  const usable = abilities.activated.find(({ zone }) => zone === "battlefield");
  return usable ? `the ability “${usable.script.label}”` : "";
}

/** "a 3/2 with haste", or "two 1/1s with flying". */
function newcomers(objects: readonly GameObject[], later: Game): string {
  const kinds = groupBy(objects, (object) => {
    const features = listed(
      [...namesIn(KEYWORD, object.keywords & ~UNTOLD_KEYWORDS), abilityOf(object)].filter(Boolean),
    );
    return `${features && ` with ${features}`}${isPresent(objectAt(later, object.id)) ? "" : " for this turn"}`;
  });
  const nameOf = (object: GameObject): string =>
    isA(object, TYPE.creature) ? bodyOf(object) : "a planeswalker";
  return joined([...kinds].map(([features, alike]) => `${counted(alike.map(nameOf))}${features}`));
}

/** Whether it adds to the mana of every turn, as a filter does not. */
function makesMana({ abilities }: GameObject): boolean {
  return abilities.mana.some(({ cost, amount }) => !cost.self && amount > cost.mana.generic);
}

function manaGain({ seat, before, after }: Trial, added: readonly GameObject[]): Clause {
  const more = added.filter(makesMana).length - losses(before, after, seat).filter(isLand).length;
  if (more > 0) return "speeds up your mana";
  return added.some(({ abilities }) => abilities.mana.length > 0) && "helps you find your colours";
}

function cardGain({ seat, before, after, otherwise }: Trial): Clause {
  const held = playerAt(before, seat).hand;
  const fresh = (game: Game): number =>
    playerAt(game, seat).hand.filter(
      (id) => !held.includes(id) && !before.battlefield.some((left) => objectAt(game, left).next === id),
    ).length;
  // The turn's own draw is none of the move's doing.
  const cards = after.turn === before.turn && before.step !== "upkeep" ? fresh(after) - fresh(otherwise) : 0;
  return cards > 0 && `puts ${cards > 1 ? "extra cards" : "a card"} in your hand`;
}

function gains(trial: Trial): Clause[] {
  const { seat, before, after, later, otherwise } = trial;
  const other = otherSeat(seat);
  const known = permanentsOf(before, seat).filter((object) => !object.isToken && !isLand(object));
  // One that left and came straight back is nothing new.
  const newIn = (game: Game): GameObject[] =>
    arrivals(before, game, seat).filter(({ printed }) => known.every((old) => old.printed !== printed));
  const added = newIn(after).slice(newIn(otherwise).length);
  const untapped = permanentsOf(after, seat).filter(
    ({ id, tapped }) => !tapped && before.objects[id]?.tapped,
  );
  const bodies = added.filter((object) => isA(object, TYPE.creature | TYPE.planeswalker));
  const altered = objectsAt(otherwise, otherwise.ending ? [] : otherwise.battlefield)
    .filter(({ id }) => before.battlefield.includes(id) && isPresent(objectAt(after, id)))
    .map((was) => alteration(trial, was, added))
    .filter((clause) => clause !== false);
  const [prices, good] = [true, false].map((isPrice) =>
    altered.filter((clause) => PRICE.test(clause) === isPrice),
  ) as [string[], string[]];
  const stripped = playerAt(otherwise, other).hand.filter(
    (id) => playerAt(before, other).hand.includes(id) && !playerAt(after, other).hand.includes(id),
  );
  return [
    bodies.length > 0 && `gives you ${newcomers(bodies, later)}`,
    ...(good.length > 2 ? [`changes ${count(good.length, "creature")} in your favour`] : good),
    ...prices,
    manaGain(trial, added),
    after.turn === before.turn && untapped.length > 0 && `untaps your ${namesOf(untapped)}`,
    cardGain(trial),
    stripped.length > 0 && `takes ${count(stripped.length, "card")} from their hand`,
  ];
}

function clausesFor(trial: Trial): string[] {
  const { seat, before, after, otherwise } = trial;
  const other = otherSeat(seat);
  if (after.ending?.winner === seat && otherwise.ending?.winner !== seat) return [WINS];
  const countered = objectsAt(before, before.stack).filter(({ id }) =>
    after.log?.some(({ kind, objects }) => kind === "counter" && objects[1]?.id === id),
  );
  const [dealt, taken] = [lifeLost(otherwise, after, other), lifeLost(otherwise, after, seat)];
  const isSpared = taken < 0 && lifeLost(before, otherwise, seat) >= -taken;
  const isRescue = otherwise.ending?.winner === other && !after.ending;
  const clauses = [
    isRescue && `keeps you alive at ${playerAt(after, seat).life} life`,
    countered.length > 0 && `counters their ${withStats(countered)}`,
    // A game that ends settles nothing more, so there is nothing to compare with.
    ...casualties(isRescue ? { ...trial, otherwise: before } : trial),
    dealt > 0 && `takes them down to ${playerAt(after, other).life} life`,
    ...gains(trial),
    taken < 0 && !isRescue && (isSpared ? `spares you ${-taken} damage` : `gains you ${-taken} life`),
    taken > 0 && `costs ${taken} life`,
  ];
  return clauses.filter((clause) => clause !== false);
}

function inWords(clauses: readonly string[]): string {
  const prices = clauses.filter((clause) => PRICE.test(clause));
  const good = joined(clauses.filter((clause) => !prices.includes(clause)).slice(0, MOST_CLAUSES));
  const costs = prices.flatMap((clause) => /^costs (.*)/.exec(clause)?.[1] ?? []);
  const bad = [
    ...prices.filter((clause) => !clause.startsWith("costs")),
    ...(costs.length > 0 ? [`costs ${listed(costs)}`] : []),
  ];
  return good && bad.length > 0 ? `${good}, though it ${joined(bad)}` : good;
}

/**
 * What a move does that `instead` would not, such as "it kills their 4/4 Serra Angel". Empty if it has no plain gain.
 * It is tried on several shuffles, and what does not hold in all is put down to luck, so that no draw is promised.
 * With `about`, only what mentions it is said.
 */
export function effectsOf(known: Knowledge, move: Move, instead: Move | null, about = ""): string {
  const fights = instead !== null || move.kind === "attack" || move.kind === "pass";
  const trials = SHUFFLES.map((seed) => {
    const [before, after] = [imagined(known, seed), settled(known, move, seed, fights)];
    const otherwise = instead ? settled(known, instead, seed) : before;
    return clausesFor({ seat: known.seat, move, before, after, later: afterTurn(after), otherwise }).filter(
      (clause) => clause === WINS || clause.includes(about),
    );
  });
  const sure = inWords(trials[0]?.filter((clause) => trials.every((each) => each.includes(clause))) ?? []);
  const lucky = trials.map(inWords).find(Boolean);
  return sure ? `it ${sure}` : lucky ? `with luck it ${lucky}` : "";
}
