import { ok, type Result } from "../protocol/result.ts";
import { type Chance, recordChance, withRecordedChance } from "./chance.ts";
import {
  type AnyMove,
  type Game,
  type GameTypes,
  ILLEGAL_MOVE,
  type Rules,
  type Seat,
  type Setup,
} from "./game.ts";

/** How a game began: its set-up, and the luck of the deal. */
export interface Deal<T extends GameTypes = GameTypes> {
  readonly setup: Setup<T>;
  readonly chance: readonly number[];
}

/** One move, with the luck that it used. */
export interface Step {
  readonly seat: Seat;
  readonly move: AnyMove;
  readonly chance: readonly number[];
}

export function deal<T extends GameTypes, State>(
  game: Game<T, State>,
  setup: Setup<T>,
  source: Chance,
): { state: State; deal: Deal<T> } {
  const chance = recordChance(source);
  const state = game.setup(setup, chance);
  return { state, deal: { setup, chance: chance.outcomes } };
}

/** Plays an unchecked move on a copy of the state. */
export function advance<T extends GameTypes, State>(
  game: Game<T, State>,
  before: State,
  unchecked: unknown,
  source: Chance,
): Result<{ state: State; step: Step }> {
  const seat = game.toAct(before);
  if (seat === null) return ILLEGAL_MOVE;
  const move = game.check(before, unchecked);
  if (!move.ok) return move;
  const state = game.clone(before);
  const chance = recordChance(source);
  game.apply(state, move.value, chance);
  return ok({ state, step: { seat, move: move.value, chance: chance.outcomes } });
}

/** Rebuilds a game from its log, with neither generator nor bot. Throws where the log breaks the rules. */
export class Replay<T extends GameTypes = GameTypes, State = unknown> {
  readonly state: State;
  private readonly rules: Rules<T, State>;
  private parts: AnyMove[] = [];
  private taken = 0;

  constructor(rules: Rules<T, State>, dealt: Deal<T>) {
    this.rules = rules;
    this.state = withRecordedChance(dealt.chance, (chance) => rules.game.setup(dealt.setup, chance));
  }

  /** False if the step is only part of a move, and so changes nothing yet. */
  take(step: Step): boolean {
    const { state, rules } = this;
    this.taken++;
    this.parts.push(step.move);
    const whole = rules.join ? rules.join(state, this.parts) : step.move;
    const move = whole && rules.game.check(state, whole);
    if (move?.ok === false || step.seat !== rules.game.toAct(state))
      throw new Error(`Move ${this.taken} is not legal`);
    withRecordedChance(step.chance, (chance) => move && rules.game.apply(state, move.value, chance));
    if (move) this.parts = [];
    return move !== null;
  }
}

export function replay<T extends GameTypes, State>(
  rules: Rules<T, State>,
  dealt: Deal<T>,
  steps: readonly Step[],
): State {
  const replaying = new Replay(rules, dealt);
  for (const step of steps) replaying.take(step);
  return replaying.state;
}
