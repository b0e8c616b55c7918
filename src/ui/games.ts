import type { ComponentType } from "preact";
import type { GameTypes } from "../engine/game.ts";
import { type Lazy, lazy } from "./kit/lazy.tsx";
import type { BoardProps } from "./table/board.ts";

/** A tile on the home screen. One game may offer several formats. */
export interface GameEntry {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly Setup: ComponentType;
  readonly Rules: ComponentType;
}

export const games: readonly GameEntry[] = [
  {
    id: "magic",
    title: "Winston Draft",
    blurb: "Magic from any cube. Winchester and Grid too.",
    Setup: lazy(async () => (await import("./magic/setup.tsx")).MagicSetup),
    Rules: lazy(async () => (await import("./magic/rules-page.tsx")).MagicRules),
  },
  {
    id: "dominion",
    title: "Dominion Draft",
    blurb: "Draft the Kingdom cards that only you may buy.",
    Setup: lazy(async () => (await import("./dominion/setup/setup.tsx")).DominionSetup),
    Rules: lazy(async () => (await import("./dominion/rules-page.tsx")).DominionRules),
  },
];

export interface BoardEntry {
  readonly title: string;
  readonly game: string;
  readonly Board: Lazy<BoardProps>;
}

/** A draft's format id picks both its rules and its board, which is what makes this cast safe. */
function board<T extends GameTypes>(
  title: string,
  game: string,
  load: () => Promise<ComponentType<BoardProps<T>>>,
): BoardEntry {
  return { title, game, Board: lazy(load) as Lazy<BoardProps> };
}

/** The board of each format in `src/formats.ts`. */
export const boards: Readonly<Record<string, BoardEntry>> = {
  winston: board("Winston", "magic", async () => (await import("./magic/winston/board.tsx")).WinstonBoard),
  winchester: board(
    "Winchester",
    "magic",
    async () => (await import("./magic/winchester/board.tsx")).WinchesterBoard,
  ),
  "magic-grid": board("Grid", "magic", async () => (await import("./magic/grid/board.tsx")).MagicGridBoard),
  rotisserie: board(
    "Rotisserie",
    "dominion",
    async () => (await import("./dominion/rotisserie.tsx")).RotisserieBoard,
  ),
  booster: board("Booster", "dominion", async () => (await import("./dominion/booster.tsx")).BoosterBoard),
  grid: board("Grid", "dominion", async () => (await import("./dominion/grid.tsx")).DominionGridBoard),
  dominion: board(
    "Dominion",
    "dominion",
    async () => (await import("./dominion/play/board.tsx")).DominionPlayBoard,
  ),
};
