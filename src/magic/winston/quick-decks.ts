import { at } from "../../engine/arrays.ts";
import type { Chance } from "../../engine/chance.ts";
import type { Card } from "../cards/card.ts";
import type { Deck } from "../deck/deck.ts";
import { suggestDecks } from "../deck/suggest.ts";
import { format } from "./format.ts";
import { DEFAULT_OPTIONS } from "./public.ts";

/** More than in a usual draft, so that most decks have two colours. */
const CARDS_PER_PLAYER = 70;

/** Two casual bots draft from a cube, and build their decks. */
export function quickDecks(cards: readonly Card[], chance: Chance): Deck[] {
  const { game, bots } = format;
  const options = { ...DEFAULT_OPTIONS, cardsPerPlayer: CARDS_PER_PLAYER };
  const state = game.setup({ players: 2, options, cards }, chance);
  for (let seat = game.toAct(state); seat !== null; seat = game.toAct(state))
    game.apply(
      state,
      bots.casual.choose(game.knowledge(state, seat), game.legalMoves(state), chance),
      chance,
    );
  return [0, 1].map((seat) => at(suggestDecks(game.seatView(state, seat).pool), 0).deck);
}
