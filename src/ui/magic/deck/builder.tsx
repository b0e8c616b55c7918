import { WandSparkles } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { at } from "../../../engine/arrays.ts";
import { count } from "../../../engine/words.ts";
import type { DraftCard } from "../../../magic/cards/card.ts";
import { DECK_SIZE, type Deck, deckSize } from "../../../magic/deck/deck.ts";
import { suggestBasics } from "../../../magic/deck/lands.ts";
import type { DeckNote } from "../../../magic/deck/notes.ts";
import { suggestDecks } from "../../../magic/deck/suggest.ts";
import type { MagicDraft } from "../../../magic/draft.ts";
import type { DraftSummary, Own } from "../../../protocol/draft.ts";
import { Button } from "../../kit/button.tsx";
import { Segments } from "../../kit/fields.tsx";
import { leave } from "../../router.ts";
import type { Table } from "../../table/board.ts";
import { isBot } from "../../table/names.ts";
import { CardGroups } from "../card-groups.tsx";
import { byColour } from "../groups.ts";
import { DeckList } from "./deck-list.tsx";
import { PoolPicker } from "./pool-picker.tsx";
import { PullList } from "./pull-list.tsx";
import { SampleHand } from "./sample-hand.tsx";
import { Suggestions } from "./suggestions.tsx";
import { Summary } from "./summary.tsx";

const TABS = [
  ["pool", "Pool"],
  ["deck", "Deck"],
  ["hand", "Hand"],
  ["pull", "Pull list"],
] as const;

const EMPTY: DeckNote = { cards: [], basics: null, pulled: [] };

function deckOf(note: DeckNote, pool: readonly DraftCard[]): Deck<DraftCard> {
  const cards = pool.filter(({ id }) => note.cards.includes(id));
  return { cards, basics: note.basics ?? suggestBasics(cards) };
}

/** The lands go on following our suggestion, unless that would leave this deck short. */
function noteOf({ cards, basics }: Deck<DraftCard>): Pick<DeckNote, "cards" | "basics"> {
  const follows = deckSize({ cards, basics: suggestBasics(cards) }) >= DECK_SIZE;
  return { cards: cards.map(({ id }) => id), basics: follows ? null : basics };
}

interface BuilderProps {
  readonly draft: DraftSummary;
  readonly own: Own<MagicDraft>;
  readonly table: Table<MagicDraft>;
}

/** A person builds a deck here. A bot's is only shown. */
export function Builder({ draft, own, table }: BuilderProps): JSX.Element {
  const [pool] = useState(own.view.pool);
  const ofBot = isBot(draft, own.seat);
  const isReady = !draft.preparing.includes(own.seat);
  const [{ note, deck }, setWork] = useState<{ note: DeckNote; deck: Deck<DraftCard> }>(() => {
    const first = own.note ?? (ofBot ? { ...EMPTY, ...noteOf(at(suggestDecks(pool), 0).deck) } : EMPTY);
    return { note: { ...first, finished: isReady || first.finished }, deck: deckOf(first, pool) };
  });
  const [tab, setTab] = useState<(typeof TABS)[number][0]>(isReady ? "deck" : "pool");
  const [suggesting, setSuggesting] = useState(false);
  const missing = ofBot ? 0 : DECK_SIZE - deckSize(deck);

  const change = (changed: Partial<DeckNote>): void => {
    const next = { ...note, ...changed };
    const built = deckOf(next, pool);
    setWork({ note: next, deck: built });
    if (!ofBot) void table.saveSeatNote(own.seat, next, !!next.finished && deckSize(built) >= DECK_SIZE);
  };
  const adopt = (suggested: Deck<DraftCard>): void => {
    change(noteOf(suggested));
    setTab("deck");
  };
  const finish = async (): Promise<void> => {
    if (ofBot || (await table.saveSeatNote(own.seat, { ...note, finished: true }, true)))
      leave(`draft/${draft.id}`);
  };

  return (
    <div class="board builder">
      <Summary
        deck={deck}
        followsSuggestion={note.basics === null}
        onBasics={ofBot ? undefined : (basics) => change({ basics })}
      />
      <div class="near-side">
        <div class="tabs">
          <Segments label="View" choices={TABS} value={tab} onChange={setTab} />
        </div>
        <div key={tab} class="scroll">
          {tab === "pool" && ofBot && <CardGroups groups={byColour(pool)} />}
          {tab === "pool" && !ofBot && (
            <PoolPicker pool={pool} chosen={note.cards} onChange={(cards) => change({ cards })} />
          )}
          {tab === "deck" && <DeckList deck={deck} pool={pool} />}
          {tab === "hand" && <SampleHand deck={deck} />}
          {tab === "pull" && <PullList deck={deck} pool={pool} note={note} onChange={change} />}
        </div>
        <footer class="actions">
          {!ofBot && (
            <Button
              icon={WandSparkles}
              look={missing > 0 ? "primary" : undefined}
              onClick={() => setSuggesting(true)}
            >
              Suggest
            </Button>
          )}
          <Button look={missing > 0 ? undefined : "primary"} disabled={missing > 0} onClick={finish}>
            Done {missing > 0 && <small>{count(missing, "card")} short</small>}
          </Button>
        </footer>
      </div>
      {suggesting && (
        <Suggestions
          pool={pool}
          replaces={note.cards.length > 0}
          onChoose={adopt}
          onClose={() => setSuggesting(false)}
        />
      )}
    </div>
  );
}
