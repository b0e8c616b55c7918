import type { JSX } from "preact";
import type { Card } from "../../magic/cards/card.ts";
import { useZoom } from "../kit/zoom.tsx";
import { CardFace, type CardSize } from "./card-face.tsx";

export function useCardZoom<C extends Card>(cards: readonly C[]): ReturnType<typeof useZoom<C>> {
  return useZoom(cards, (card) => <CardFace card={card} size="large" />);
}

/** The largest faces at which a phone shows this many cards at once. */
export function sizeFor(cards: number): CardSize {
  if (cards === 1) return "large";
  if (cards <= 4) return "medium";
  return cards <= 6 ? "small" : "tile";
}

/** Cards that enlarge on a tap. */
export function CardGrid({
  cards,
  size,
}: {
  readonly cards: readonly Card[];
  readonly size: CardSize;
}): JSX.Element {
  const [sheet, zoom] = useCardZoom(cards);
  return (
    <>
      <ul class="card-grid" data-size={size}>
        {cards.map((card, index) => (
          <li key={index} style={{ "--place": index }}>
            <button type="button" onClick={() => zoom(card)}>
              <CardFace card={card} size={size} />
            </button>
          </li>
        ))}
      </ul>
      {sheet}
    </>
  );
}

interface CardGroupsProps {
  readonly groups: readonly (readonly [title: string, cards: readonly Card[]])[];
}

export function CardGroups({ groups }: CardGroupsProps): JSX.Element {
  return (
    <>
      {groups
        .filter(([, cards]) => cards.length > 0)
        .map(([title, cards]) => (
          <section key={title} class="stack">
            <h3 class="heading">
              {title} <span class="badge">{cards.length}</span>
            </h3>
            <CardGrid cards={cards} size="tile" />
          </section>
        ))}
    </>
  );
}
