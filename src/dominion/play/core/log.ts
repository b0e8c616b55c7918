import type { Seat } from "../../../engine/game.ts";
import type { Card } from "./card.ts";
import type { Player, PlayState } from "./state.ts";

export type LogKind =
  | "play"
  | "replay"
  | "duration"
  | "option"
  | "buy"
  | "gain"
  | "gain-to-hand"
  | "gain-to-deck"
  | "trash"
  | "discard"
  | "draw"
  | "take"
  | "reveal"
  | "look"
  | "topdeck"
  | "insert"
  | "retrieve"
  | "shuffle-in"
  | "set-aside"
  | "block"
  | "discard-deck"
  | "shuffle"
  | "pass"
  | "return"
  | "exchange"
  | "name"
  | "token"
  | "points";

/** One thing that a seat did, as the whole table saw it. */
export interface LogEvent {
  readonly seat: Seat;
  readonly kind: LogKind;
  /** For an `option`, its label. */
  readonly cards: readonly string[];
  /** How many more cards it moved face down, or how many points it took. */
  readonly unseen: number;
}

export interface Turn {
  readonly seat: Seat;
  /** Which of that seat's turns this is, from 1. An extra turn has the number of the one before. */
  readonly number: number;
  readonly isExtra: boolean;
  readonly isOver: boolean;
  /** How many moves were made in it, by anyone. */
  readonly moves: number;
  readonly events: readonly LogEvent[];
}

/** Logs a card or a label that all can see, or a number of cards that they cannot. */
export function log(state: PlayState, player: Player, kind: LogKind, what: Card | string | number): void {
  if (state.log) append(state.log, player, kind, typeof what === "object" ? what.name : what);
}

function append(turns: Turn[], { seat }: Player, kind: LogKind, what: string | number): void {
  amendTurn(turns, ({ events }) => {
    const last = events.at(-1);
    const run = last?.seat === seat && last.kind === kind ? last : null;
    const cards = [...(run?.cards ?? []), ...(typeof what === "number" ? [] : [what])];
    const unseen = (run?.unseen ?? 0) + (typeof what === "number" ? what : 0);
    return { events: [...(run ? events.slice(0, -1) : events), { seat, kind, cards, unseen }] };
  });
}

/** Turns are replaced and never changed, so that views and copies of the state can share them. */
export function amendTurn(turns: Turn[], change: (turn: Turn) => Partial<Turn>): void {
  const turn = turns.pop();
  if (turn) turns.push({ ...turn, ...change(turn) });
}
