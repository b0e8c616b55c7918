import "./card.css";
import "./card-grid.css";
import type { JSX } from "preact";
import { useZoom } from "./zoom.tsx";

export type CardSize = "large" | "medium" | "small" | "tile" | "cell" | "row" | "caption";

export interface Named {
  readonly name: string;
}

/** How one game draws its cards. */
export type Face<C> = (card: C, size: CardSize) => JSX.Element;

export function isRoomy(size: CardSize): boolean {
  return size === "large" || size === "medium";
}

export function showsLandscape(size: CardSize): boolean {
  return isRoomy(size) || size === "cell";
}

export function showsText(size: CardSize): boolean {
  return size !== "tile" && size !== "cell" && size !== "row";
}

/** Tells the styles how long a name's longest word is, so that a narrow face can shrink it rather than break it. */
export function lettersOf({ name }: Named): Record<string, number> {
  return { "--letters": Math.max(...name.split(/[ -]/).map(({ length }) => length)) };
}

/** The largest faces at which a phone shows this many cards at once. */
export function sizeFor(cards: number): CardSize {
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
