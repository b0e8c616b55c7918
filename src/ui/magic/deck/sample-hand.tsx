import { Plus, Shuffle } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { drawAtRandom, seededChance } from "../../../engine/chance.ts";
import { count } from "../../../engine/words.ts";
import { isLand } from "../../../magic/cards/card.ts";
import { allCards, type Deck, OPENING_HAND } from "../../../magic/deck/deck.ts";
import { Button } from "../../kit/button.tsx";
import { CardGrid } from "../../kit/card-grid.tsx";
import { magicFace } from "../card-face.tsx";

export function SampleHand({ deck }: { readonly deck: Deck }): JSX.Element {
  const [{ seed, drawn }, setDeal] = useState({ seed: Date.now(), drawn: OPENING_HAND });
  const library = useMemo(() => {
    const cards = allCards(deck);
    return drawAtRandom(cards, cards.length, seededChance(seed));
  }, [deck, seed]);
  if (library.length < OPENING_HAND)
    return <p class="muted centred">Put at least seven cards in the deck to try a hand.</p>;
  const hand = library.slice(0, drawn);
  return (
    <section class="stack" aria-label="Sample hand">
      <div class="row">
        <span class="muted grow">{count(hand.filter(isLand).length, "land")}</span>
        <Button
          repeats
          icon={Plus}
          disabled={drawn >= library.length}
          onClick={() => setDeal({ seed, drawn: drawn + 1 })}
        >
          Draw
        </Button>
        <Button repeats icon={Shuffle} onClick={() => setDeal({ seed: seed + 1, drawn: OPENING_HAND })}>
          New hand
        </Button>
      </div>
      <CardGrid cards={hand} face={magicFace} size="small" />
    </section>
  );
}
