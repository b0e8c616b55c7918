import type { FormatChoice } from "../setup/format-picker.tsx";

export type DraftId = "rotisserie" | "booster" | "grid";

export const DRAFTS: Readonly<Record<DraftId, FormatChoice>> = {
  rotisserie: {
    title: "Rotisserie",
    blurb: "All cards face up. Take turns to ban and to pick six piles each.",
  },
  booster: { title: "Booster", blurb: "Pick six piles each, in secret, from packs that go round." },
  grid: { title: "Grid", blurb: "Take rows and columns of single copies from packs of nine." },
};
