/** Finds objects by the names that a position calls them. */
import { nameKey } from "../../cards/names.ts";
import { type Game, type GameObject, type Id, isA, objectAt } from "../core/state.ts";
import { TYPE } from "../vocabulary/types.ts";

/** A token may be written with that word after its name. */
export function keyOf(name: string): string {
  return nameKey(name.replace(/ token$/i, ""));
}

export function nameOf(object: GameObject): string {
  return isA(object, TYPE.player) ? `seat ${object.id}` : object.card.name;
}

/** By their present name or, if none has it, by a copy's printed name or one of a token's types. */
export function allNamed(game: Game, ids: readonly Id[], name: string): Id[] {
  const isIt = (other: string): boolean => keyOf(other) === keyOf(name);
  const present = ids.filter((id) => isIt(nameOf(objectAt(game, id))));
  if (present.length > 0) return present;
  return ids.filter((id) => {
    const { printed, isToken } = objectAt(game, id);
    return isIt(printed.name) || (isToken && printed.subtypes.some(isIt));
  });
}

/** For each name, the first object so named that is still free. Null if one has none. */
export function eachNamed(game: Game, ids: readonly Id[], names: readonly string[]): Id[] | null {
  const found: Id[] = [];
  for (const name of names) {
    const free = ids.filter((id) => !found.includes(id));
    const [id] = allNamed(game, free, name);
    if (id === undefined) return null;
    found.push(id);
  }
  return found;
}
