import { CARDS_PER_PLAYER } from "../../magic/draft.ts";

/** The option that sets how long a draft is. */
export interface Length {
  readonly option: "cardsPerPlayer" | "packs";
  readonly label: string;
  readonly unit: string;
  readonly usual: number;
  readonly least: number;
  readonly most: number;
  /** How many cards each unit takes from the list. */
  cardsEach(players: number): number;
}

export const BY_CARDS: Length = {
  ...CARDS_PER_PLAYER,
  option: "cardsPerPlayer",
  label: "Cards per player",
  unit: "cards each",
  cardsEach: (players) => players,
};
