/** What a seat takes with it into a game: the opponent's cards that it saw in the draft and in earlier games. */
import { at } from "../../engine/arrays.ts";
import type { Seat } from "../../engine/game.ts";
import type { MagicGridKnowledge } from "../grid/public.ts";
import type { WinchesterKnowledge } from "../winchester/public.ts";
import type { WinstonKnowledge } from "../winston/public.ts";
import type { Knowledge } from "./knowledge.ts";
import type { DeckCard } from "./public.ts";

export type DraftKnowledge = WinstonKnowledge | WinchesterKnowledge | MagicGridKnowledge;

/** `rival` is the opponent's seat in the draft, and `seat` the rememberer's in the game. */
export function seenInDraft(known: DraftKnowledge, rival: Seat, seat: Seat): DeckCard[] {
  const pools = "memory" in known ? known.memory.pools : known.table.drafted;
  return at(pools, rival).map(({ name }) => ({ seat, name, seenIn: "draft" }));
}

/** In this game or an earlier one. */
export function seenInGames({ seat, position }: Knowledge): DeckCard[] {
  const shown = position.objects.filter(
    ({ owner, isToken, zone, printed }) => owner !== seat && !isToken && zone !== "command" && printed.name,
  );
  const names = [...at(position.players, seat).memory.played, ...shown.map(({ printed }) => printed.name)];
  return [...new Set(names)].map((name) => ({ seat, name, seenIn: "game" }));
}
