import { at } from "../../engine/arrays.ts";
import { type Chance, QuickChance } from "../../engine/chance.ts";
import type { Seat } from "../../engine/game.ts";
import { PlanPolicy } from "../play/bots/plan.ts";
import { bookPlan } from "../play/bots/planner.ts";
import { race, resultOf } from "../play/bots/race.ts";
import { type PlayOptions, playSetup } from "../play/public.ts";
import { newGame, settingOf } from "../play/setting.ts";
import { playOut } from "../play/simulate.ts";
import type { PlayState } from "../play/state.ts";
import { pileCountsOf, pileDraftLayout, victoryPileSize } from "../table/layout.ts";
import { type Hands, isModelled, LOG_ODDS } from "./evaluation.ts";
import type { Unit } from "./tiers.ts";

export interface Level {
  /** The most noise that is added to a choice's value, in the evaluation's units. */
  readonly noise: number;
  /** How much the opponents' gains count, where 1 is as much as its own. */
  readonly denialWeight: number;
  /** Whether it plays its choices out. */
  readonly searches: boolean;
}

export function levels<B>(botAt: (level: Level) => B): { casual: B; strong: B; expert: B } {
  return {
    casual: botAt({ noise: 3, denialWeight: 0.5, searches: false }),
    strong: botAt({ noise: 0.8, denialWeight: 1, searches: false }),
    expert: botAt({ noise: 0, denialWeight: 1, searches: true }),
  };
}

export function noise(level: Level, chance: Chance): number {
  return (level.noise * chance.below(1001)) / 1000;
}

const FINALISTS = 3;
const GAMES_PER_ROUND = 150;
/** Near an even game, log-odds are four times the change in the chance of winning. */
const SLOPE = 0.25;

/** The game that these hands would play. A grid draft of base cards shares Gardens. */
function optionsFor(hands: Hands, unit: Unit, firstSeat: Seat): PlayOptions {
  const layout = pileDraftLayout(hands, firstSeat, false);
  if (unit === "piles") return playSetup(layout).options;
  const seats = hands.map((hand) => ({ piles: pileCountsOf(hand, 1), opening: "4/3" as const }));
  const shared = [{ name: "Gardens", copies: victoryPileSize(hands.length) }];
  return { ...playSetup({ ...layout, seats, ending: "grid" }).options, shared };
}

/** Gives a function that plays one game between these hands, each with the book's best plan. */
export function simulator(hands: Hands, unit: Unit, firstSeat: Seat): (chance: Chance) => PlayState {
  const setting = settingOf(optionsFor(hands, unit, firstSeat));
  const policies = hands.map((_, player) => new PlanPolicy(bookPlan(setting, player)));
  return (chance) => playOut(newGame(setting, chance), policies);
}

export interface Candidate<Choice> {
  readonly choice: Choice;
  /** In the evaluation's units. */
  readonly value: number;
  /** How the draft is expected to end after it. */
  readonly hands: Hands;
}

/** The best of the few highest-valued choices: by rollouts where all the cards can be played, or else by value. */
export function bestByRollouts<Choice>(
  candidates: readonly Candidate<Choice>[],
  unit: Unit,
  seat: Seat,
  firstSeat: Seat,
  chance: Chance,
): Choice {
  const finalists = candidates.toSorted((a, b) => b.value - a.value).slice(0, FINALISTS);
  if (!finalists.every(({ hands }) => hands.flat().every(isModelled))) return at(finalists, 0).choice;
  const [rng, firstSeed] = [new QuickChance(0), chance.below(2 ** 30)];
  const entrants = finalists.map(({ choice, value, hands }) => ({
    entrant: { choice, play: simulator(hands, unit, firstSeat) },
    start: (SLOPE * value) / LOG_ODDS,
  }));
  return race(entrants, GAMES_PER_ROUND, ({ play }, seed) =>
    resultOf(play(rng.restart(firstSeed + seed)), seat),
  ).choice;
}
