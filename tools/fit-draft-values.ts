import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { kingdom } from "../src/dominion/cards/kingdom.ts";
import { canBePlayed } from "../src/dominion/play/public.ts";
import { range } from "../src/engine/arrays.ts";
import { QuickChance } from "../src/engine/chance.ts";
import { runCommand, wholeFlag } from "./command.ts";
import { explained, fitTo } from "./dominion/fit.ts";
import { type Match, playMatch } from "./dominion/matches.ts";

const USAGE = `Usage: npm run -s fit-draft-values -- [--matches N] [--seed S]

Plays N matches (50,000) between random hands of piles, and as many between hands of single copies,
fits the Dominion drafting bots' value model to them, and rewrites it.`;

const FILE = new URL("../src/dominion/bots/values.json", import.meta.url);

/** They stand in for the piles that cannot be played here: every seventh, by a fit that has seen none of them. */
const UNSEEN = kingdom.filter(canBePlayed).filter((_, place) => place % 7 === 0);
const hasUnseen = ({ hands }: Match): boolean => hands.flat().some((pile) => UNSEEN.includes(pile));

const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;
const rounded = (_: string, value: unknown): unknown =>
  typeof value === "number" ? Number(value.toFixed(2)) : value;

await runCommand(USAGE, () => {
  const { values } = parseArgs({
    options: { matches: { type: "string", default: "50000" }, seed: { type: "string", default: "1" } },
  });
  const amount = wholeFlag("--matches", values.matches, 100, 1e8);
  const chance = new QuickChance(wholeFlag("--seed", values.seed, 0, 2 ** 32 - 1));
  const tables = (["piles", "copies"] as const).map((unit) => {
    const matches = range(amount).map(() => playMatch(unit, chance));
    const heldOut = matches.splice(0, amount / 20);
    const fit = fitTo(matches, unit, "names");
    console.error(
      `${unit}: ${percent(explained(fit, heldOut, unit))} of the variance of held-out matches explained`,
    );
    for (const inputs of unit === "piles" ? (["tiers", "features"] as const) : []) {
      const blind = fitTo(
        matches.filter((match) => !hasUnseen(match)),
        unit,
        inputs,
      );
      console.error(
        `with unseen cards, by ${inputs} alone: ${percent(explained(blind, matches.filter(hasUnseen), unit))}`,
      );
    }
    return [unit, { money: fit.money, engine: fit.engine, rush: fit.rush }];
  });
  writeFileSync(
    FILE,
    `${JSON.stringify(Object.fromEntries(tables), rounded).replace(/"(features|cards|together)"/g, "\n$&")}\n`,
  );
});
