import { parseArgs } from "node:util";
import { at, range, sumOf } from "../src/engine/arrays.ts";
import { QuickChance } from "../src/engine/chance.ts";
import { casualMove } from "../src/magic/play/bots/casual.ts";
import { FEATURES, featuresOf } from "../src/magic/play/bots/evaluation.ts";
import { apply } from "../src/magic/play/core/moves.ts";
import { newGame, run, toAct } from "../src/magic/play/core/run.ts";
import { randomDeck } from "../src/magic/play/probe.ts";
import { runCommand, wholeFlag } from "./command.ts";

const USAGE = `Usage: npx tsx tools/fit-magic-evaluation.ts [--games N] [--seed S]

Plays N games (2,000) between casual bots with random decks, from seed S (1000), fits the chance of
winning to each turn's position, and prints the weights for src/magic/play/bots/evaluation.ts.`;

const STEPS = 300;

interface Sample {
  /** The first seat's features, less the second's. */
  readonly lead: readonly number[];
  readonly won: number;
}

function samplesOf(chance: QuickChance): Sample[] {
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
  return [...leads.values()].map((lead) => ({ lead, won: Number(game.ending?.winner === 0) }));
}

/** Logistic regression by gradient descent with momentum, each step scaled by its feature's size. */
function fit(samples: readonly Sample[]): number[] {
  const sizes = FEATURES.map((_, place) => 1 + sumOf(samples, ({ lead }) => at(lead, place) ** 2));
  let [weights, speeds] = [FEATURES.map(() => 0), FEATURES.map(() => 0)];
  for (const _ of range(STEPS)) {
    const errors = samples.map(
      ({ lead, won }) => won - 1 / (1 + Math.exp(-sumOf(lead, (value, place) => value * at(weights, place)))),
    );
    speeds = speeds.map(
      (speed, place) =>
        0.9 * speed + sumOf(samples, ({ lead }, row) => at(errors, row) * at(lead, place)) / at(sizes, place),
    );
    weights = weights.map((weight, place) => weight + at(speeds, place));
  }
  return weights;
}

await runCommand(USAGE, () => {
  const { values } = parseArgs({
    options: { games: { type: "string", default: "2000" }, seed: { type: "string", default: "1000" } },
  });
  const chance = new QuickChance(wholeFlag("--seed", values.seed, 0, 2 ** 32 - 1));
  const weights = fit(range(wholeFlag("--games", values.games, 1, 100_000)).flatMap(() => samplesOf(chance)));
  for (const [place, name] of FEATURES.entries())
    console.log(`  ${name}: ${Number(at(weights, place).toFixed(3))},`);
});
