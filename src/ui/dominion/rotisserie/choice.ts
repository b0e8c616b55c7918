import { hasFiveTwo, USUAL_POOL } from "../../../dominion/pool.ts";
import { mayRepeat, rotisserieShortage } from "../../../dominion/rotisserie/public.ts";
import { count } from "../../../engine/words.ts";
import type { AnySetup, DominionChoice, Toggle } from "../choices.ts";
import { pileToggles } from "../setup/pile-draft.ts";
import { RotisserieGuide } from "./guide.tsx";

const REPEAT = { label: "Same order in both halves", hint: "Instead of mirroring the first half" };

/** Such as "26 drawn from 52 cards and the 5/2 card". */
function pilesInWords({ cards, options: { fiveTwo, useAll } }: AnySetup): string {
  const drawn = cards.length > USUAL_POOL && !useAll ? `${USUAL_POOL} drawn from ` : "";
  return `${drawn}${count(cards.length, "card")}${hasFiveTwo(cards, fiveTwo) ? " and the 5/2 card" : ""}`;
}

export const choice: DominionChoice = {
  blurb: "Ban and pick in turn, from face-up cards.",
  Guide: RotisserieGuide,
  toggles(setup): Toggle[] {
    const { repeat } = setup.options;
    const order = { ...REPEAT, checked: repeat, flipped: { repeat: !repeat } };
    return [...pileToggles(setup), ...(mayRepeat(setup.players) ? [order] : [])];
  },
  shortage: rotisserieShortage,
  describe: (setup) => `${pilesInWords(setup)}.`,
};
