import type { JSX } from "preact";
import type { Card } from "../../magic/cards/card.ts";
import { CardGrid } from "../kit/card-grid.tsx";
import { magicFace } from "./card-face.tsx";

interface CardGroupsProps {
  readonly groups: readonly (readonly [title: string, cards: readonly Card[]])[];
}

export function CardGroups({ groups }: CardGroupsProps): JSX.Element {
  return (
    <>
      {groups
        .filter(([, cards]) => cards.length > 0)
        .map(([title, cards]) => (
          <section key={title} class="stack card-group" style={{ "--rows": Math.ceil(cards.length / 2) }}>
            <h3 class="heading">
              {title} <span class="badge">{cards.length}</span>
            </h3>
            <CardGrid cards={cards} face={magicFace} size="tile" />
          </section>
        ))}
    </>
  );
}
