import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Unit } from "../src/dominion/bots/evaluation.ts";
import { kingdom } from "../src/dominion/cards/kingdom.ts";
import { canBePlayed } from "../src/dominion/play/public.ts";
import { range } from "../src/engine/arrays.ts";
import { QuickChance } from "../src/engine/chance.ts";
import { runCommand, wholeFlag } from "./command.ts";
import { fitTo, forecastOf } from "./dominion/fit-model.ts";
import { fitNetwork, networkForecast } from "./dominion/fit-network.ts";
import { explained, type Forecast, type Match, playMatch } from "./dominion/matches.ts";

const USAGE = `Usage: npm run -s fit-draft-values -- [--matches N] [--seed S] [--only piles|copies]

Plays N matches (50,000) between random hands of piles, and as many between hands of single copies,
fits the Dominion drafting bots' value models to them, and rewrites them.`;

/** They stand in for the piles that cannot be played here: every seventh, by a fit that has seen none of them. */
const UNSEEN = kingdom.filter(canBePlayed).filter((_, place) => place % 7 === 0);
const hasUnseen = ({ hands }: Match): boolean => hands.flat().some((pile) => UNSEEN.includes(pile));

const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;

function write(file: string, weights: unknown, decimals: number): void {
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === "number" ? Number(value.toFixed(decimals)) : value;
  const text = JSON.stringify(weights, rounded).replace(/"(features|cards|together|outputs)"/g, "\n$&");
  writeFileSync(new URL(`../src/dominion/bots/${file}`, import.meta.url), `${text}\n`);
}

function reportOnUnseen(matches: readonly Match[]): void {
  const seen = matches.filter((match) => !hasUnseen(match));
  for (const inputs of ["tiers", "features"] as const) {
    const share = explained(forecastOf(fitTo(seen, inputs)), matches.filter(hasUnseen));
    console.error(`with unseen cards, by ${inputs} alone: ${percent(share)}`);
  }
}

/** Each fits a model and writes it. */
const FITS: Readonly<Record<Unit, (matches: readonly Match[]) => Forecast>> = {
  piles(matches): Forecast {
    const fit = fitTo(matches, "names");
    write("values.json", { money: fit.money, engine: fit.engine, rush: fit.rush }, 2);
    return forecastOf(fit);
  },
  copies(matches): Forecast {
    const fit = fitNetwork(matches);
    // A hand adds up some forty rows, and their rounding errors with them.
    write("network.json", fit.network, 3);
    return networkForecast(fit);
  },
};

await runCommand(USAGE, () => {
  const { values } = parseArgs({
    options: {
      matches: { type: "string", default: "50000" },
      seed: { type: "string", default: "1" },
      only: { type: "string" },
    },
  });
  const amount = wholeFlag("--matches", values.matches, 100, 1e8);
  const chance = new QuickChance(wholeFlag("--seed", values.seed, 0, 2 ** 32 - 1));
  const units = (["piles", "copies"] as const).filter((unit) => unit === (values.only ?? unit));
  if (units.length === 0) throw new Error(`--only takes piles or copies, not "${values.only}".`);
  for (const unit of units) {
    const matches = range(amount).map(() => playMatch(unit, chance));
    const heldOut = matches.splice(0, amount / 20);
    const share = explained(FITS[unit](matches), heldOut);
    console.error(`${unit}: ${percent(share)} of the variance of held-out matches explained`);
    if (unit === "piles") reportOnUnseen(matches);
  }
});
