import type { JSX } from "preact";
import type { Card } from "../../../magic/cards/card.ts";
import type { Deck } from "../../../magic/deck/deck.ts";
import { writeDeck } from "../../../magic/deck/write.ts";
import { ShareButtons } from "../../kit/share.tsx";
import { CardGroups } from "../card-groups.tsx";
import { byManaValue } from "../groups.ts";

export function DeckList({
  deck,
  pool,
}: {
  readonly deck: Deck;
  readonly pool: readonly Card[];
}): JSX.Element {
  if (deck.cards.length === 0)
    return <p class="muted centred">Tap cards in your pool to add them, or ask for a suggestion.</p>;
  const sideboard = pool.filter((card) => !deck.cards.includes(card));
  return (
    <>
      <div class="row">
        <span class="muted grow">The list, with your sideboard</span>
        <ShareButtons title="My deck" text={writeDeck(deck, sideboard)} />
      </div>
      <CardGroups groups={byManaValue(deck.cards)} />
    </>
  );
}
