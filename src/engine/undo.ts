import type { Seat } from "./game.ts";
import type { Step } from "./replay.ts";

/** A move, and whether it showed a card that had not been seen. */
export interface Played extends Step {
  readonly revealed: boolean;
}

/** Takes back every move after the first `backTo`. The log only grows, so an undo is an entry like any other. */
export interface Undo {
  readonly seat: Seat;
  readonly backTo: number;
  /** Whether anything had been learnt from those moves. */
  readonly revealed: boolean;
}

export type LogEntry = Played | Undo;

export interface Timeline {
  /** The moves that stand. */
  readonly steps: readonly Played[];
  /** The undos that the history must show, each after the move that it went back to. */
  readonly marks: readonly Undo[];
}

export const NO_MOVES: Timeline = { steps: [], marks: [] };

export function extended({ steps, marks }: Timeline, entry: LogEntry): Timeline {
  if (!("backTo" in entry)) return { steps: [...steps, entry], marks };
  const { seat, backTo, revealed } = entry;
  if (!(backTo >= 0 && backTo < steps.length))
    throw new Error("An undo goes back to a move that was never made");
  const earlier = marks.map((mark) => ({ ...mark, backTo: Math.min(mark.backTo, backTo) }));
  return {
    steps: steps.slice(0, backTo),
    marks: revealed ? [...earlier, { seat, backTo, revealed }] : earlier,
  };
}

/** Takes back a person's last move, with the bots' replies, which are news in themselves. */
export function nextUndo({ steps, marks }: Timeline, people: readonly Seat[]): Undo | null {
  const backTo = steps.findLastIndex(({ seat }) => people.includes(seat));
  const step = steps[backTo];
  if (!step) return null;
  // What an undone move showed is not forgotten.
  const learnt = step.revealed || backTo < steps.length - 1 || marks.some((mark) => mark.backTo > backTo);
  return { seat: step.seat, backTo, revealed: learnt };
}
