import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { at, range, sumOf } from "../src/engine/arrays.ts";
import { type Chance, oneOf, QuickChance } from "../src/engine/chance.ts";
import { candidates } from "../src/magic/play/bots/candidates.ts";
import { casualMove } from "../src/magic/play/bots/casual.ts";
import { evaluate } from "../src/magic/play/bots/evaluation.ts";
import { inputsOf, taggedCards } from "../src/magic/play/bots/network.ts";
import { advance } from "../src/magic/play/bots/playout.ts";
import { tagsOf } from "../src/magic/play/bots/tags.ts";
import { cached } from "../src/magic/play/bots/worth.ts";
import { newGame, run, toAct } from "../src/magic/play/core/run.ts";
import type { Game } from "../src/magic/play/core/state.ts";
import { randomDeck } from "../src/magic/play/probe.ts";
import type { Card } from "../src/magic/play/vocabulary/types.ts";
import { runCommand, wholeFlag } from "./command.ts";
import { Learner, type Sample } from "./learner.ts";

const FILE = "src/magic/play/bots/network.json";

const USAGE = `Usage: npx tsx tools/fit-magic-network.ts [--games N] [--seed S]

Plays N games (30,000) between casual bots with random decks, from seed S (2000), fits the expert's
evaluation to each turn's position, and writes ${FILE}.
It prints the log loss on the games that it keeps out of the fit, one in twenty.`;

/** One move in so many is any that a search would try, so that the network sees where those lead too. */
const EXPLORATION = 25;
const HELD_OUT = 20;
const EPOCHS = 6;
/** A position's target is this much its game's later course, and the rest the view of the next turn: TD(λ). */
const LAMBDA = 0.75;
/** A tag that changes the log-odds by less is left out. */
const SLIGHT = 0.015;

interface Position extends Sample {
  /** The active player's chance by the count of material, and then whether they won. */
  readonly material: number;
  won: number;
}

const TAGS: string[] = [];

/** A tag has two columns: for the battlefield, and for the hand. */
const columnsOf = cached((card: Card) => {
  const tags = tagsOf(card);
  TAGS.push(...tags.filter((tag) => !TAGS.includes(tag)));
  return [0, 1].map((zone) => tags.map((tag) => 2 * TAGS.indexOf(tag) + zone));
});

function positionOf(game: Game): Position {
  const columns = (seat: number): number[][] =>
    taggedCards(game, seat).flatMap((objects, zone) => objects.map(({ card }) => at(columnsOf(card), zone)));
  const material = evaluate(game, game.active, 0);
  return {
    inputs: Float32Array.from(inputsOf(game)),
    added: columns(game.active),
    taken: columns(1 - game.active),
    target: 0,
    material,
    won: 0,
  };
}

/** The start of each first main phase, the last first. */
function playGame(chance: Chance): Position[] {
  const seating = () => ({ deck: randomDeck(chance), isBot: true }) as const;
  const game = newGame([seating(), seating()], 0, chance, false);
  const turns = new Map<number, { active: number; position: Position }>();
  run(game);
  for (let seat = toAct(game); seat !== null; seat = toAct(game)) {
    const { step, turn, active } = game;
    if (step === "first main" && !turns.has(turn)) turns.set(turn, { active, position: positionOf(game) });
    const move = casualMove(game, seat);
    const explores = turn > 0 && chance.below(EXPLORATION) === 0;
    advance(game, explores ? oneOf(candidates(game, seat, move, 4), chance).move : move);
  }
  for (const { active, position } of turns.values()) position.won = Number(game.ending?.winner === active);
  return [...turns.values()].map(({ position }) => position).reverse();
}

function setTargets(games: readonly Position[][], chanceAt: (position: Position) => number): void {
  for (const positions of games) {
    let later = positions[0]?.won ?? 0;
    for (const position of positions) {
      position.target = later;
      // The turn before was the other player's.
      later = 1 - (LAMBDA * later + (1 - LAMBDA) * chanceAt(position));
    }
  }
}

function logLoss(positions: readonly Position[], chanceAt: (position: Position) => number): string {
  const loss = sumOf(positions, (position) => -Math.log(Math.abs(1 - position.won - chanceAt(position))));
  return (loss / positions.length).toFixed(3);
}

await runCommand(USAGE, () => {
  const { values } = parseArgs({
    options: { games: { type: "string", default: "30000" }, seed: { type: "string", default: "2000" } },
  });
  const chance = new QuickChance(wholeFlag("--seed", values.seed, 0, 2 ** 32 - 1));
  const games = range(wholeFlag("--games", values.games, HELD_OUT, 100_000)).map(() => playGame(chance));
  const heldOut = games.splice(0, games.length / HELD_OUT).flat();
  const learner = new Learner(games.flat(), 2 * TAGS.length, chance);
  const byMaterial = ({ material }: Position): number => material;
  const byNetwork = (position: Position): number => learner.predict(position);
  for (const epoch of range(EPOCHS)) {
    setTargets(games, epoch === 0 ? byMaterial : byNetwork);
    learner.train(epoch, EPOCHS);
  }
  console.log(
    `Log loss: ${logLoss(heldOut, byMaterial)} by material, ${logLoss(heldOut, byNetwork)} by the network`,
  );
  const tags = TAGS.map(
    (tag, place) => [tag, [0, 1].map((zone) => learner.column(2 * place + zone))] as const,
  )
    .filter(([, worths]) => worths.some((worth) => Math.abs(worth) > SLIGHT))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  writeFileSync(FILE, `${JSON.stringify({ units: learner.units(), tags: Object.fromEntries(tags) })}\n`);
});
