import { BASIC_NAMES, COLOURS } from "../../cards/card.ts";
import { nameKey } from "../../cards/names.ts";
import { starterCube } from "../../starter/starter.ts";
import { define, type Line, mana } from "../vocabulary/abilities.ts";
import type { Card } from "../vocabulary/types.ts";
import { BLACK } from "./black.ts";
import { BLUE } from "./blue.ts";
import { COLOURLESS } from "./colourless.ts";
import { GREEN } from "./green.ts";
import { LANDS } from "./lands.ts";
import { MULTICOLOUR } from "./multicolour.ts";
import { RED } from "./red.ts";
import { WHITE } from "./white.ts";

const RULES_TEXTS: Readonly<Record<string, Line>> = {
  ...WHITE,
  ...BLUE,
  ...BLACK,
  ...RED,
  ...GREEN,
  ...MULTICOLOUR,
  ...COLOURLESS,
  ...LANDS,
};

/** A card's cost, types and stats come from the starter cube, and its abilities from the files beside this one. */
export const CUBE_CARDS: readonly Card[] = starterCube.flatMap((printed) => {
  const lines = RULES_TEXTS[printed.name];
  return lines ? define(printed, lines) : [];
});

export const BASIC_LANDS: readonly Card[] = COLOURS.map((colour) =>
  define({ name: BASIC_NAMES[colour], type: `Basic Land — ${BASIC_NAMES[colour]}` }, mana(colour)),
);

const byName = new Map([...CUBE_CARDS, ...BASIC_LANDS].map((card) => [nameKey(card.name), card]));

/** Undefined for a card that cannot be played here. */
export function findCard(name: string): Card | undefined {
  return byName.get(nameKey(name));
}

export function cardNamed(name: string): Card {
  const card = findCard(name);
  if (!card) throw new Error(`${name} cannot be played here.`);
  return card;
}
