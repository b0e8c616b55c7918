import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./button.tsx";
import { Sheet } from "./sheet.tsx";

/**
 * Enlarges one of these cards, and steps through the rest. The sheet belongs to the caller's tree,
 * so it is unmounted with the private cards that it shows.
 */
export function useZoom<C>(
  cards: readonly C[],
  face: (card: C, size: "large") => ComponentChildren,
): [sheet: JSX.Element | null, zoom: (card: C) => void] {
  const [index, setIndex] = useState(-1);
  const card = cards[index];
  // A card can leave the table while it is enlarged.
  if (index >= cards.length) setIndex(-1);
  const steps = cards.length > 1 && (
    <>
      <Button repeats icon={ChevronLeft} onClick={() => setIndex((index + cards.length - 1) % cards.length)}>
        Previous
      </Button>
      <Button repeats icon={ChevronRight} onClick={() => setIndex((index + 1) % cards.length)}>
        Next
      </Button>
    </>
  );
  const sheet =
    card === undefined ? null : (
      <Sheet
        title={steps ? `Card ${index + 1} of ${cards.length}` : "Card"}
        actions={steps}
        onClose={() => setIndex(-1)}
      >
        <div class="zoom">{face(card, "large")}</div>
      </Sheet>
    );
  return [sheet, (chosen) => setIndex(cards.indexOf(chosen))];
}
