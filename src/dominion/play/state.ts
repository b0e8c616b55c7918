import type { Chance } from "../../engine/chance.ts";
import type { Seat } from "../../engine/game.ts";
import type { Pile } from "../cards/pile.ts";
import type { Turn } from "./account.ts";
import type { Card, Script } from "./card.ts";
import type { Phase, PlayOptions } from "./public.ts";

export interface SupplyPile {
  readonly card: Card;
  readonly size: number;
  /** Null for a shared pile. */
  readonly owner: Seat | null;
  readonly countsToEnd: boolean;
}

/** All that stays the same throughout a game. Copies of a state share it. */
export interface Setting {
  readonly options: PlayOptions;
  readonly piles: readonly SupplyPile[];
  /** For each seat, the cards that it may buy and gain, cheapest first. */
  readonly markets: readonly (readonly Card[])[];
  /** For each seat and card id, a place in `piles`. Past the last pile is one that is always empty. */
  readonly places: readonly (readonly number[])[];
  /** The cards of this game that score. */
  readonly scoring: readonly Card[];
  readonly reactions: readonly Card[];
}

/** The top card of a deck or a discard pile is its last. */
export interface Player {
  readonly seat: Seat;
  readonly places: readonly number[];
  hand: Card[];
  deck: Card[];
  discard: Card[];
  /** Face up, until the card that moved them is done. */
  readonly revealed: Card[];
  /** The same, but seen by their owner alone. */
  readonly lookedAt: Card[];
  /** By card id, over all zones. */
  readonly owned: number[];
  size: number;
  /** The turns begun. */
  turns: number;
  /** Against the Attack being played. */
  shielded: boolean;
}

/** A script that one seat is part of the way through. */
export interface Task {
  readonly card: Card;
  readonly script: Script;
  readonly seat: Seat;
  step: number;
  /** A card and a number that one step leaves for a later one. */
  subject: Card | null;
  mark: number;
}

export interface PlayState {
  readonly setting: Setting;
  readonly players: readonly Player[];
  /** How many cards each of the setting's piles holds. */
  readonly left: number[];
  /** The piles that have run out and count towards the end. */
  emptied: number;
  readonly trash: Card[];
  active: Player;
  phase: Phase;
  readonly inPlay: Card[];
  actions: number;
  buys: number;
  coins: number;
  /** What the turn's first Silver gives beyond its worth. */
  silverBonus: number;
  /** Unfinished effects, the innermost last. Between moves, the last waits on a choice. */
  readonly stack: Task[];
  chance: Chance;
  /** Rises whenever anyone learns something that was hidden. */
  glimpses: number;
  /** Null in a simulation, which has nobody to tell and nobody to keep a secret from. */
  readonly account: Turn[] | null;
}

/** A game at a table, which has people to tell. */
export interface TableState extends PlayState {
  readonly account: Turn[];
  readonly faces: readonly Pile[];
}

export function copyOf(state: PlayState): PlayState {
  const players = state.players.map((player) => ({
    ...player,
    hand: player.hand.slice(),
    deck: player.deck.slice(),
    discard: player.discard.slice(),
    revealed: player.revealed.slice(),
    lookedAt: player.lookedAt.slice(),
    owned: player.owned.slice(),
  }));
  return {
    ...state,
    players,
    active: players[state.active.seat] as Player,
    left: state.left.slice(),
    trash: state.trash.slice(),
    inPlay: state.inPlay.slice(),
    stack: state.stack.map((task) => ({ ...task })),
  };
}

/** The player so many places to the left of a seat. */
export function playerAt({ players }: PlayState, seat: Seat, toTheLeft = 0): Player {
  return players[(seat + toTheLeft) % players.length] as Player;
}

export function owns(player: Player, card: Card): number {
  return player.owned[card.id] ?? 0;
}
