import { QuickChance } from "../../../engine/chance.ts";
import type { Bot } from "../../../engine/format.ts";
import type { Seat } from "../../../engine/game.ts";
import { cardNamed } from "../cards/catalogue.ts";
import { imagine, type PlayKnowledge } from "../knowledge.ts";
import type { DominionPlay, PlayMove } from "../public.ts";
import { settingOf } from "../setting.ts";
import type { Policy } from "../simulate.ts";
import { owns, type PlayState, type Setting } from "../state.ts";
import { timeLeft } from "./aims.ts";
import { winningBuy } from "./endgame.ts";
import { bestPurchase } from "./foresight.ts";
import { watchingTheEnd } from "./lookout.ts";
import { type Plan, PlanPolicy } from "./plan.ts";
import { bookPlan } from "./planner.ts";
import { drawAgainFor, nextMove } from "./seated.ts";

interface Preparation {
  readonly setting: Setting;
  readonly policy: Policy;
}

export interface Level {
  plan(setting: Setting, seat: Seat, onProgress?: (share: number) => void): Plan;
  /** The games in each round of weighing a late purchase. With none, it keeps to its plan. */
  readonly foresight: number;
}

/** Purchases are played out from this many Provinces left. Earlier, luck hides their differences. */
const HORIZON = 5;
/** Enough plans for two full tables. */
const REMEMBERED = 8;

/** Each rival is taken to follow the best plan for the cards that they have bought. */
function tableFor(state: PlayState, seat: Seat, own: Policy): Policy[] {
  return state.players.map((player) =>
    player.seat === seat
      ? own
      : new PlanPolicy(
          bookPlan(state.setting, player.seat, (cards) => cards.every((card) => owns(player, card) > 0)),
        ),
  );
}

/** Follows its plan, except where looking ahead finds better. */
export function botAt(level: Level): Bot<DominionPlay> {
  const preparations = new Map<string, Preparation>();
  function prepared({ options, seat }: PlayKnowledge, onProgress?: (share: number) => void): Preparation {
    const key = JSON.stringify([seat, options]);
    const known = preparations.get(key);
    if (known) return known;
    const setting = settingOf(options);
    const preparation = { setting, policy: new PlanPolicy(level.plan(setting, seat, onProgress)) };
    if (preparations.size >= REMEMBERED) preparations.clear();
    preparations.set(key, preparation);
    return preparation;
  }

  return {
    choose(known, moves, whims, onProgress): PlayMove {
      const { setting, policy } = prepared(known, onProgress);
      const seed = (): number => whims.below(2 ** 31);
      const chance = new QuickChance(seed());
      const state = imagine(known, setting, chance);
      const intended = nextMove(policy, state);
      drawAgainFor(intended, state, seed);
      if (known.seat !== known.active || moves.length === 1) return intended;

      const table = (): Policy[] => tableFor(state, known.seat, policy);
      const move = watchingTheEnd(state, intended, moves, table, chance);
      const isBuying = move === intended && (move.kind === "buy" || move.kind === "end-turn");
      const isOpen = isBuying && level.foresight > 0 && timeLeft(state) <= HORIZON;
      if (!isOpen || winningBuy(state, state.active)) return move;
      const planned = move.kind === "buy" ? cardNamed(move.card) : null;
      const card = bestPurchase(state, planned, table(), level.foresight, chance);
      return card ? { kind: "buy", card: card.name } : { kind: "end-turn" };
    },
  };
}
