import { WandSparkles } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { count } from "../../../engine/words.ts";
import type { DraftCard } from "../../../magic/cards/card.ts";
import { DECK_SIZE, type Deck, deckSize } from "../../../magic/deck/deck.ts";
import type { DeckNote } from "../../../magic/deck/notes.ts";
import { botDeck, deckOf, firstSuggestion, type SavedDeck, savedAs } from "../../../magic/deck/saved.ts";
import type { MagicDraft } from "../../../magic/draft.ts";
import type { DraftSummary, Own } from "../../../protocol/draft.ts";
import { Button, GuardedButton } from "../../kit/button.tsx";
import { Segments } from "../../kit/fields.tsx";
import { leave } from "../../router.ts";
import type { Table } from "../../table/board.ts";
import { isBot, nameOf } from "../../table/names.ts";
import { useTip } from "../../table/use-tip.ts";
import { CardGroups } from "../card-groups.tsx";
import { byColour } from "../groups.ts";
import { DeckList } from "./deck-list.tsx";
import { Unplayable, usePlay } from "./playable.tsx";
import { PoolPicker } from "./pool-picker.tsx";
import { PullList } from "./pull-list.tsx";
import { SampleHand } from "./sample-hand.tsx";
import { canSuggest, Suggestions } from "./suggestions.tsx";
import { Summary } from "./summary.tsx";

const TABS = [
  ["pool", "Pool"],
  ["deck", "Deck"],
  ["hand", "Hand"],
  ["pull", "Pull list"],
] as const;

const EMPTY: DeckNote = { cards: [], basics: null, pulled: [] };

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
  const [note, setNote] = useState<DeckNote>({
    ...(own.note ?? EMPTY),
    finished: isReady || own.note?.finished,
  });
  // An empty deck opens as our suggestion. That is saved only once it is changed or accepted, so a look bars no undo.
  const [offered, setOffered] = useState(() => {
    if (ofBot) return botDeck(pool, draft.players);
    return note.cards.length === 0 && note.basics === null && canSuggest(pool) ? firstSuggestion(pool) : null;
  });
  const { cards, basics } = offered ?? note;
  const deck = useMemo(() => deckOf({ cards, basics }, pool), [cards, basics, pool]);
  const pools = useMemo(
    () => [{ seat: null, cards: pool, deck: deck.cards.length > 0 ? deck : null }],
    [pool, deck],
  );
  const [tab, setTab] = useState<(typeof TABS)[number][0]>(isReady ? "deck" : "pool");
  const [suggesting, setSuggesting] = useState(false);
  const [earlier, setEarlier] = useState<readonly SavedDeck[]>([]);
  const missing = ofBot ? 0 : DECK_SIZE - deckSize(deck);
  const play = usePlay(draft, own.seat);
  const canPlay = play && !ofBot && missing <= 0 && !deck.cards.some(({ unplayable }) => unplayable);
  const tip = useTip(nameOf(draft, own.seat), null, () => ({
    builder:
      !!offered &&
      !ofBot &&
      "The ticked cards are a deck, ready to play. Tap a card to put it in or take it out.",
  }));

  const save = (changed: Partial<DeckNote>): void => {
    const next = { ...note, ...changed };
    setNote(next);
    if (!ofBot)
      void table.saveSeatNote(own.seat, next, !!next.finished && deckSize(deckOf(next, pool)) >= DECK_SIZE);
  };
  const change = (changed: Partial<SavedDeck>): void => {
    setOffered(null);
    setEarlier([...earlier, { cards, basics }]);
    save({ cards, basics, ...changed });
  };
  const undo = (): void => {
    setEarlier(earlier.slice(0, -1));
    save({ ...earlier.at(-1) });
  };
  const adopt = (suggested: Deck<DraftCard>): void => {
    change(savedAs(suggested));
    setTab("deck");
  };
  const finish = async (then: () => unknown): Promise<void> => {
    if (ofBot || (await table.saveSeatNote(own.seat, { ...note, cards, basics, finished: true }, true)))
      await then();
  };

  return (
    <div class="board builder">
      <Summary
        deck={deck}
        isOffered={!!offered && !ofBot}
        followsSuggestion={basics === null}
        onBasics={ofBot ? undefined : (lands) => change({ basics: lands })}
      />
      <div class="near-side">
        <div class="tabs">
          <Segments label="View" choices={TABS} value={tab} onChange={setTab} />
        </div>
        <div key={tab} class="scroll">
          {tab === "pool" && tip && <p class="callout tip">{tip}</p>}
          {tab === "pool" && ofBot && <CardGroups groups={byColour(pool)} />}
          {tab === "pool" && !ofBot && (
            <PoolPicker
              pool={pool}
              chosen={cards}
              onChange={(ids) => change({ cards: ids })}
              onUndo={earlier.length > 0 ? undo : undefined}
            />
          )}
          {(tab === "pool" || tab === "deck") && (
            <Unplayable deck={deck} pool={pool} onChoose={ofBot ? undefined : adopt} />
          )}
          {tab === "deck" && <DeckList deck={deck} pool={pool} />}
          {tab === "hand" && <SampleHand deck={deck} />}
          {tab === "pull" && <PullList draft={draft} pools={pools} note={note} onChange={save} />}
        </div>
        <footer class="actions">
          {!ofBot && (
            <Button
              icon={canPlay ? undefined : WandSparkles}
              look={missing > 0 ? "primary" : undefined}
              onClick={() => setSuggesting(true)}
            >
              Suggest
            </Button>
          )}
          <Button
            look={missing > 0 || canPlay ? undefined : "primary"}
            disabled={missing > 0}
            onClick={() => finish(() => leave(`draft/${draft.id}`))}
          >
            Done {missing > 0 && <small>{count(missing, "card")} short</small>}
          </Button>
          {canPlay && (
            <GuardedButton look="primary" about="play" onClick={() => finish(play)}>
              Play
            </GuardedButton>
          )}
        </footer>
      </div>
      {suggesting && (
        <Suggestions
          pool={pool}
          replaces={!offered && cards.length > 0}
          onChoose={adopt}
          onClose={() => setSuggesting(false)}
        />
      )}
    </div>
  );
}
