import { sumOf } from "../../src/engine/arrays.ts";
import type { GameResult, SeatResult } from "./play.ts";

/** Wilson's 95% interval, which stays sound near 0 and 1. */
export function interval(wins: number, games: number): [low: number, high: number] {
  const z = 1.96;
  const centre = wins + z ** 2 / 2;
  const spread = z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4);
  return [Math.max(0, centre - spread) / (games + z ** 2), Math.min(1, (centre + spread) / (games + z ** 2))];
}

export function jsonLine({ seats, moves }: GameResult): string {
  return JSON.stringify({
    seats: seats.map(({ bot, cards, deck, score, played }) => ({
      bot,
      cards,
      deck,
      ...(played ?? { score }),
    })),
    moves,
  });
}

export type Tally = Pick<SeatResult, "share" | "milliseconds">;

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function scoreLine(bot: string, width: number, games: readonly Tally[]): string {
  const wins = sumOf(games, ({ share }) => share);
  const [low, high] = interval(wins, games.length);
  const times = games.flatMap(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
  const mean = sumOf(times, (time) => time) / Math.max(1, times.length);
  const slow = times[Math.floor(times.length * 0.95)] ?? 0;
  const score = `${percent(wins / games.length).padStart(6)}  (95%: ${percent(low)} to ${percent(high)})`;
  return `${bot.padEnd(width)} ${score}  ${mean.toFixed(mean < 0.01 ? 4 : 2)} ms a decision, ${slow.toFixed(slow < 0.01 ? 4 : 2)} at the 95th percentile`;
}

/** The score of each seat, whoever sat there, and the first seat's turns in a played game. */
export function seatsLine(wins: readonly number[], turns: number, games: number): string {
  const length = turns > 0 ? `; the first seat takes ${(turns / games).toFixed(2)} turns` : "";
  return `By seat: ${wins.map((won) => percent(won / games)).join(", ")}${length}`;
}
