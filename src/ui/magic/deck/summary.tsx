import { Pencil } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { count } from "../../../engine/words.ts";
import { BASIC_NAMES, COLOURS, isCreature } from "../../../magic/cards/card.ts";
import { type Basics, basicCount, type Deck, deckSize, spellsOf } from "../../../magic/deck/deck.ts";
import { StepperRow, Switch } from "../../kit/fields.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { ColourCounts, Curve, Tally } from "../charts.tsx";
import { Pip } from "../mana.tsx";

interface SummaryProps {
  readonly deck: Deck;
  /** The deck is our suggestion, as yet untouched. */
  readonly isOffered: boolean;
  readonly followsSuggestion: boolean;
  /** Without this, the lands cannot be changed. */
  readonly onBasics?: (basics: Basics | null) => void;
}

function BasicsSheet({
  deck,
  followsSuggestion,
  onBasics,
  onClose,
}: Required<SummaryProps> & { readonly onClose: () => void }): JSX.Element {
  return (
    <Sheet title={`Basic lands: ${basicCount(deck.basics)}`} onClose={onClose}>
      <div class="panel">
        <Switch
          label="Suggest them for me"
          hint="They follow the costs of your spells"
          checked={followsSuggestion}
          onChange={(follow) => onBasics(follow ? null : deck.basics)}
        />
        {COLOURS.map((colour) => (
          <StepperRow
            key={colour}
            label={BASIC_NAMES[colour]}
            value={deck.basics[colour]}
            least={0}
            most={99}
            onChange={(amount) => onBasics({ ...deck.basics, [colour]: amount })}
          >
            <Pip symbol={colour} />
          </StepperRow>
        ))}
      </div>
      <p class="muted centred">The deck has {count(deckSize(deck), "card")}.</p>
    </Sheet>
  );
}

export function Summary(props: SummaryProps): JSX.Element {
  const { deck, isOffered, onBasics } = props;
  const [editing, setEditing] = useState(false);
  const spells = spellsOf(deck.cards).length;
  return (
    <>
      <section class="felt mat deck-summary" aria-label="Summary">
        <div class="stack">
          <h2 aria-live="polite">{count(deckSize(deck), "card")}</h2>
          <p class="muted">
            {deck.cards.length === 0
              ? "Tap cards to add them."
              : `${count(deck.cards.filter(isCreature).length, "creature")}, ${count(deckSize(deck) - spells, "land")}`}
          </p>
          {isOffered ? <p class="offered">Our suggestion</p> : <ColourCounts cards={deck.cards} />}
        </div>
        <Curve cards={deck.cards} />
        <button type="button" disabled={!onBasics} onClick={() => setEditing(true)}>
          <span>Basic lands{onBasics && <Pencil size={11} />}</span>
          <Tally counts={COLOURS.map((colour) => [colour, deck.basics[colour]])} />
        </button>
      </section>
      {editing && onBasics && (
        <BasicsSheet {...props} onBasics={onBasics} onClose={() => setEditing(false)} />
      )}
    </>
  );
}
