import { at, range } from "../../src/engine/arrays.ts";
import type { Card } from "../../src/magic/cards/card.ts";
import type { Model } from "../../src/magic/ratings/model.ts";
import { rateWith } from "../../src/magic/ratings/rate.ts";
import { mean } from "../../src/magic/ratings/scale.ts";
import { spearman } from "../reference/compare.ts";
import type { Data, Measured } from "./data.ts";
import { fitModel } from "./fit.ts";

const FOLDS = 5;

function withoutText({ name, type, colours, manaValue, rarity, set, custom }: Card): Card {
  return { name, type, colours, manaValue, rarity, set, custom };
}

/** Rates the whole list as the app would, with and without its text, and scores the cards that count. */
function agreement(
  model: Model,
  list: readonly Measured[],
  counts = (_index: number): boolean => true,
): number[] {
  const cards = list.map(({ card }) => card);
  const strengths = list.map(({ strength }) => strength);
  const counted = (values: readonly number[]): number[] => values.filter((_, index) => counts(index));
  return [cards, cards.map(withoutText)].map((given) =>
    spearman(counted(rateWith(model, given).map(({ rating = 0 }) => rating)), counted(strengths)),
  );
}

function line(label: string, figures: readonly number[]): string {
  return [label.padEnd(28), ...figures.map((figure) => figure.toFixed(3))].join("  ");
}

function means(rows: readonly number[][]): number[] {
  return range(2).map((column) => mean(rows.map((row) => at(row, column))));
}

/**
 * Spearman correlations on cards that the fit never saw. Only the first fold of sets and the cube's
 * even cards, in alphabetical order, are for tuning: the other figures stay honest only if nobody chases them.
 */
export function* check(data: Data): Generator<string> {
  yield `${"".padEnd(28)}  text   no text`;
  const folds: number[][][] = [];
  for (const fold of range(FOLDS)) {
    const sets = [...data.sets].filter((_, index) => index % FOLDS === fold);
    const model = fitModel(
      data,
      sets.flatMap(([, cards]) => cards),
    );
    const rows = sets.map(([, cards]) => agreement(model, cards));
    yield* sets.map(([set], index) => line(set, at(rows, index)));
    folds.push(rows);
  }
  yield line("mean of all sets", means(folds.flat()));
  yield line("  not used for tuning", means(folds.slice(1).flat()));

  const model = fitModel(data);
  // A custom card is never taken for a staple, so these figures are the model's.
  const cube = data.poweredCube
    .map(({ card, strength }) => ({ card: { ...card, custom: true }, strength }))
    .sort((a, b) => (a.card.name < b.card.name ? -1 : 1));
  yield line("powered cube", agreement(model, cube));
  yield line(
    "  not used for tuning",
    agreement(model, cube, (index) => index % 2 === 1),
  );
}
