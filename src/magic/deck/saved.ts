import { at } from "../../engine/arrays.ts";
import { type Player, peopleOf } from "../../protocol/draft.ts";
import type { DraftCard } from "../cards/card.ts";
import { DECK_SIZE, type Deck, deckSize, spellsOf } from "./deck.ts";
import { suggestBasics } from "./lands.ts";
import type { DeckNote } from "./notes.ts";
import { type Build, suggestDecks } from "./suggest.ts";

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

export function firstSuggestion(pool: readonly DraftCard[]): SavedDeck {
  return savedAs(at(suggestDecks(pool), 0).deck);
}

/** With fewer, a deck is mostly lands. */
const FEWEST_SPELLS = 18;

/** The best build of the cards that can be played here, if they make a deck. */
export function playableBuild(pool: readonly DraftCard[]): Build<DraftCard> | undefined {
  return suggestDecks(pool.filter(({ unplayable }) => !unplayable)).find(
    ({ deck }) => spellsOf(deck.cards).length >= FEWEST_SPELLS,
  );
}

/** A lone person can meet a bot only in the app, so that bot keeps to the cards that can be played here if it can. */
export function botDeck(pool: readonly DraftCard[], players: readonly Player[]): SavedDeck {
  const isLimited = peopleOf(players).length <= 1 && pool.some(({ unplayable }) => unplayable);
  return savedAs(((isLimited && playableBuild(pool)) || at(suggestDecks(pool), 0)).deck);
}
