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
  /** The moves that stand. Replay marks those that earlier rules logged as only part of a move. */
  readonly steps: readonly (Played & { readonly isPart?: boolean })[];
  /** The undos that the history must show, each after the move that it went back to. */
  readonly marks: readonly Undo[];
}

export const NO_MOVES: Timeline = { steps: [], marks: [] };

export function extended(timeline: Timeline, entries: readonly LogEntry[]): Timeline {
  const steps = [...timeline.steps];
  let { marks } = timeline;
  for (const entry of entries) {
    if (!("backTo" in entry)) {
      steps.push(entry);
      continue;
    }
    const { seat, backTo, revealed } = entry;
    if (!(backTo >= 0 && backTo < steps.length))
      throw new Error("An undo goes back to a move that was never made");
    steps.length = backTo;
    marks = marks.map((mark) => ({ ...mark, backTo: Math.min(mark.backTo, backTo) }));
    if (revealed) marks = [...marks, { seat, backTo, revealed }];
  }
  return { steps, marks };
}

/** Takes back a person's last whole move, with the bots' replies, which are news in themselves. */
export function nextUndo({ steps, marks }: Timeline, people: readonly Seat[]): Undo | null {
  const last = steps.findLastIndex(({ seat, isPart }) => people.includes(seat) && !isPart);
  const step = steps[last];
  if (!step) return null;
  const backTo = steps.findLastIndex(({ isPart }, index) => index < last && !isPart) + 1;
  // What an undone move showed is not forgotten.
  const learnt = step.revealed || last < steps.length - 1 || marks.some((mark) => mark.backTo > last);
  return { seat: step.seat, backTo, revealed: learnt };
}

/** The marks, with their places counted in whole moves. */
export function undoMarks({ steps, marks }: Timeline): Undo[] {
  return marks.map((mark) => ({
    ...mark,
    backTo: steps.slice(0, mark.backTo).filter(({ isPart }) => !isPart).length,
  }));
}
