import type { Seat } from "../../engine/game.ts";
import { type DraftSummary, peopleOf } from "../../protocol/draft.ts";

export function nameOf(draft: DraftSummary, seat: Seat): string {
  return draft.players[seat]?.name ?? "";
}

export function isAlone(draft: DraftSummary, seat: Seat): boolean {
  return peopleOf(draft.players).join() === String(seat);
}

/** The only person at a table is "You". */
export function who(draft: DraftSummary, seat: Seat): string {
  return isAlone(draft, seat) ? "You" : nameOf(draft, seat);
}

export function whose(draft: DraftSummary, seat: Seat, your = "Your"): string {
  return isAlone(draft, seat) ? your : `${nameOf(draft, seat)}’s`;
}

/** Null while a bot is to act, or nobody. */
export function personToAct(draft: DraftSummary): Seat | null {
  return draft.toAct === null || isBot(draft, draft.toAct) ? null : draft.toAct;
}

export function isBot(draft: DraftSummary, seat: Seat): boolean {
  return !!draft.players[seat]?.bot;
}
