import { type PlayTable, runsOf, type Turn } from "../../../dominion/play/public.ts";
import type { HistoryLine } from "../../table/history.tsx";

/** A turn's first line stands for all its moves, so an undo is marked just before the turn that it fell in. */
export function playHistory({ account }: PlayTable): HistoryLine[] {
  return account.flatMap((turn) =>
    runsOf(turn).map((run, place) => ({ ...run, moves: place === 0 ? turn.moves : 0 })),
  );
}

/** A turn without its bookkeeping: Treasures, draws and shuffles are left to the full account. */
export function gistOf(turn: Turn, { faces }: PlayTable): HistoryLine[] {
  const isTreasure = (name: string): boolean =>
    faces.some((face) => face.name === name && face.types.includes("Treasure"));
  const events = turn.events
    .filter(({ kind }) => kind !== "draw" && kind !== "shuffle")
    .map((event) =>
      event.kind === "play" ? { ...event, cards: event.cards.filter((name) => !isTreasure(name)) } : event,
    )
    .filter(({ kind, cards }) => kind !== "play" || cards.length > 0);
  return runsOf({ ...turn, events });
}
