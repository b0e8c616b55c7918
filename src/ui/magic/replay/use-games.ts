import { useEffect, useState } from "preact/hooks";
import { at, sumOf } from "../../../engine/arrays.ts";
import { allCards, type Deck } from "../../../magic/deck/deck.ts";
import { type Pairing, pairings } from "../../../magic/deck/notes.ts";
import type { Tally } from "../../../magic/deck/verdict.ts";
import { GAMES_A_BATCH, type ShownDeck } from "../../../protocol/review.ts";
import { engine } from "../../engine.ts";

/** For each pair of decks. A larger table has more pairs, and settles for a wider margin. */
const GAMES = { alone: 400, several: 200 };

export interface Games {
  /** Those that can both be played here. */
  readonly pairs: readonly Pairing[];
  /** In the order of the pairs. */
  readonly tallies: readonly Tally[];
  readonly played: number;
  readonly total: number;
  readonly problem: string | undefined;
  readonly retry: () => void;
}

/** Simulates games between pairs of decks. Each answer asks for the next batch, so leaving the screen stops them. */
export function useGames(decks: readonly ShownDeck<Deck>[], isWatched: boolean): Games {
  const pairs = pairings(decks.length, 0).filter((seats) =>
    seats.every((seat) => at(decks, seat).isPlayable),
  );
  const [tallies, setTallies] = useState<readonly Tally[]>(pairs.map(() => ({ wins: 0, games: 0 })));
  const [problem, setProblem] = useState<string>();
  const played = sumOf(tallies, ({ games }) => games);
  const total = pairs.length * (pairs.length > 1 ? GAMES.several : GAMES.alone);
  useEffect(() => {
    if (played >= total || problem || !isWatched) return;
    const batch = played / GAMES_A_BATCH;
    const next = batch % pairs.length;
    const { wins, games } = at(tallies, next);
    const [first, second] = at(pairs, next);
    const listOf = (seat: number): string[] => allCards(at(decks, seat).deck).map(({ name }) => name);
    let isWanted = true;
    void engine.simulate([listOf(first), listOf(second)], batch).then((result) => {
      if (!isWanted) return;
      if (!result.ok) return setProblem(result.error.message);
      setTallies(tallies.with(next, { wins: wins + result.value, games: games + GAMES_A_BATCH }));
    });
    return () => {
      isWanted = false;
    };
  }, [played, problem, isWatched]);
  return { pairs, tallies, played, total, problem, retry: () => setProblem(undefined) };
}
