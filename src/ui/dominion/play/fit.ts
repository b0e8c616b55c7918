/** Choosing as much as there is room for. */
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { range } from "../../../engine/arrays.ts";
import type { CardSize } from "../../kit/card.tsx";
import { useChoice } from "../../use-choice.ts";
import { type Room, useRoom } from "./use-room.ts";

interface Fit {
  readonly columns: number;
  readonly size: CardSize;
  readonly scrolls?: boolean;
}

const MOST_COLUMNS = 10;
/** In rem, from the face that says most. */
const SMALLEST = [
  { size: "medium", width: 7.5, height: 8 },
  { size: "brief", width: 4.2, height: 3.5 },
  { size: "mini", width: 3.3, height: 2.75 },
] as const;
const SCROLLING_WIDTH = 4.4;

/** The grids that may hold so many cards, the best first. The last one scrolls. */
function gridsFor(cards: number, room: Room): Fit[] {
  const grids = range(MOST_COLUMNS)
    .map((place) => ({
      columns: place + 1,
      across: room.width / (place + 1),
      down: room.height / Math.ceil(cards / (place + 1)),
    }))
    .sort((a, b) => Math.min(b.across, b.down * 1.2) - Math.min(a.across, a.down * 1.2));
  return [
    ...SMALLEST.flatMap(({ size, width, height }) =>
      grids.flatMap(({ columns, across, down }) =>
        across >= width && down >= height ? { size, columns } : [],
      ),
    ),
    { size: "brief", columns: Math.max(1, Math.floor(room.width / SCROLLING_WIDTH)), scrolls: true },
  ];
}

/**
 * The first of the `choices` with which an element does not overflow, or else the last. How text wraps depends on the
 * device's fonts, so each is tried before the paint. They are tried afresh when `about` changes.
 */
export function useFirstToFit<T>(
  ref: RefObject<HTMLElement | null>,
  about: string,
  choices: readonly T[],
): T | undefined {
  const [tried = 0, setTried] = useChoice<number>(about);
  useLayoutEffect(() => {
    const element = ref.current;
    if (element && element.scrollHeight > element.clientHeight + 1 && tried < choices.length - 1)
      setTried(tried + 1);
  }, [about, tried]);
  return choices[tried];
}

export function useGrid(cards: readonly string[]): [RefObject<HTMLDivElement | null>, Fit | undefined] {
  const [ref, room] = useRoom<HTMLDivElement>();
  return [
    ref,
    useFirstToFit(ref, `${cards} ${room?.width} ${room?.height}`, room ? gridsFor(cards.length, room) : []),
  ];
}
