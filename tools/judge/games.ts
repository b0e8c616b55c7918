/** Plays the games that the judge is fitted to. */
import { at, range } from "../../src/engine/arrays.ts";
import type { QuickChance } from "../../src/engine/chance.ts";
import { allCards } from "../../src/magic/deck/deck.ts";
import { casualMove } from "../../src/magic/play/bots/casual.ts";
import { cardNamed } from "../../src/magic/play/cards/catalogue.ts";
import { apply } from "../../src/magic/play/core/moves.ts";
import { newGame, run, type Seating, toAct } from "../../src/magic/play/core/run.ts";
import { objectsAt } from "../../src/magic/play/core/state.ts";
import { variedDeck } from "./decks.ts";

export interface Played {
  /** Places in the league's decks. The first chose who starts. */
  readonly decks: readonly number[];
  /** For each of the two, the places of its top cards after the first shuffle, in the order of drawing. */
  readonly tops: readonly (readonly number[])[];
  /** 1 if the first won, and a half for a draw. */
  readonly won: number;
}

/** Decks, a name for each card, and a game between every two. */
export interface League {
  readonly decks: readonly (readonly string[])[];
  readonly games: readonly Played[];
}

const DECKS = 8;
export const GAMES_A_LEAGUE = (DECKS * (DECKS - 1)) / 2;
/** Few games go deeper into a library. */
export const TOP_CARDS = 22;

function play(names: League["decks"], decks: readonly number[], chance: QuickChance): Played {
  const seating = (seat: number): Seating => ({
    deck: at(names, at(decks, seat)).map(cardNamed),
    isBot: true,
  });
  const game = newGame([seating(0), seating(1)], 0, chance, false);
  const tops = game.players.map(({ library }, seat) =>
    objectsAt(game, library.slice(-TOP_CARDS).reverse()).map(({ printed }) =>
      at(names, at(decks, seat)).indexOf(printed.name),
    ),
  );
  run(game);
  for (let seat = toAct(game); seat !== null; seat = toAct(game)) apply(game, casualMove(game, seat));
  const winner = game.ending?.winner;
  return { decks, tops, won: winner === 0 ? 1 : winner === 1 ? 0 : 0.5 };
}

export function playLeague(chance: QuickChance): League {
  const decks = range(DECKS).map(() => allCards(variedDeck(chance)).map(({ name }) => name));
  const pairs = range(DECKS).flatMap((a) => range(a).map((b) => ((a + b) % 2 ? [a, b] : [b, a])));
  return { decks, games: pairs.map((pair) => play(decks, pair, chance)) };
}
