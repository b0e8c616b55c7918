import data from "./kingdom.json" with { type: "json" };
import type { Pile } from "./pile.ts";

/** Every Kingdom pile, by set in order of publication. */
export const kingdom = data as readonly Pile[];

export const standardPool: readonly Pile[] = kingdom.filter(
  ({ set, editions }) => set === "Base" && editions.includes(2),
);
