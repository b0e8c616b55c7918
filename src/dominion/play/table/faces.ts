import type { Pile } from "../../cards/pile.ts";

function face(name: string, coins: number, type: string, text: string): Pile {
  return { name, set: "Basic", editions: [1, 2], cost: { coins }, types: [type], text, tier: 0, roles: [] };
}

/** The cards outside the Kingdom, in the form that screens draw. */
export const BASIC_FACES: readonly Pile[] = [
  face("Copper", 0, "Treasure", "$1."),
  face("Silver", 3, "Treasure", "$2."),
  face("Gold", 6, "Treasure", "$3."),
  face("Platinum", 9, "Treasure", "$5."),
  face("Estate", 2, "Victory", "1 VP."),
  face("Duchy", 5, "Victory", "3 VP."),
  face("Province", 8, "Victory", "6 VP."),
  face("Colony", 11, "Victory", "10 VP."),
  face("Curse", 0, "Curse", "−1 VP."),
];
