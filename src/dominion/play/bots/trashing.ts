import type { Card } from "../card.ts";
import { remodel } from "../cards/base.ts";
import { copper, curse } from "../cards/basic.ts";
import type { Player, PlayState } from "../state.ts";
import { type Aims, coinsInHand, isDead, isLate, junkAmong, spareCoppers } from "./aims.ts";

/** A price, and how many Coppers it is worth keeping to reach it. */
const WORTH_REACHING = [
  [8, 3],
  [6, 1],
  [5, 1],
  [3, 1],
] as const;

/** What to trash from the hand, short of spoiling a good purchase. */
export function junkInHand(state: PlayState, player: Player, aims: Aims): Card[] {
  const coppers = player.hand.filter((card) => card === copper).length;
  const coins = coinsInHand(state, player);
  const target = WORTH_REACHING.find(([price, keep]) => price <= coins && price <= coins - coppers + keep);
  const spare = Math.min(spareCoppers(state, player, aims), coins - (target?.[0] ?? 0));
  return junkAmong(player.hand, state, aims, spare);
}

/** In coins. Points count for little until the end is near, and then for more than anything. */
function worthOf(card: Card, player: Player, late: boolean): number {
  if (card === curse) return -2.5;
  if (!isDead(card)) return late ? card.cost / 2 : card.cost;
  const points = card.points(player);
  return late || points > 1 ? 1.7 * points : 0;
}

/** The best card of the hand to Remodel, and how much better the deck would be. */
export function bestRemodel(
  state: PlayState,
  player: Player,
  aims: Aims,
): { card: Card | null; profit: number } {
  const late = isLate(state);
  const best = { card: null as Card | null, profit: Number.NEGATIVE_INFINITY };
  for (const card of player.hand) {
    // Before it is played, the Remodel in hand is not its own fodder.
    if (card === remodel && state.stack.length === 0) continue;
    const gained = aims.wanted(state, player, card.cost + 2) ?? copper;
    const lost = worthOf(card, player, late) + (card.isTreasure ? 0.9 * card.coins : 0);
    const profit = worthOf(gained, player, late) - lost;
    if (profit > best.profit || (profit === best.profit && card.id < (best.card?.id ?? 0))) {
      best.card = card;
      best.profit = profit;
    }
  }
  return best;
}
