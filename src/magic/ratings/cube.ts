import { groupBy, sumOf } from "../../engine/arrays.ts";
import { type Card, isLand } from "../cards/card.ts";
import type { Features } from "./outline.ts";
import { type Curve, mean, onCurve } from "./scale.ts";

/**
 * What a cube rewards beyond the fitted score: tempo, cheap answers and the best lands. These are set,
 * not fitted, because the staples that would teach them are the cards kept back to check the model.
 */
const TEMPO: Readonly<Record<string, number>> = {
  mana: -0.5,
  "fast mana": 1,
  free: 1,
  "spell removal": 0.5,
  counterspell: 0.5,
  Planeswalker: 1,
  "land types": 1,
  tapped: -0.5,
};

/** Fewer cards than a deck tell nothing about the list that they came from. */
const FEWEST_CARDS = 40;

// Each sign of a cube, as a curve from what sets show to what cubes show.
const LOW_CURVE: Curve = [
  [2.7, 1],
  [3, 0],
];
const MANY_RARES: Curve = [
  [0.55, 0],
  [0.7, 1],
];
const STAPLES: Curve = [
  [1.35, 0],
  [1.6, 1],
];

export function tempoOf(features: Features): number {
  return sumOf(Object.entries(TEMPO), ([feature, weight]) => weight * (features.get(feature) ?? 0));
}

function isOneSet(cards: readonly Card[]): boolean {
  return [...groupBy(cards, ({ set }) => set)].some(
    ([set, printed]) => set && printed.length > cards.length / 2,
  );
}

/** Each runs from 0, as in a set, to 1. */
export interface CubeSigns {
  /** Most cubes are quicker than any set. */
  readonly speed: number;
  /** Only a cube of staples is won differently, by tempo more than by bombs. */
  readonly power: number;
}

/** Tells a cube from a set by the list itself. `cubeScores` are those of its cards with rules text. */
export function cubeSigns(cards: readonly Card[], cubeScores: readonly number[]): CubeSigns {
  if (isOneSet(cards)) return { speed: 0, power: 0 };
  const sign = (curve: Curve, values: readonly number[]): number =>
    values.length < FEWEST_CARDS ? 0 : onCurve(curve, mean(values));
  const manaValues = cards.flatMap((card) => (isLand(card) ? [] : (card.manaValue ?? [])));
  const rares = cards.flatMap(({ rarity }) => (rarity ? Number(/rare|mythic/i.test(rarity)) : []));
  return {
    speed: sign(LOW_CURVE, manaValues),
    power: Math.max(sign(MANY_RARES, rares), sign(STAPLES, cubeScores)),
  };
}
