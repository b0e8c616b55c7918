import { bestOf, range } from "../../../engine/arrays.ts";
import type { CardSize } from "../../kit/card.tsx";

/** In rem. */
export interface Room {
  readonly width: number;
  readonly height: number;
}

export interface Fit {
  readonly columns: number;
  readonly size: CardSize;
}

const MOST_COLUMNS = 10;
/** The name and the emblem's band, and then the area that the longest gist covers. */
const BRIEF = { narrowest: 4.2, head: 2, text: 10.5 };
const WHOLE = { narrowest: 7.5, head: 5, text: 46 };
const NARROWEST_MINI = 3.3;
const LOWEST_MINI = 2.75;

/** The grid in which so many cards say the most, and are then largest. If none holds them all, it scrolls. */
export function fitCards(cards: number, { width, height }: Room): Fit {
  const grids = range(MOST_COLUMNS).map((place) => ({
    columns: place + 1,
    across: width / (place + 1),
    down: height / Math.ceil(cards / (place + 1)),
  }));
  type Grid = (typeof grids)[number];
  const holds =
    ({ narrowest, head, text }: typeof BRIEF) =>
    ({ across, down }: Grid): boolean =>
      across >= narrowest && down >= head + text / across;
  const sizes: [CardSize, (grid: Grid) => boolean][] = [
    ["medium", holds(WHOLE)],
    ["brief", holds(BRIEF)],
    ["mini", ({ across, down }) => across >= NARROWEST_MINI && down >= LOWEST_MINI],
  ];
  for (const [size, fits] of sizes) {
    const fitting = grids.filter(fits);
    if (fitting.length > 0)
      return { size, columns: bestOf(fitting, ({ across, down }) => Math.min(across, down * 1.2)).columns };
  }
  return { size: "mini", columns: Math.max(1, Math.floor(width / NARROWEST_MINI)) };
}
