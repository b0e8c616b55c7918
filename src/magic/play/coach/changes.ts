/** What differs between two positions, and the words for it, as one seat would say them. */
import { groupBy } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { listed } from "../../../engine/words.ts";
import { type Game, type GameObject, isA, isPresent, objectAt, objectsAt, playerAt } from "../core/state.ts";
import { TYPE } from "../vocabulary/types.ts";

/** "Shock" or "2 × Soldier". */
export function counted(names: readonly string[]): string {
  return listed(
    [...groupBy(names, (name) => name)].map(([name, all]) =>
      all.length > 1 ? `${all.length} × ${name}` : name,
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

export function permanentsOf(game: Game, seat: Seat): GameObject[] {
  return objectsAt(game, game.battlefield).filter(({ controller }) => controller === seat);
}

/** A seat's permanents that are new. */
export function arrivals(before: Game, after: Game, seat: Seat): GameObject[] {
  return permanentsOf(after, seat).filter(({ id }) => !before.battlefield.includes(id));
}

/** A seat's permanents that have left, as they were. One that came straight back is not lost. */
export function losses(before: Game, after: Game, seat: Seat): GameObject[] {
  const back = arrivals(before, after, seat).filter((object) => !object.isToken && !isA(object, TYPE.land));
  return permanentsOf(before, seat).filter(
    ({ id, printed }) =>
      !isPresent(objectAt(after, id)) && !back.some((object) => object.printed === printed),
  );
}

export function lifeLost(before: Game, after: Game, seat: Seat): number {
  return playerAt(before, seat).life - playerAt(after, seat).life;
}
