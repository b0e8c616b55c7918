import { boosterShortage, DEALT } from "../../../dominion/booster/public.ts";
import type { DominionChoice } from "../choices.ts";
import { pileToggles } from "../setup/pile-draft.ts";
import { BoosterGuide } from "./guide.tsx";

export const choice: DominionChoice = {
  blurb: "Pick in secret, from packs that go round.",
  Guide: BoosterGuide,
  toggles: pileToggles,
  shortage: boosterShortage,
  describe: () => `${DEALT} cards are dealt at random.`,
};
