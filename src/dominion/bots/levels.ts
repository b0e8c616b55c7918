import type { Chance } from "../../engine/chance.ts";

export interface Level {
  /** How far its opinion of a choice may stray, in the judge's units. */
  readonly whim: number;
  /** How much it minds what the others get, where 1 is as much as its own gain. */
  readonly spite: number;
  /** Whether it plays its choices out. */
  readonly searches: boolean;
}

export function levels<B>(botAt: (level: Level) => B): { casual: B; strong: B; expert: B } {
  return {
    casual: botAt({ whim: 3, spite: 0.5, searches: false }),
    strong: botAt({ whim: 0.8, spite: 1, searches: false }),
    expert: botAt({ whim: 0, spite: 1, searches: true }),
  };
}

export function whim(level: Level, chance: Chance): number {
  return (level.whim * chance.below(1001)) / 1000;
}
