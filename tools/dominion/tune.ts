import type { Plan } from "../../src/dominion/play/bots/plan.ts";
import type { Card } from "../../src/dominion/play/card.ts";
import { bestOf, range, sumOf } from "../../src/engine/arrays.ts";
import type { Chance } from "../../src/engine/chance.ts";
import { type Edit, planOf, randomEdit, worksheetOf } from "./edits.ts";

const EDITS = 12;
const VARIANTS = 16;
const GAMES_EACH = 4;
/** In points of a percent: the spread of one game, and what is expected of an edit before any. */
const GAME_SPREAD = 40;
const PRIOR = { mean: -1.5, spread: 4 };
/** An edit is dropped once it is unlikely to be worth this much. */
const WORTHWHILE = 1.5;
/** What a line must earn. Without it, lists would fill with lines that do nothing. */
const LINE_FEE = 0.4;

/** An edit on trial, with the results of the variants that had it (1) and those that did not (0). */
interface Study {
  readonly edit: Edit;
  readonly counts: [number, number];
  readonly totals: [number, number];
}

/** What the edit is worth, if it is so many standard errors better than it looks. */
function worthOf({ edit, counts, totals }: Study, errors: number): number {
  const weight = GAMES_EACH / (GAME_SPREAD ** 2 * (1 / counts[0] + 1 / counts[1]));
  const seen = weight > 0 ? totals[1] / counts[1] - totals[0] / counts[0] : 0;
  const precision = weight + PRIOR.spread ** -2;
  const mean = (seen * weight + PRIOR.mean / PRIOR.spread ** 2) / precision;
  return mean + errors / Math.sqrt(precision) - LINE_FEE * edit.growth;
}

/**
 * Improves a plan in about so many games. Each variant has a random share of the edits on trial, so every game
 * is evidence about all of them at once. `trial` gives a plan's mean result, from 0 to 1.
 */
export function tune(
  plan: Plan,
  pool: readonly Card[],
  games: number,
  trial: (variant: Plan, games: number) => number,
  chance: Chance,
): Plan {
  const sheet = worksheetOf(plan);
  let studies: Study[] = [];
  const adopt = (errors: number): void => {
    while (studies.length > 0) {
      const best = bestOf(studies, (study) => worthOf(study, errors));
      if (worthOf(best, errors) <= 0) return;
      best.edit.apply(sheet);
      studies = studies.filter(({ edit }) => edit.card !== best.edit.card);
    }
  };
  for (let played = 0; played < games; played += VARIANTS * GAMES_EACH) {
    while (studies.length < EDITS)
      studies.push({ edit: randomEdit(sheet, pool, chance), counts: [0, 0], totals: [0, 0] });
    const variants = range(VARIANTS).map(() => {
      const tried = studies.filter(() => chance.below(5) < 2);
      return {
        tried,
        result:
          100 *
          trial(
            planOf(
              sheet,
              tried.map(({ edit }) => edit),
            ),
            GAMES_EACH,
          ),
      };
    });
    const mean = sumOf(variants, ({ result }) => result) / VARIANTS;
    for (const { tried, result } of variants) {
      for (const study of studies) {
        const side = tried.includes(study) ? 1 : 0;
        study.counts[side]++;
        study.totals[side] += result - mean;
      }
    }
    adopt(-2.1);
    studies = studies.filter(
      (study) => worthOf(study, 1.3) + LINE_FEE * Math.max(0, study.edit.growth) > WORTHWHILE,
    );
  }
  adopt(-0.9);
  return planOf(sheet, []);
}
