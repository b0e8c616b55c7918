import "./card-grid.css";
import type { JSX } from "preact";
import type { CardSize, Face } from "./card.tsx";
import { isTablet } from "./room.ts";
import { useZoom } from "./zoom.tsx";

export interface Named {
  readonly name: string;
}

/** The largest faces at which this screen shows this many cards at once. */
export function sizeFor(cards: number): CardSize {
  if (isTablet.value) return cards <= 2 ? "large" : cards <= 8 ? "medium" : "small";
  if (cards === 1) return "large";
  if (cards <= 4) return "medium";
  return cards <= 6 ? "small" : "tile";
}

/** A tag on a card that has been chosen. */
export interface Mark {
  readonly text: string;
  readonly against?: boolean;
}

interface CardGridProps<C> {
  readonly cards: readonly C[];
  readonly face: Face<C>;
  readonly size: CardSize;
  readonly markOf?: (card: C, index: number) => Mark | undefined;
  /** Without this, a tap enlarges the card. */
  readonly onTap?: (card: C, index: number) => void;
}

export function CardGrid<C>({ cards, face, size, markOf, onTap }: CardGridProps<C>): JSX.Element {
  const [sheet, zoom] = useZoom(cards, face);
  return (
    <>
      <ul class="card-grid" data-size={size}>
        {cards.map((card, index) => {
          const mark = markOf?.(card, index);
          return (
            <li key={index} style={{ "--place": index }}>
              <button
                type="button"
                aria-pressed={markOf && !!mark}
                data-against={mark?.against}
                onClick={() => (onTap ?? zoom)(card, index)}
              >
                {face(card, size)}
                {mark && <em class="mark">{mark.text}</em>}
              </button>
            </li>
          );
        })}
      </ul>
      {sheet}
    </>
  );
}
