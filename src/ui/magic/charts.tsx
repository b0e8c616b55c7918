import "./charts.css";
import type { JSX } from "preact";
import { type Card, COLOURS } from "../../magic/cards/card.ts";
import { SECTIONS, sectionOf } from "../../magic/cards/order.ts";
import { CURVE_STEPS, curveStep, spellsOf } from "../../magic/deck/deck.ts";
import { Pip } from "./mana.tsx";

const LEAST_HEIGHT = 6;

/** One gradient draws a whole column, which is much quicker than an element for each brick. */
function bricksOf(column: readonly Card[]): Record<string, string | number> {
  const stops = column.map(
    (card, brick) => `var(--${sectionOf(card)}) 0 ${(100 * (brick + 1)) / column.length}%`,
  );
  return { "--cards": column.length, background: `linear-gradient(${stops.join()})` };
}

/** The mana curve, built of one brick for each card in its colour. */
export function Curve({ cards }: { readonly cards: readonly Card[] }): JSX.Element {
  const columns = CURVE_STEPS.map((step) =>
    cards
      .filter((card) => curveStep(card) === step)
      .sort((a, b) => SECTIONS.indexOf(sectionOf(a)) - SECTIONS.indexOf(sectionOf(b))),
  );
  const tallest = Math.max(LEAST_HEIGHT, ...columns.map((column) => column.length));
  const spoken = columns.map((column, index) => `${column.length} at ${index + 1}`).join(", ");
  return (
    <div class="curve" role="img" aria-label={`Mana curve: ${spoken}`} style={{ "--tallest": tallest }}>
      {columns.map((column, index) => (
        <div key={index}>
          <b>{column.length || ""}</b>
          {column.length > 0 && <i style={bricksOf(column)} />}
          <small>{index === columns.length - 1 ? `${index + 1}+` : index + 1}</small>
        </div>
      ))}
    </div>
  );
}

/** How many spells there are of each colour. A two-colour card counts for both. */
export function ColourCounts({ cards }: { readonly cards: readonly Card[] }): JSX.Element {
  const spells = spellsOf(cards);
  const counts = [
    ...COLOURS.map(
      (colour) => [colour, spells.filter((card) => card.colours?.includes(colour)).length] as const,
    ),
    ["C", spells.filter((card) => card.colours?.length === 0).length] as const,
  ];
  return <Tally counts={counts} />;
}

export function Tally({
  counts,
}: {
  readonly counts: readonly (readonly [symbol: string, amount: number])[];
}): JSX.Element {
  return (
    <span class="tally">
      {counts
        .filter(([, amount]) => amount > 0)
        .map(([symbol, amount]) => (
          <span key={symbol}>
            <Pip symbol={symbol} />
            {amount}
          </span>
        ))}
    </span>
  );
}
