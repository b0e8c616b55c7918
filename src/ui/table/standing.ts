import type { Seat } from "../../engine/game.ts";
import type { DraftSummary } from "../../protocol/draft.ts";
import type { Match } from "../../protocol/match.ts";
import { isAlone, who } from "./names.ts";

/** "Ana leads 1–0", "Tied 1–1", "You won 2–1", or after a single game "Ana won". `seats` are those of `draft`. */
export function standingOf(
  draft: DraftSummary,
  { wins: [first = 0, second = 0], isOver }: Omit<Match, "last">,
  seats: readonly [Seat, Seat] = [0, 1],
): string {
  const ahead = seats[second > first ? 1 : 0];
  const score = `${Math.max(first, second)}–${Math.min(first, second)}`;
  if (first === second) return `Tied ${score}`;
  if (isOver) return `${who(draft, ahead)} won${first + second > 1 ? ` ${score}` : ""}`;
  return `${who(draft, ahead)} ${isAlone(draft, ahead) ? "lead" : "leads"} ${score}`;
}
