import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { visitMatch, weightCount } from "../src/dominion/bots/evaluation.ts";
import { simulator } from "../src/dominion/bots/search.ts";
import type { Unit } from "../src/dominion/bots/tiers.ts";
import { kingdom } from "../src/dominion/cards/kingdom.ts";
import { FIVE_TWO, type Pile } from "../src/dominion/cards/pile.ts";
import { isShared } from "../src/dominion/grid/public.ts";
import { resultOf } from "../src/dominion/play/bots/race.ts";
import { canBePlayed } from "../src/dominion/play/public.ts";
import { range, sumOf } from "../src/engine/arrays.ts";
import { type Chance, drawAtRandom, QuickChance } from "../src/engine/chance.ts";
import { runCommand, wholeFlag } from "./command.ts";

const MODELLED: readonly Pile[] = [...kingdom.filter(canBePlayed), FIVE_TWO];
const SINGLES = kingdom
  .filter((pile) => canBePlayed(pile) && !isShared(pile))
  .flatMap((pile) => [pile, pile, pile]);
const GAMES_EACH = 4;

/** Two random hands, as places in `MODELLED`, and the mean result of the one that starts. */
export interface Match {
  readonly first: readonly number[];
  readonly second: readonly number[];
  readonly result: number;
}

/** Grid hands come in many sizes, since the model must judge them as they grow. */
function playMatch(unit: Unit, chance: Chance): Match {
  const size = unit === "piles" ? 6 : 10 + chance.below(14);
  const dealt = drawAtRandom(unit === "piles" ? MODELLED : SINGLES, 2 * size, chance);
  const hands = [dealt.slice(0, size), dealt.slice(size)];
  const play = simulator(hands, unit, 0);
  const [first = [], second = []] = hands.map((hand) => hand.map((pile) => MODELLED.indexOf(pile)));
  return { first, second, result: sumOf(range(GAMES_EACH), () => resultOf(play(chance), 0)) / GAMES_EACH };
}

const USAGE = `Usage: npm run -s fit-draft-values -- [--matches N] [--seed S]

Plays N matches (50,000) between random hands of piles, and as many between hands of single copies,
fits the Dominion drafting bots' value model to them, and rewrites it.`;

const FILE = new URL("../src/dominion/bots/values.json", import.meta.url);
const kinds = MODELLED.length;
const SIZE = weightCount(kinds);
const RATES = [0.02, 0.01, 0.004, 0.0015, 0.0005];
/** Pairs learn slowly and shrink, so that a card's own weight holds its worth in an average hand. */
const PAIRS = { pace: 0.35, shrink: 0.004 };

/** The last weight is the first seat's advantage. */
function predict(weights: Float64Array, { first, second }: Match): number {
  let sum = weights[SIZE] ?? 0;
  visitMatch({ kinds, visit: (place, amount) => (sum += (weights[place] ?? 0) * amount) }, first, second);
  return 1 / (1 + Math.exp(-sum));
}

/** Logistic regression, by stochastic gradient descent. */
function fit(matches: readonly Match[]): Float64Array {
  const weights = new Float64Array(SIZE + 1);
  for (const rate of RATES) {
    for (const match of matches) {
      const error = match.result - predict(weights, match);
      const visit = (place: number, amount: number): void => {
        const weight = weights[place] ?? 0;
        const isOwn = place % (kinds + 1) === 0;
        weights[place] =
          weight + rate * (isOwn ? error * amount : PAIRS.pace * (error * amount - PAIRS.shrink * weight));
      };
      visitMatch({ kinds, visit }, match.first, match.second);
      visit(SIZE, 1);
    }
  }
  return weights;
}

await runCommand(USAGE, () => {
  const { values } = parseArgs({
    options: { matches: { type: "string", default: "50000" }, seed: { type: "string", default: "1" } },
  });
  const amount = wholeFlag("--matches", values.matches, 100, 1e8);
  const chance = new QuickChance(wholeFlag("--seed", values.seed, 0, 2 ** 32 - 1));
  const tables = (["piles", "copies"] as const).map((unit) => {
    const matches = range(amount).map(() => playMatch(unit, chance));
    const heldOut = matches.splice(0, amount / 20);
    const weights = fit(matches);
    const error = (guess: (match: Match) => number): number =>
      sumOf(heldOut, (match) => (match.result - guess(match)) ** 2);
    const explained = 1 - error((match) => predict(weights, match)) / error(() => 0.5);
    console.error(`${unit}: ${(100 * explained).toFixed(0)}% of the variance of held-out matches explained`);
    const rows = range(kinds).map((card) => [
      ...weights.subarray(card * (kinds + 1), (card + 1) * (kinds + 1)),
    ]);
    return `"${unit}":[\n${rows.map((row) => JSON.stringify(row.map((weight) => Math.round(100 * weight)))).join(",\n")}\n]`;
  });
  writeFileSync(
    FILE,
    `{"cards":${JSON.stringify(MODELLED.map(({ name }) => name))},\n${tables.join(",\n")}}\n`,
  );
});
