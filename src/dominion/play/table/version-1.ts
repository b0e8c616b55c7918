import type { AnyMove } from "../../../engine/game.ts";
import { pendingOf } from "../core/stack.ts";
import type { PlayState } from "../core/state.ts";

/**
 * Rules version 1 logged an answer as a `pick` for each card, closed by `done` or by the last pick allowed.
 * Picks that were never closed count for nothing, and the question is asked afresh.
 */
export function joinPicks(state: PlayState, parts: readonly AnyMove[]): AnyMove | null {
  const last = parts.at(-1) ?? null;
  const offer = pendingOf(state)?.offer;
  if (!offer || (last?.kind !== "pick" && last?.kind !== "done")) return last;
  const cards = parts.flatMap(({ kind, card }) => (kind === "pick" ? [String(card)] : []));
  return last.kind === "done" || cards.length >= offer.most ? { kind: "choose", cards } : null;
}
