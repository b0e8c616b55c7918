import "./pull-list.css";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { toggled } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { count, listed } from "../../../engine/words.ts";
import { BASIC_NAMES } from "../../../magic/cards/card.ts";
import type { PullNote, PullOrder } from "../../../magic/deck/notes.ts";
import { type Pool, type PullCard, pullList } from "../../../magic/pull/list.ts";
import type { DraftSummary } from "../../../protocol/draft.ts";
import { Check, Disclosure, Select, Switch } from "../../kit/fields.tsx";
import { Section } from "../../kit/screen.tsx";
import { who } from "../../table/names.ts";
import { Cost, Pip } from "../mana.tsx";

const ORDERS: readonly (readonly [PullOrder, string])[] = [
  ["box", "Colour, then cost"],
  ["list", "As in the cube’s list"],
  ["name", "A to Z"],
];
const MOST_NAMED = 6;

function unreadNote(names: readonly string[]): string {
  const cards = names.length > MOST_NAMED ? count(names.length, "card") : listed(names);
  return `This device has no rules text for ${cards}, so look at the paper for more tokens.`;
}

interface PullListProps {
  readonly draft: DraftSummary;
  readonly pools: readonly Pool[];
  readonly note: PullNote;
  readonly onChange: (change: PullNote) => void;
}

/** For finding the paper cards of one seat or of all, in one pass through the cube's box. */
export function PullList({ draft, pools, note, onChange }: PullListProps): JSX.Element {
  const { pulled = [], pulledExtras = [], pullOrder = "box", pullSideboard = false } = note;
  const { sections, basics, tokens, unread } = useMemo(
    () => pullList(pools, { pullOrder, pullSideboard }),
    [pools, pullOrder, pullSideboard],
  );
  const cards = sections.flatMap(([, inside]) => inside);
  const found = cards.filter(({ id }) => pulled.includes(id)).length;
  const owner = (seat: Seat | null, amount?: number): JSX.Element | null =>
    seat === null ? null : (
      <b key={seat} class="owner" data-seat={seat}>
        {amount} {who(draft, seat)}
      </b>
    );
  const cardRow = (card: PullCard): JSX.Element => (
    <li key={card.id} class="row">
      <Check
        label={card.name}
        hint={card.isSideboard && "Sideboard"}
        checked={pulled.includes(card.id)}
        onChange={() => onChange({ pulled: toggled(pulled, card.id) })}
      />
      <Cost card={card} />
      {owner(card.seat)}
    </li>
  );
  const extra = (name: string, label: string, hint?: ComponentChildren): JSX.Element => (
    <Check
      label={label}
      hint={hint}
      checked={pulledExtras.includes(name)}
      onChange={() => onChange({ pulledExtras: toggled(pulledExtras, name) })}
    />
  );

  return (
    <>
      <Disclosure label={`${found} of ${cards.length} pulled`} hint="Tick off the cards as you find them">
        <Select
          label="Box order"
          choices={ORDERS}
          value={pullOrder}
          onChange={(order) => onChange({ pullOrder: order })}
        />
        {pools.some(({ deck }) => deck) && (
          <Switch
            label="Sideboard too"
            checked={pullSideboard}
            onChange={(on) => onChange({ pullSideboard: on })}
          />
        )}
      </Disclosure>
      <div class="pull-list">
        {sections.map(([title, inside]) => (
          <Section key={title} title={title}>
            <ul class="panel">{inside.map(cardRow)}</ul>
          </Section>
        ))}
        <Section title="Basic lands">
          <ul class="panel">
            {basics.map(({ colour, total, shares }) => (
              <li key={colour} class="row">
                {extra(
                  BASIC_NAMES[colour],
                  `${total} ${BASIC_NAMES[colour]}`,
                  shares.map(([seat, amount]) => owner(seat, amount)),
                )}
                <Pip symbol={colour} />
              </li>
            ))}
            {pools.some(({ deck }) => !deck) && (
              <li class="muted">
                About 17 for each deck that is not listed here. Its player’s own pull list has the numbers.
              </li>
            )}
          </ul>
        </Section>
        {tokens.length + unread.length > 0 && (
          <Section title="Tokens">
            <ul class="panel">
              {tokens.map(([token, madeBy]) => (
                <li key={token} class="row">
                  {extra(token, token, `For ${listed(madeBy)}`)}
                </li>
              ))}
              {unread.length > 0 && <li class="muted">{unreadNote(unread)}</li>}
            </ul>
          </Section>
        )}
      </div>
    </>
  );
}
