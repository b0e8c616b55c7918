import type { MagicChoice } from "../choices.ts";
import { BY_CARDS } from "../length.ts";
import { WinchesterGuide } from "./guide.tsx";

export const choice: MagicChoice = {
  blurb: "Four face-up piles that grow every turn.",
  Guide: WinchesterGuide,
  mostPlayers: 4,
  length: BY_CARDS,
};
