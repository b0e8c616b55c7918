import type { MagicChoice } from "../choices.ts";
import { BY_CARDS } from "../length.ts";
import { WinstonGuide } from "./guide.tsx";

export const choice: MagicChoice = {
  blurb: "Three face-down piles: take one or press on.",
  Guide: WinstonGuide,
  mostPlayers: 4,
  length: BY_CARDS,
  faceDown: true,
};
