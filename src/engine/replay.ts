import { type Chance, recordChance, withRecordedChance } from "./chance.ts";
import { type AnyMove, findLegal, type Game, type GameTypes, type Seat, type Setup } from "./game.ts";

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

/** Plays an unchecked move on a copy of the state. Null when the move is not legal. */
export function advance<T extends GameTypes, State>(
  game: Game<T, State>,
  before: State,
  unchecked: unknown,
  source: Chance,
): { state: State; step: Step } | null {
  const seat = game.toAct(before);
  const move = findLegal(game.legalMoves(before), unchecked);
  if (seat === null || !move) return null;
  const state = game.clone(before);
  const chance = recordChance(source);
  game.apply(state, move, chance);
  return { state, step: { seat, move, chance: chance.outcomes } };
}

/** Rebuilds a state with neither generator nor bot. Throws when the log breaks the rules. */
export function replay<T extends GameTypes, State>(
  game: Game<T, State>,
  dealt: Deal<T>,
  steps: readonly Step[],
): State {
  const state = withRecordedChance(dealt.chance, (chance) => game.setup(dealt.setup, chance));
  steps.forEach((step, index) => {
    const move = findLegal(game.legalMoves(state), step.move);
    if (!move || step.seat !== game.toAct(state)) throw new Error(`Move ${index + 1} is not legal`);
    withRecordedChance(step.chance, (chance) => game.apply(state, move, chance));
  });
  return state;
}
