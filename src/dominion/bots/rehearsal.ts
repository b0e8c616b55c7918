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
import { pileDraftLayout, stocksOf, victoryPileSize } from "../table/layout.ts";
import { type Hands, isModelled, LOG_ODDS } from "./judge.ts";
import type { Unit } from "./tiers.ts";

const FINALISTS = 3;
const ROUND = 150;
/** Near an even game, log-odds are four times the change in the chance of winning. */
const SLOPE = 0.25;

/** The game that these hands would play. A grid draft of base cards shares Gardens. */
function optionsFor(hands: Hands, unit: Unit, firstSeat: Seat): PlayOptions {
  const layout = pileDraftLayout(hands, firstSeat, false);
  if (unit === "piles") return playSetup(layout).options;
  const seats = hands.map((hand) => ({ piles: stocksOf(hand, 1), opening: "4/3" as const }));
  const shared = [{ name: "Gardens", copies: victoryPileSize(hands.length) }];
  return { ...playSetup({ ...layout, seats, ending: "grid" }).options, shared };
}

/** Gives a function that plays one game between these hands, each with the book's best plan. */
export function rehearsal(hands: Hands, unit: Unit, firstSeat: Seat): (chance: Chance) => PlayState {
  const setting = settingOf(optionsFor(hands, unit, firstSeat));
  const policies = hands.map((_, player) => new PlanPolicy(bookPlan(setting, player)));
  return (chance) => playOut(newGame(setting, chance), policies);
}

export interface Prospect<Choice> {
  readonly choice: Choice;
  /** In the judge's units. */
  readonly worth: number;
  /** How the draft is expected to end after it. */
  readonly hands: Hands;
}

/** The judge's best few choices, settled by playing their games where all the cards can be played. */
export function bestRehearsed<Choice>(
  prospects: readonly Prospect<Choice>[],
  unit: Unit,
  seat: Seat,
  firstSeat: Seat,
  chance: Chance,
): Choice {
  const finalists = prospects.toSorted((a, b) => b.worth - a.worth).slice(0, FINALISTS);
  if (!finalists.every(({ hands }) => hands.flat().every(isModelled))) return at(finalists, 0).choice;
  const [luck, firstSeed] = [new QuickChance(0), chance.below(2 ** 30)];
  const runners = finalists.map(({ choice, worth, hands }) => ({
    entrant: { choice, play: rehearsal(hands, unit, firstSeat) },
    start: (SLOPE * worth) / LOG_ODDS,
  }));
  return race(runners, ROUND, ({ play }, seed) => resultOf(play(luck.restart(firstSeed + seed)), seat))
    .choice;
}
