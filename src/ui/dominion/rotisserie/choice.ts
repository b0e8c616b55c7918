import { mayRepeat, rotisserieShortage } from "../../../dominion/rotisserie/public.ts";
import type { DominionChoice, Toggle } from "../choices.ts";
import { pilesInWords, pileToggles } from "../setup/pile-draft.ts";
import { RotisserieGuide } from "./guide.tsx";

const REPEAT = { label: "Same order in both halves", hint: "Instead of mirroring the first half" };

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
