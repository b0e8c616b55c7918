/** What a plan does when it is played. */
import { groupBy, range, sumOf } from "../../../engine/arrays.ts";
import { QuickChance } from "../../../engine/chance.ts";
import { settingOf } from "../cards/catalogue.ts";
import { type Card, countOf, isAction } from "../core/card.ts";
import type { PlayOptions } from "../core/options.ts";
import { newGame } from "../core/setup.ts";
import { finishEffects, playTurn } from "../core/simulate.ts";
import { playerAt } from "../core/state.ts";
import { endTurn } from "../core/turn.ts";
import { bookPolicy } from "./book.ts";
import { type Plan, PlanPolicy } from "./plan.ts";

export interface Gain {
  readonly card: Card;
  /** In an average game. */
  readonly copies: number;
  /** When it gets its first, on average. */
  readonly turn: number;
}

export interface Profile {
  /** The cards that it gains in most games, the earliest first. */
  readonly gains: readonly Gain[];
  readonly isEngine: boolean;
}

const GAMES = 40;
/** In an average game, an engine plays so many Actions in each of its three busiest turns. */
const ENGINE_ACTIONS = 6;
const BUSIEST = 3;

/** For seat 0, against the book's money. */
export function profileOf(options: PlayOptions, plan: Plan): Profile {
  const [setting, chance] = [settingOf(options), new QuickChance(0)];
  const policies = options.seats.map((_, seat) =>
    seat === 0 ? new PlanPolicy(plan, setting) : bookPolicy(setting, seat, "money"),
  );
  let busyActions = 0;
  const games = range(GAMES).map(() => {
    const state = newGame(setting, chance);
    const player = playerAt(state, 0);
    const gains: { card: Card; turn: number }[] = [];
    const actions: number[] = [];
    while (state.phase !== "over") {
      playTurn(state, policies);
      if (state.active === player) {
        gains.push(...player.gained.map((card) => ({ card, turn: player.turns })));
        actions.push(countOf(state.played, isAction));
      }
      endTurn(state);
      finishEffects(state, policies);
    }
    busyActions += sumOf(actions.sort((a, b) => b - a).slice(0, BUSIEST), (played) => played);
    return [...groupBy(gains, ({ card }) => card)].map(([card, own]) => ({
      card,
      copies: own.length,
      turn: own[0]?.turn ?? 0,
    }));
  });
  const gains = [...groupBy(games.flat(), ({ card }) => card)]
    .filter(([, { length }]) => length > GAMES / 2)
    .map(([card, own]) => ({
      card,
      copies: sumOf(own, ({ copies }) => copies) / own.length,
      turn: sumOf(own, ({ turn }) => turn) / own.length,
    }));
  return {
    gains: gains.sort((a, b) => a.turn - b.turn),
    isEngine: busyActions >= ENGINE_ACTIONS * BUSIEST * GAMES,
  };
}
