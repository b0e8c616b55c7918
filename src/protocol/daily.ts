/** What became of the daily deals. Dates are the device's own, written as "2026-12-29". */
import type { DraftSummary } from "./draft.ts";
import type { Entry } from "./entries.ts";
import { type Match, matchesIn } from "./match.ts";

const DAY = 86_400_000;

export interface DailyResult {
  /** The last game that counts. */
  readonly game: DraftSummary;
  readonly match: Match | undefined;
  /** In the draft and those games. */
  readonly hints: number;
  readonly undos: number;
}

export function dateOf(time: Date): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Only the first game or match counts. Null until that is over. */
export function dailyResult({ parts: [draft, ...games] }: Entry): DailyResult | null {
  const [first] = games;
  if (!draft || !first) return null;
  const counted = first.match ? games.filter(({ match }) => match?.id === first.match?.id) : [first];
  const [match] = matchesIn(counted).values();
  if (!(match?.isOver ?? first.result)) return null;
  const total = (key: "hints" | "undos"): number =>
    counted.reduce((sum, game) => sum + game[key], draft[key]);
  return { game: match?.last ?? first, match, hints: total("hints"), undos: total("undos") };
}

/** How many of these dates run back without a gap from today or, if today is not among them, from yesterday. */
export function daysRunning(dates: readonly string[], today: string): number {
  const days = new Set(dates.map((date) => Date.parse(date)));
  const last = Date.parse(today) - (dates.includes(today) ? 0 : DAY);
  let running = 0;
  while (days.has(last - running * DAY)) running++;
  return running;
}
