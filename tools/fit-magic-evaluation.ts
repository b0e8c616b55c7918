import { parseArgs } from "node:util";
import { at, range, sumOf } from "../src/engine/arrays.ts";
import { QuickChance } from "../src/engine/chance.ts";
import { casualMove } from "../src/magic/play/bots/casual.ts";
import { FEATURES, featuresOf } from "../src/magic/play/bots/evaluation.ts";
import { apply } from "../src/magic/play/core/moves.ts";
import { newGame, run, toAct } from "../src/magic/play/core/run.ts";
import { randomDeck } from "../src/magic/play/probe.ts";
import { runCommand, wholeFlag } from "./command.ts";
import { type Example, solveRidge, tableOf } from "./ratings/ridge.ts";

const USAGE = `Usage: npx tsx tools/fit-magic-evaluation.ts [--games N] [--seed S]

Plays N games (5,000) between casual bots with random decks, from seed S (1000), fits the chance of
winning to each turn's position, and prints the weights for src/magic/play/bots/evaluation.ts.`;

const STEPS = 10;
const PENALTY = 1;
/** A position's target is this much its game's later course, and the rest the model's view of the next turn: TD(λ). */
const LAMBDA = 0.7;

interface Played {
  /** At each turn, the first seat's features less the second's. */
  readonly leads: readonly (readonly number[])[];
  readonly won: number;
}

function playGame(chance: QuickChance): Played {
  // A person's seat is stopped in every first main phase, which is where positions are judged.
  const seating = () => ({ deck: randomDeck(chance), isBot: false }) as const;
  const game = newGame([seating(), seating()], 0, chance, false);
  const leads = new Map<number, number[]>();
  run(game);
  for (let seat = toAct(game); seat !== null; seat = toAct(game)) {
    if (game.step === "first main" && game.turn > 2 && !leads.has(game.turn)) {
      const [own, theirs] = [featuresOf(game, 0), featuresOf(game, 1)];
      leads.set(
        game.turn,
        FEATURES.map((name) => own[name] - theirs[name]),
      );
    }
    apply(game, casualMove(game, seat));
  }
  return { leads: [...leads.values()], won: Number(game.ending?.winner === 0) };
}

/** Logistic regression by reweighted least squares, with the targets worked out afresh at each step. */
function fit(games: readonly Played[]): number[] {
  let weights = FEATURES.map(() => 0);
  for (const _ of range(STEPS)) {
    const examples = games.flatMap(({ leads, won }) => {
      let later = won;
      return leads.toReversed().map((lead): Example => {
        const logit = sumOf(range(lead.length), (place) => at(lead, place) * at(weights, place));
        const chance = 1 / (1 + Math.exp(-logit));
        const weight = Math.max(1e-4, chance * (1 - chance));
        const target = logit + (later - chance) / weight;
        later = LAMBDA * later + (1 - LAMBDA) * chance;
        return { features: new Map(FEATURES.map((name, place) => [name, at(lead, place)])), target, weight };
      });
    });
    weights = [...solveRidge(tableOf(examples, FEATURES), PENALTY)];
  }
  return weights;
}

await runCommand(USAGE, () => {
  const { values } = parseArgs({
    options: { games: { type: "string", default: "5000" }, seed: { type: "string", default: "1000" } },
  });
  const chance = new QuickChance(wholeFlag("--seed", values.seed, 0, 2 ** 32 - 1));
  const weights = fit(range(wholeFlag("--games", values.games, 1, 100_000)).map(() => playGame(chance)));
  for (const [place, name] of FEATURES.entries())
    console.log(`  ${name}: ${Number(at(weights, place).toFixed(3))},`);
});
