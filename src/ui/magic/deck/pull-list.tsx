import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { toggled } from "../../../engine/arrays.ts";
import { BASIC_NAMES, COLOURS, type DraftCard } from "../../../magic/cards/card.ts";
import type { Deck } from "../../../magic/deck/deck.ts";
import { Disclosure } from "../../kit/disclosure.tsx";
import { Check, Select, Switch } from "../../kit/fields.tsx";
import { byColour, type Groups } from "../groups.ts";
import { Cost } from "../mana.tsx";

const ORDERS = [
  ["box", "Colour, then cost"],
  ["list", "As in the cube’s list"],
  ["name", "A to Z"],
] as const;
type Order = (typeof ORDERS)[number][0];

function arranged(cards: readonly DraftCard[], order: Order): Groups<DraftCard> {
  if (order === "box") return byColour(cards);
  return [
    [
      "Cards",
      cards.toSorted((a, b) => (order === "list" ? a.id - b.id : a.name.localeCompare(b.name, "en"))),
    ],
  ];
}

interface PullListProps {
  readonly deck: Deck<DraftCard>;
  readonly pool: readonly DraftCard[];
  readonly pulled: readonly number[];
  readonly onChange: (pulled: readonly number[]) => void;
}

/** For finding the paper cards, in one pass through the cube's box. */
export function PullList({ deck, pool, pulled, onChange }: PullListProps): JSX.Element {
  const [order, setOrder] = useState<Order>("box");
  const [wholePool, setWholePool] = useState(deck.cards.length === 0);
  const cards = wholePool ? pool : deck.cards;
  const found = cards.filter(({ id }) => pulled.includes(id)).length;
  const basics = COLOURS.filter((colour) => deck.basics[colour] > 0);
  return (
    <>
      <Disclosure
        label={`${found} of ${cards.length} pulled`}
        hint="Tick off your paper cards as you find them"
      >
        <Select label="Box order" choices={ORDERS} value={order} onChange={setOrder} />
        <Switch label="Sideboard too" checked={wholePool} onChange={setWholePool} />
      </Disclosure>
      {arranged(cards, order).map(([title, group]) => (
        <section key={title} class="stack">
          <h3 class="heading">{title}</h3>
          <ul class="panel pull-list">
            {group.map((card) => (
              <li key={card.id} class="row">
                <Check
                  label={card.name}
                  checked={pulled.includes(card.id)}
                  onChange={() => onChange(toggled(pulled, card.id))}
                />
                <Cost card={card} />
              </li>
            ))}
          </ul>
        </section>
      ))}
      {basics.length > 0 && (
        <p class="callout">
          Then add {basics.map((colour) => `${deck.basics[colour]} ${BASIC_NAMES[colour]}`).join(", ")}.
        </p>
      )}
    </>
  );
}
