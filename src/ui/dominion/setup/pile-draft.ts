import { hasFiveTwo, USUAL_POOL } from "../../../dominion/pool.ts";
import type { AnySetup, Toggle } from "../choices.ts";

/** The options of the drafts in which a card stands for a whole pile. */
export function pileToggles({ cards, options: { fiveTwo, useAll } }: AnySetup): Toggle[] {
  const isIn = hasFiveTwo(cards, fiveTwo);
  const opening = {
    label: "The 5/2 card",
    hint: "Whoever drafts it opens with $5, then $2",
    checked: isIn,
    // Switched back to what the ruling gives, it follows the ruling again.
    flipped: { fiveTwo: isIn === hasFiveTwo(cards, null) ? !isIn : null },
  };
  const all = {
    label: `Use all ${cards.length} cards`,
    hint: `Instead of ${USUAL_POOL} drawn at random`,
    checked: useAll,
    flipped: { useAll: !useAll },
  };
  return cards.length > USUAL_POOL ? [opening, all] : [opening];
}
