import type { GameId } from "./protocol/draft.ts";

export type { GameId };

export interface FormatEntry {
  /** Stored in saves, so it never changes. */
  readonly id: string;
  readonly game: GameId;
  /** Its rules are in `src/GAME/FOLDER`, and its screens in `src/ui/GAME/FOLDER`. */
  readonly folder: string;
  readonly title: string;
}

/** The registry. It imports no rules, so that screens can read it too. */
export const FORMATS: readonly FormatEntry[] = [
  { id: "winston", game: "magic", folder: "winston", title: "Winston" },
  { id: "winchester", game: "magic", folder: "winchester", title: "Winchester" },
  { id: "magic-grid", game: "magic", folder: "grid", title: "Grid" },
  { id: "magic", game: "magic", folder: "play", title: "Magic" },
  { id: "rotisserie", game: "dominion", folder: "rotisserie", title: "Rotisserie" },
  { id: "booster", game: "dominion", folder: "booster", title: "Booster" },
  { id: "grid", game: "dominion", folder: "grid", title: "Grid" },
  { id: "dominion", game: "dominion", folder: "play", title: "Dominion" },
];

export const formatIds: readonly string[] = FORMATS.map(({ id }) => id);

/** The formats that deal cards out. The others are the games played with those cards. */
export const DRAFTS: readonly FormatEntry[] = FORMATS.filter(({ folder }) => folder !== "play");

/** False in a build whose registry lacks the game of Magic, which then only drafts it. */
export const PLAYS_MAGIC: boolean = formatIds.includes("magic");

export function entryOf(format: string): FormatEntry | undefined {
  return FORMATS.find(({ id }) => id === format);
}
