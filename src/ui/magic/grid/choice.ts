import { PACK_SIZE } from "../../../engine/grid.ts";
import { PACKS } from "../../../magic/grid/public.ts";
import type { MagicChoice } from "../choices.ts";
import { GridGuide } from "./guide.tsx";

export const choice: MagicChoice = {
  blurb: "Two players take rows and columns of nine.",
  Guide: GridGuide,
  mostPlayers: 2,
  length: { ...PACKS, option: "packs", label: "Packs", unit: "packs", cardsEach: () => PACK_SIZE },
};
