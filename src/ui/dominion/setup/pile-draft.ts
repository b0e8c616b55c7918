import { hasFiveTwo, USUAL_POOL } from "../../../dominion/pool.ts";
import { count } from "../../../engine/words.ts";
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

/** Such as "26 drawn from 52 cards and the 5/2 card". */
export function pilesInWords({ cards, options: { fiveTwo, useAll } }: AnySetup): string {
  const drawn = cards.length > USUAL_POOL && !useAll ? `${USUAL_POOL} drawn from ` : "";
  return `${drawn}${count(cards.length, "card")}${hasFiveTwo(cards, fiveTwo) ? " and the 5/2 card" : ""}`;
}
