import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { PileView, PlayTable } from "../../../dominion/play/public.ts";
import { fly } from "../../table/flight.ts";

const STAGGER = 120;

function spotsOf({ shared, seats }: PlayTable): Map<string, PileView> {
  return new Map([
    ...shared.map((pile) => [`null ${pile.name}`, pile] as const),
    ...seats.flatMap(({ piles }, seat) => piles.map((pile) => [`${seat} ${pile.name}`, pile] as const)),
  ]);
}

/** Slides a card from each pile that has shrunk to whoever gained it. */
export function useGains(board: RefObject<HTMLElement | null>, table: PlayTable): void {
  const last = useRef(table);
  useEffect(() => {
    const before = spotsOf(last.current);
    last.current = table;
    const gains = table.log
      .slice(-2)
      .flatMap(({ events }) => events)
      .filter(({ kind }) => kind === "buy" || kind.startsWith("gain"));
    const flights = [...spotsOf(table)].flatMap(([spot, { name, left }]) => {
      const taken = (before.get(spot)?.left ?? left) - left;
      const takers = gains.flatMap(({ seat, cards }) =>
        cards.flatMap((card) => (card === name ? [seat] : [])),
      );
      return taken > 0 ? takers.slice(-taken).map((seat) => [spot, `discard ${seat}`] as const) : [];
    });
    for (const [place, [from, to]] of flights.entries())
      if (board.current) fly(board.current, from, to, place * STAGGER, ".card, .chip");
  }, [table]);
}
