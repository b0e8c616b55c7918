import type { Card } from "../../magic/cards/card.ts";
import type { HintOptions } from "../table/use-hint.tsx";

/** How a draft's hints about these cards are shown. */
export function hintsAbout(onOffer: readonly Card[], tip?: string): HintOptions {
  const isGuess = onOffer.some(({ ratedBy }) => ratedBy === "guess");
  return {
    otherwise: tip,
    caveat: isGuess ? "Some of these cards have no rules text, so this is partly a guess." : "",
  };
}
