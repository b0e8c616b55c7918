/** What differs between two positions, and the words for it, as one seat would say them. */
import { groupBy } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { listed } from "../../../engine/words.ts";
import {
  type Game,
  type GameObject,
  type Id,
  isA,
  isPresent,
  objectAt,
  objectsAt,
  permanentsOf,
  playerAt,
} from "../core/state.ts";
import { TYPE } from "../vocabulary/types.ts";

const NUMBERS = ["two", "three", "four", "five", "six", "seven", "eight", "nine"];

/** Only tokens and basic lands come in copies, and their names are plain nouns. */
function plural(name: string): string {
  return name.endsWith("s") ? name : `${name.replace(/lf$/, "lve")}s`;
}

/** "a Beast", "an 8/8". */
export function withArticle(noun: string): string {
  return `${/^([AEIOU]|(8|11|18)\/)/.test(noun) ? "an" : "a"} ${noun}`;
}

/** "Shock and two Soldiers". */
export function counted(names: readonly string[]): string {
  return listed(
    [...groupBy(names, (name) => name)].map(([name, { length }]) =>
      length > 1 ? `${NUMBERS[length - 2] ?? length} ${plural(name.replace(/^an? /, ""))}` : name,
    ),
  );
}

/** Clauses that hold lists of their own are parted by commas. */
export function joined(clauses: readonly string[]): string {
  const isNested = clauses.length > 1 && clauses.some((clause) => clause.includes(" and "));
  return isNested ? `${clauses.slice(0, -1).join(", ")}, and ${clauses.at(-1)}` : listed(clauses);
}

export function namesOf(objects: readonly GameObject[]): string {
  return counted(objects.map(({ card }) => card.name));
}

/** "4/4 Serra Angel and Mind Stone". */
export function withStats(objects: readonly GameObject[]): string {
  return counted(
    objects.map((object) => {
      const { power, toughness, card, zone } = object;
      return zone === "battlefield" && isA(object, TYPE.creature)
        ? `${power}/${toughness} ${card.name}`
        : card.name;
    }),
  );
}

/** "your Shock and their two Soldiers", as `seat` would say it. */
export function targetsIn(game: Game, seat: Seat, ids: readonly Id[]): string {
  const sides = groupBy(objectsAt(game, ids), ({ id, controller }) => {
    if (isA(objectAt(game, id), TYPE.player)) return id === seat ? "yourself" : "your opponent";
    return controller === seat ? "your" : "their";
  });
  return listed([...sides].map(([side, objects]) => `${side} ${namesOf(objects)}`.trimEnd()));
}

export const isLand = (object: GameObject): boolean => isA(object, TYPE.land);

export function handOf(game: Game, seat: Seat): GameObject[] {
  return objectsAt(game, playerAt(game, seat).hand);
}

/** A seat's permanents that are new. */
export function arrivals(before: Game, after: Game, seat: Seat): GameObject[] {
  return permanentsOf(after, seat).filter(({ id }) => !before.battlefield.includes(id));
}

/** A seat's permanents that have left, as they were. One that came straight back is not lost. */
export function losses(before: Game, after: Game, seat: Seat): GameObject[] {
  const back = arrivals(before, after, seat).filter((object) => !object.isToken && !isLand(object));
  return permanentsOf(before, seat).filter(
    ({ id, printed }) =>
      !isPresent(objectAt(after, id)) && !back.some((object) => object.printed === printed),
  );
}

export function lifeLost(before: Game, after: Game, seat: Seat): number {
  return playerAt(before, seat).life - playerAt(after, seat).life;
}
