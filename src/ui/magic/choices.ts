import { type FormatChoice, listChoices } from "../setup/choices.tsx";
import type { Length } from "./length.ts";

export interface MagicChoice extends FormatChoice {
  readonly mostPlayers: number;
  readonly length: Length;
  /** Whether the piles are face down, so that their number and a memory aid can be chosen. */
  readonly faceDown?: boolean;
}

export const MAGIC_FORMATS = listChoices(
  "magic",
  import.meta.glob<MagicChoice>("./*/choice.ts", { eager: true, import: "choice" }),
);
