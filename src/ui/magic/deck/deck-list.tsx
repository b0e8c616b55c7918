import { Share } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Card } from "../../../magic/cards/card.ts";
import { byBoxOrder } from "../../../magic/cards/order.ts";
import { allCards, type Deck } from "../../../magic/deck/deck.ts";
import type { Exportable } from "../../../protocol/lists.ts";
import { Button } from "../../kit/button.tsx";
import { CardGroups } from "../card-groups.tsx";
import { byManaValue } from "../groups.ts";
import { ExportSheet } from "../lists/export-sheet.tsx";

interface DeckListProps {
  readonly deck: Deck;
  readonly pool: readonly Card[];
}

function exportables({ deck, pool }: DeckListProps): [label: string, cards: Exportable][] {
  const sorted = pool.toSorted(byBoxOrder);
  const whole: [string, Exportable] = ["Whole pool", { name: "My pool", main: sorted, side: [] }];
  if (deck.cards.length === 0) return [whole];
  const main = allCards({ ...deck, cards: deck.cards.toSorted(byBoxOrder) });
  const side = sorted.filter((card) => !deck.cards.includes(card));
  return [["Deck and sideboard", { name: "My deck", main, side }], whole];
}

export function DeckList({ deck, pool }: DeckListProps): JSX.Element {
  const [exporting, setExporting] = useState(false);
  const isEmpty = deck.cards.length === 0;
  return (
    <>
      <div class="row">
        <span class="muted grow">For Arena, MTGO, Cockatrice, Forge or a spreadsheet</span>
        <Button icon={Share} onClick={() => setExporting(true)}>
          {isEmpty ? "Export pool" : "Export"}
        </Button>
      </div>
      <div class="group-columns">
        <CardGroups groups={byManaValue(deck.cards)} />
      </div>
      {exporting && <ExportSheet choices={exportables({ deck, pool })} onClose={() => setExporting(false)} />}
    </>
  );
}
