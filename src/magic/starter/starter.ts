import type { Card } from "../cards/card.ts";
import { nameKey } from "../cards/names.ts";
import cube from "./cube.json" with { type: "json" };

export const starterCube = cube as readonly Card[];

const byName = new Map(starterCube.map((card) => [nameKey(card.name), card]));

/** Lends a card the starter cube's facts and rating, if the cube has a card of that name. */
export function withStarterFacts(card: Card): Card {
  return card.custom ? card : { ...card, ...byName.get(nameKey(card.name)) };
}
