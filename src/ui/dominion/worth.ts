import type { Pile } from "../../dominion/cards/pile.ts";

/** Each is a figure, or "?" where it depends on the game. */
export interface Worth {
  readonly coins?: string;
  readonly points?: string;
}

/** What a Treasure pays and a Victory card or Curse scores, as its summary says. */
export function worthOf({ types, text }: Pick<Pile, "types" | "text">): Worth {
  const [, coins, coinsVary] = /^\+?\$(\d+)( for)?/.exec(text) ?? [];
  const [, points, pointsVary] = /(?:^|Scores )(−?\d+) VP( for)?/.exec(text) ?? [];
  const scores = types.includes("Victory") || types.includes("Curse");
  return {
    coins: types.includes("Treasure") ? (coinsVary ? "?" : coins) : undefined,
    points: scores ? (pointsVary || !points ? "?" : points) : undefined,
  };
}
