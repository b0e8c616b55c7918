import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { byPrice, type Pile } from "../../dominion/cards/pile.ts";
import { at, groupBy } from "../../engine/arrays.ts";
import { CardGrid } from "../kit/card-grid.tsx";
import { Sheet } from "../kit/sheet.tsx";
import { frameOf, pileFace } from "./pile-face.tsx";

export interface Hand {
  readonly label: string;
  readonly cards: readonly Pile[];
  readonly current?: boolean;
  /** Banned or trashed. */
  readonly out?: boolean;
}

export function tallied(cards: readonly Pile[]): [pile: Pile, copies: number][] {
  return [...groupBy(cards, ({ name }) => name).values()].map((same) => [at(same, 0), same.length]);
}

/** Cards by name, with a count where there are copies. */
function Chips({ cards }: { readonly cards: readonly Pile[] }): JSX.Element {
  return (
    <span class="chips">
      {tallied(cards).map(([pile, copies]) => (
        <span key={pile.name} class="chip" style={frameOf(pile)}>
          {pile.name} {copies > 1 && <b>×{copies}</b>}
        </span>
      ))}
    </span>
  );
}

/** Rows of cards, one for each player. A tap opens their faces. */
export function Hands({ hands }: { readonly hands: readonly Hand[] }): JSX.Element {
  const [open, setOpen] = useState(false);
  const filled = hands.filter(({ cards }) => cards.length > 0);
  return (
    <>
      <button type="button" class="hands" disabled={filled.length === 0} onClick={() => setOpen(true)}>
        {hands.map(({ label, cards, current, out }) => (
          <span key={label} class="hand" data-current={current} data-out={out}>
            <b>{label}</b>
            {cards.length === 0 ? <small>None yet</small> : <Chips cards={cards.toSorted(byPrice)} />}
          </span>
        ))}
      </button>
      {open && (
        <Sheet title="Cards" onClose={() => setOpen(false)}>
          {filled.map(({ label, cards }) => (
            <section key={label} class="stack">
              <h3 class="heading">{label}</h3>
              <CardGrid
                cards={tallied(cards.toSorted(byPrice)).map(([pile]) => pile)}
                face={pileFace}
                size="small"
              />
            </section>
          ))}
        </Sheet>
      )}
    </>
  );
}
