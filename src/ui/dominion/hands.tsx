import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { byPrice, type Pile } from "../../dominion/cards/pile.ts";
import { groupBy } from "../../engine/lists.ts";
import { CardGrid } from "../kit/card-grid.tsx";
import { Sheet } from "../kit/sheet.tsx";
import { frameOf, pileFace } from "./pile-face.tsx";

interface HandProps {
  readonly label: string;
  readonly cards: readonly Pile[];
  readonly current?: boolean;
  /** Banned or discarded. */
  readonly out?: boolean;
}

/** A player's cards by name, with a count where there are copies. A tap opens their faces. */
export function Hand({ label, cards, current, out }: HandProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const copies = [...groupBy(cards.toSorted(byPrice), ({ name }) => name).values()];
  return (
    <>
      <button
        type="button"
        class="hand"
        aria-current={current}
        data-out={out}
        disabled={cards.length === 0}
        onClick={() => setOpen(true)}
      >
        <b class="clip">{label}</b>
        <span>
          {cards.length === 0 && <small>None yet</small>}
          {copies.map(
            ([pile, ...more]) =>
              pile && (
                <span key={pile.name} class="chip" style={frameOf(pile)}>
                  {pile.name} {more.length > 0 && <b>×{more.length + 1}</b>}
                </span>
              ),
          )}
        </span>
      </button>
      {open && (
        <Sheet title={label} onClose={() => setOpen(false)}>
          <CardGrid cards={copies.flatMap((same) => same.slice(0, 1))} face={pileFace} size="small" />
        </Sheet>
      )}
    </>
  );
}
