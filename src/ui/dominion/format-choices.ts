import type { FormatChoice } from "../setup/format-picker.tsx";

export type DominionFormatId = "rotisserie" | "booster" | "grid";

export const DOMINION_FORMATS: Readonly<Record<DominionFormatId, FormatChoice>> = {
  rotisserie: {
    title: "Rotisserie",
    blurb: "Ban and pick in turn, from face-up cards.",
  },
  booster: { title: "Booster", blurb: "Pick in secret, from packs that go round." },
  grid: { title: "Grid", blurb: "Take rows and columns of single copies." },
};
