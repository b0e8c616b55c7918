import type { JSX } from "preact";
import { toggled } from "../../../engine/arrays.ts";
import { BASIC_NAMES, COLOURS, type DraftCard } from "../../../magic/cards/card.ts";
import type { Deck } from "../../../magic/deck/deck.ts";
import type { DeckNote, PullOrder } from "../../../magic/deck/notes.ts";
import { Check, Disclosure, Select, Switch } from "../../kit/fields.tsx";
import { byColour, type Groups } from "../groups.ts";
import { Cost } from "../mana.tsx";

const ORDERS: readonly (readonly [PullOrder, string])[] = [
  ["box", "Colour, then cost"],
  ["list", "As in the cube’s list"],
  ["name", "A to Z"],
];

function arranged(cards: readonly DraftCard[], order: PullOrder): Groups<DraftCard> {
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
  readonly note: DeckNote;
  readonly onChange: (change: Partial<DeckNote>) => void;
}

/** For finding the paper cards, in one pass through the cube's box. */
export function PullList({ deck, pool, note, onChange }: PullListProps): JSX.Element {
  const { pulled, pullOrder = "box", pullSideboard = deck.cards.length === 0 } = note;
  const cards = pullSideboard ? pool : deck.cards;
  const found = cards.filter(({ id }) => pulled.includes(id)).length;
  const basics = COLOURS.filter((colour) => deck.basics[colour] > 0);
  return (
    <>
      <Disclosure
        label={`${found} of ${cards.length} pulled`}
        hint="Tick off your paper cards as you find them"
      >
        <Select
          label="Box order"
          choices={ORDERS}
          value={pullOrder}
          onChange={(order) => onChange({ pullOrder: order })}
        />
        <Switch
          label="Sideboard too"
          checked={pullSideboard}
          onChange={(on) => onChange({ pullSideboard: on })}
        />
      </Disclosure>
      {arranged(cards, pullOrder).map(([title, group]) => (
        <section key={title} class="stack">
          <h3 class="heading">{title}</h3>
          <ul class="panel pull-list">
            {group.map((card) => (
              <li key={card.id} class="row">
                <Check
                  label={card.name}
                  checked={pulled.includes(card.id)}
                  onChange={() => onChange({ pulled: toggled(pulled, card.id) })}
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
