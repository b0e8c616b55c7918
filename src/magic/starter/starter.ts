import { BASIC_NAMES, type Card } from "../cards/card.ts";
import { nameKey, wholeNameKey } from "../cards/names.ts";
import cube from "./cube.json" with { type: "json" };

export const starterCube = cube as readonly Card[];

const byName = new Map(starterCube.map((card) => [nameKey(card.name), card]));

/** Lends a card the starter cube's facts and rating, if the cube has a card of that name. */
export function withStarterFacts(card: Card): Card {
  return card.custom ? card : { ...card, ...byName.get(nameKey(card.name)) };
}

const PLAYABLE = new Set([...byName.keys(), ...Object.values(BASIC_NAMES).map(nameKey)]);

/** Whether the rules engine has this card. It has the starter cube and the basic lands, so it need not be loaded to ask. */
export function isPlayable({ name, custom }: Card): boolean {
  return !custom && PLAYABLE.has(wholeNameKey(name));
}
