import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { count, listed } from "../../../engine/words.ts";
import { COLOUR_NAMES, type DraftCard, isCreature, isNameOnly } from "../../../magic/cards/card.ts";
import { type Deck, deckSize, spellsOf } from "../../../magic/deck/deck.ts";
import { type Build, suggestDecks } from "../../../magic/deck/suggest.ts";
import { Sheet } from "../../kit/sheet.tsx";
import { Curve } from "../charts.tsx";
import { Pips } from "../mana.tsx";

function titleOf({ main, splash }: Build): string {
  const [first = "", ...rest] = main.map((colour) => COLOUR_NAMES[colour]);
  const colours = listed([first, ...rest.map((name) => name.toLowerCase())]);
  return [colours, ...splash.map((colour) => `splashing ${COLOUR_NAMES[colour].toLowerCase()}`)].join(", ");
}

function contents(deck: Deck): string {
  const spells = spellsOf(deck.cards);
  const creatures = count(spells.filter(isCreature).length, "creature");
  return `${creatures}, ${count(deckSize(deck) - spells.length, "land")}`;
}

export function canSuggest(pool: readonly DraftCard[]): boolean {
  return pool.filter(isNameOnly).length <= pool.length / 2;
}

interface SuggestionsProps {
  readonly pool: readonly DraftCard[];
  readonly replaces: boolean;
  readonly onChoose: (deck: Deck<DraftCard>) => void;
  readonly onClose: () => void;
}

export function Suggestions({ pool, replaces, onChoose, onClose }: SuggestionsProps): JSX.Element {
  const unknown = pool.filter(isNameOnly).length;
  const builds = useMemo(() => (canSuggest(pool) ? suggestDecks(pool) : []), [pool]);
  const choose = (deck: Deck<DraftCard>): void => {
    onChoose(deck);
    onClose();
  };
  return (
    <Sheet title="Suggested decks" onClose={onClose}>
      {unknown > 0 && (
        <p class="callout">
          Only the name is known of {count(unknown, "card")} here,{" "}
          {builds.length > 0
            ? "so they are left out."
            : "which is too many to suggest a deck. Tap your cards in, then set the basic lands."}
        </p>
      )}
      <ul class="stack">
        {builds.map((build, rank) => (
          <li key={build.shape}>
            <button type="button" class="suggestion" onClick={() => choose(build.deck)}>
              <span class="stack">
                <span class="row">
                  <Pips symbols={[...build.main, ...build.splash]} />
                  {rank === 0 && <em>Our pick</em>}
                </span>
                <b>{titleOf(build)}</b>
                <span class="muted">{contents(build.deck)}</span>
              </span>
              <Curve cards={build.deck.cards} />
              <span class="why">{build.why}</span>
            </button>
          </li>
        ))}
      </ul>
      {pool.some(({ ratedBy }) => ratedBy === "guess") && builds.length > 0 && (
        <p class="muted centred">Some cards have no rules text, so their strength is a guess.</p>
      )}
      {replaces && builds.length > 0 && (
        <p class="muted centred">Choosing one replaces the deck that you have now.</p>
      )}
    </Sheet>
  );
}
