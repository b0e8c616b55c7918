import { at } from "../../engine/arrays.ts";
import type { DraftCard } from "../cards/card.ts";
import { DECK_SIZE, type Deck, deckSize } from "./deck.ts";
import { suggestBasics } from "./lands.ts";
import type { DeckNote } from "./notes.ts";
import { suggestDecks } from "./suggest.ts";

export type SavedDeck = Pick<DeckNote, "cards" | "basics">;

export function deckOf(saved: SavedDeck, pool: readonly DraftCard[]): Deck<DraftCard> {
  const cards = pool.filter(({ id }) => saved.cards.includes(id));
  return { cards, basics: saved.basics ?? suggestBasics(cards) };
}

/** The lands go on following our suggestion, unless that would leave this deck short. */
export function savedAs({ cards, basics }: Deck<DraftCard>): SavedDeck {
  const follows = deckSize({ cards, basics: suggestBasics(cards) }) >= DECK_SIZE;
  return { cards: cards.map(({ id }) => id), basics: follows ? null : basics };
}

/** Our first suggestion, which is also the deck that a bot plays. */
export function firstSuggestion(pool: readonly DraftCard[]): SavedDeck {
  return savedAs(at(suggestDecks(pool), 0).deck);
}
