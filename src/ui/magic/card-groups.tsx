import type { JSX } from "preact";
import type { Card } from "../../magic/cards/card.ts";
import { CardGrid } from "../kit/card-grid.tsx";
import { magicFace } from "./card-face.tsx";

interface CardGroupProps {
  readonly title: string;
  readonly cards: readonly Card[];
  /** How many are drawn so far, if not all. */
  readonly shown?: number;
}

export function CardGroup({ title, cards, shown }: CardGroupProps): JSX.Element {
  return (
    <section class="stack card-group" style={{ "--rows": Math.ceil(cards.length / 2) }}>
      <h3 class="heading">
        {title} <span class="badge">{cards.length}</span>
      </h3>
      <CardGrid cards={cards.slice(0, shown)} face={magicFace} size="tile" />
    </section>
  );
}

interface CardGroupsProps {
  readonly groups: readonly (readonly [title: string, cards: readonly Card[]])[];
}

export function CardGroups({ groups }: CardGroupsProps): JSX.Element {
  return (
    <>
      {groups.map(
        ([title, cards]) => cards.length > 0 && <CardGroup key={title} title={title} cards={cards} />,
      )}
    </>
  );
}
