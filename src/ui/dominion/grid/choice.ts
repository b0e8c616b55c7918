import { cardsNeeded, gridShortage, isShared, packContents } from "../../../dominion/grid/public.ts";
import { count } from "../../../engine/words.ts";
import type { DominionChoice } from "../choices.ts";
import { GridGuide } from "./guide.tsx";

export const choice: DominionChoice = {
  blurb: "Take rows and columns of single copies.",
  Guide: GridGuide,
  toggles: ({ options: { favourCheap } }) => [
    { label: "More copies of cheaper cards", checked: favourCheap, flipped: { favourCheap: !favourCheap } },
  ],
  shortage: gridShortage,
  stocks: packContents,
  describe(setup): string {
    const shared = setup.cards.filter(isShared);
    const sharing = shared.length === 1 ? `${shared[0]?.name} is` : `${count(shared.length, "pile")} are`;
    return `${cardsNeeded(setup.players)} single cards are dealt.${shared.length > 0 ? ` ${sharing} shared.` : ""}`;
  },
};
