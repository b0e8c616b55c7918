import type { Chance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import { newGame } from "../setting.ts";
import { type Policy, playOut } from "../simulate.ts";
import type { Setting } from "../state.ts";
import { resultOf } from "./race.ts";

/** A seat's result in one whole game. */
export function trialGame(setting: Setting, policies: readonly Policy[], seat: Seat, chance: Chance): number {
  const state = playOut(newGame(setting, chance), policies);
  return resultOf(state, seat);
}
