/** A bot at a table: it plans before its first move, revises the plan as the game goes, and looks ahead near the end. */
import { at, sumOf } from "../../../engine/arrays.ts";
import { type Chance, QuickChance } from "../../../engine/chance.ts";
import type { Bot } from "../../../engine/format.ts";
import type { OnProgress, Seat } from "../../../engine/game.ts";
import { cardIn, isKingdom, settingOf } from "../cards/catalogue.ts";
import type { PlayOptions } from "../core/options.ts";
import type { Policy } from "../core/simulate.ts";
import type { PlayState, Setting } from "../core/state.ts";
import type { DominionPlay, PlayMove } from "../table/contract.ts";
import type { PlayKnowledge } from "../table/knowledge.ts";
import { guessPlan, planSeenIn } from "./book.ts";
import { winningBuy } from "./endgame.ts";
import { bestPurchase, watchingTheEnd } from "./lookahead.ts";
import { timeLeft } from "./outlook.ts";
import { type Plan, PlanPolicy } from "./plan.ts";
import { Budget, optionsSeenFrom } from "./planner.ts";
import { resultOf, SOFTNESS } from "./race.ts";
import { type Sampler, samplerOf } from "./sampler.ts";
import { nextMove } from "./seated.ts";
import { FACT } from "./situation.ts";
import { Tuner } from "./tuner.ts";

/** Its budgets are in cards played in simulated games. With none, that step is left out. */
export interface Level {
  /** Null for a bot that goes by its first guess. */
  readonly planner: ((options: PlayOptions, onProgress?: OnProgress) => Plan) | null;
  /** The most by which it misjudges a Kingdom card, in coins. */
  readonly noise: number;
  /** For the first revision of the plan, once the rivals have shown theirs. Later ones take a tenth as much. */
  readonly revising: number;
  /** For weighing a late purchase, with two players. */
  readonly foresight: number;
}

/** Purchases are played out from this much time left. Earlier, luck hides their differences. */
const HORIZON = 5;
/** The turns from one revision to the next. */
const REVISION_GAP = 3;
/** Enough for two full tables. */
const REMEMBERED = 8;

/** What a bot carries from move to move. It is only a saving: a bot that has lost it plans again. */
export interface Memory {
  readonly setting: Setting;
  /** Null until the first revision. */
  tuner: Tuner | null;
  policy: PlanPolicy;
  /** The seat's turn at the last revision. */
  revised: number;
}

function remembered<Value>(store: Map<string, Value>, key: unknown, make: () => Value): Value {
  const text = JSON.stringify(key);
  const value = store.get(text) ?? make();
  if (store.size >= REMEMBERED && !store.has(text)) store.clear();
  store.set(text, value);
  return value;
}

/** The same cards give the same mistakes, so a bot that plans again keeps to its plan. */
function misjudged({ style, wants }: Plan, noise: number): Plan {
  const chance = new QuickChance(sumOf(wants, ({ card }) => card.id));
  return {
    style,
    wants: wants.map((want) => {
      const weights = want.weights.slice();
      if (isKingdom(want.card)) (weights[FACT.always] as number) += noise * (2 * chance.share() - 1);
      return { ...want, weights };
    }),
  };
}

export class PlanningBot implements Bot<DominionPlay> {
  private readonly level: Level;
  private readonly plans = new Map<string, Plan>();
  private readonly memories = new Map<string, Memory>();

  constructor(level: Level) {
    this.level = level;
  }

  /** How it starts a game. */
  prepare(options: PlayOptions, seat: Seat, onProgress?: OnProgress): Memory {
    const [setting, seen] = [settingOf(options), optionsSeenFrom(options, seat)];
    const { planner, noise } = this.level;
    const plan = planner
      ? remembered(this.plans, seen, () => planner(seen, onProgress))
      : guessPlan(setting, seat);
    return { setting, tuner: null, policy: new PlanPolicy(misjudged(plan, noise), setting), revised: 1 };
  }

  memoryOf({ options, seat, players }: PlayKnowledge, onProgress?: OnProgress): Memory {
    const prepare = (): Memory => this.prepare(options, seat, onProgress);
    const memory = remembered(this.memories, [seat, options], prepare);
    // An earlier turn is a new game, or an undo.
    return memory.revised > Math.max(1, at(players, seat).turns) ? Object.assign(memory, prepare()) : memory;
  }

  private revise(memory: Memory, sample: Sampler, table: readonly Policy[], onProgress?: OnProgress): void {
    const { setting } = memory;
    const { seat, turns } = sample(0).active;
    const { revising } = this.level;
    const budget = memory.tuner ? new Budget(revising / 10) : new Budget(revising, onProgress);
    const tuner = memory.tuner ?? new Tuner(memory.policy.plan);
    const learner = tuner.learner(setting, new QuickChance(turns));
    const policies = table.with(seat, learner);
    for (let game = 0; budget.share < 1; game++)
      tuner.learn(learner, resultOf(budget.play(sample(game), policies), seat, SOFTNESS));
    Object.assign(memory, { tuner, policy: new PlanPolicy(tuner.plan, setting), revised: turns });
  }

  choose(
    known: PlayKnowledge,
    moves: readonly PlayMove[],
    chance: Chance,
    onProgress?: OnProgress,
  ): PlayMove {
    const { seat } = known;
    const memory = this.memoryOf(known, onProgress);
    const sample = samplerOf(known, memory.setting, chance);
    const state: PlayState = sample(0);
    const table = (): Policy[] =>
      state.players.map((player) =>
        player.seat === seat
          ? memory.policy
          : new PlanPolicy(planSeenIn(memory.setting, player), memory.setting),
      );
    const isOwnTurn = seat === known.active;
    const isLate = timeLeft(state) <= HORIZON;
    const isDue =
      isOwnTurn && known.stack.length === 0 && state.active.turns >= memory.revised + REVISION_GAP;
    if (isDue && !isLate && this.level.revising > 0) {
      this.revise(memory, sample, table(), onProgress);
    }
    const intended = nextMove(memory.policy, sample(0));
    if (!isOwnTurn || moves.length === 1) return intended;

    const move = watchingTheEnd(sample, intended, moves, table);
    const isBuying = move === intended && (move.kind === "buy" || move.kind === "end-turn");
    if (!isBuying || !isLate || this.level.foresight === 0 || winningBuy(state, state.active)) return move;
    const planned = move.kind === "buy" ? cardIn(memory.setting, move.card) : null;
    // A larger table's games take longer for each card played.
    const work = (3 * this.level.foresight) / (state.players.length + 1);
    const card = bestPurchase(sample, planned, table(), work);
    return card ? { kind: "buy", card: card.name } : { kind: "end-turn" };
  }
}
