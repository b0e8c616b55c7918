import type { ComponentType } from "preact";
import { PACK_SIZE } from "../../engine/grid.ts";
import { CARDS_PER_PLAYER } from "../../magic/draft.ts";
import { PACKS } from "../../magic/grid/public.ts";
import type { FormatChoice } from "../setup/format-picker.tsx";
import { GridGuide } from "./grid/guide.tsx";
import { WinchesterGuide } from "./winchester/guide.tsx";
import { WinstonGuide } from "./winston/guide.tsx";

/** The option that sets how long a draft is. */
export interface Length {
  readonly option: "cardsPerPlayer" | "packs";
  readonly label: string;
  readonly unit: string;
  readonly least: number;
  readonly most: number;
  /** How many cards each unit takes from the list. */
  cardsEach(players: number): number;
}

const BY_CARDS: Length = {
  ...CARDS_PER_PLAYER,
  option: "cardsPerPlayer",
  label: "Cards per player",
  unit: "cards each",
  cardsEach: (players) => players,
};
const BY_PACKS: Length = {
  ...PACKS,
  option: "packs",
  label: "Packs",
  unit: "packs",
  cardsEach: () => PACK_SIZE,
};

export interface MagicFormatChoice extends FormatChoice {
  readonly mostPlayers: number;
  readonly length: Length;
  /** Whether the piles are face down, so that their number and a memory aid can be chosen. */
  readonly faceDown?: boolean;
  readonly Guide: ComponentType;
}

export const MAGIC_FORMATS = {
  winston: {
    title: "Winston",
    blurb: "Three face-down piles: take one or press on.",
    mostPlayers: 4,
    length: BY_CARDS,
    faceDown: true,
    Guide: WinstonGuide,
  },
  winchester: {
    title: "Winchester",
    blurb: "Four face-up piles that grow every turn.",
    mostPlayers: 4,
    length: BY_CARDS,
    Guide: WinchesterGuide,
  },
  "magic-grid": {
    title: "Grid",
    blurb: "Two players take rows and columns of nine.",
    mostPlayers: 2,
    length: BY_PACKS,
    Guide: GridGuide,
  },
} satisfies Record<string, MagicFormatChoice>;

export type MagicFormatId = keyof typeof MAGIC_FORMATS;
