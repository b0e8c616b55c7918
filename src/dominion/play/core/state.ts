import type { Chance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import type { Card, Script, Trigger } from "./card.ts";
import type { Turn } from "./log.ts";
import type { PlayOptions } from "./options.ts";

/** Every place where a player's card can lie, with who may look through it. The top card is the last. */
export const ZONES = {
  hand: { seenBy: "owner" },
  deck: { seenBy: "nobody" },
  discard: { seenBy: "owner" },
  inPlay: { seenBy: "all" },
  /** These two hold cards only until the effect that moved them is done. */
  revealed: { seenBy: "all" },
  lookedAt: { seenBy: "owner" },
  setAside: { seenBy: "all", mat: "Set aside" },
  faceDown: { seenBy: "owner", mat: "Face down" },
  island: { seenBy: "all", mat: "Island mat" },
  nativeVillage: { seenBy: "owner", mat: "Native Village mat" },
} as const satisfies Record<string, { seenBy: "all" | "owner" | "nobody"; mat?: string }>;

export type Zone = keyof typeof ZONES;
export const ZONE_NAMES = Object.keys(ZONES) as Zone[];

/** A Treasure ends the Action phase, and a purchase ends the playing of Treasures. */
export type Phase = "action" | "treasure" | "buy" | "clean-up" | "over";

export type Standing = "always" | "never" | "ask";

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
  /** Every kind of card in the game, cheapest first. */
  readonly cards: readonly Card[];
  /** For each seat, the cards that it may buy and gain, cheapest first. */
  readonly markets: readonly (readonly Card[])[];
  /** For each seat and card id, a place in `piles`. Past the last pile is one that is always empty. */
  readonly places: readonly (readonly number[])[];
  readonly scoring: readonly Card[];
  /** Those that answer events from a hand, from play, or by being in the game. */
  readonly listeners: readonly Card[];
  /** Whether any Treasure must be played by itself. */
  readonly hasTreasureChoices: boolean;
  /** What each player starts with, by card id. */
  readonly startingTally: readonly number[];
}

export interface Player extends Record<Zone, Card[]> {
  readonly seat: Seat;
  readonly places: readonly number[];
  /** By card id, over all zones. */
  readonly owned: number[];
  size: number;
  pointTokens: number;
  /** The turns begun, extra ones aside. */
  turns: number;
  /** On the player's own turn, the present one or else the last. */
  readonly gained: Card[];
  lasting: readonly Lasting[];
  standing: Readonly<Record<string, Standing>>;
  /** For the cards of the deck from the bottom up, a mask of the seats that know it. It may stop short. */
  readonly seenInDeck: number[];
  /** The cards that the table has seen played or gained since the last shuffle. A simulation keeps none. */
  spent: readonly Card[];
  /** The cards that the table knows to be in the hand. A simulation keeps none. */
  shown: readonly Card[];
}

/** What a play leaves behind for the rest of the turn, or until its player's next. */
export interface Lasting {
  readonly id: number;
  readonly card: Card;
  /** Which physical card it came from. */
  readonly copy: number;
  readonly trigger: Trigger | null;
  readonly subject: Card | null;
  /** The seats that its Attack does not affect, as a mask. */
  readonly shielded: number;
  /** Whether it outlasts the next Clean-up, and keeps its card in play. */
  readonly stays: boolean;
}

export const EVENT_BITS = {
  "turn-start": 1,
  attack: 2,
  played: 4,
  buy: 8,
  gain: 16,
  trash: 32,
  discard: 64,
  "clean-up": 128,
} as const;

export interface GameEvent {
  /** An `attack` comes before anything that the card does, and `played` after everything. */
  readonly kind: keyof typeof EVENT_BITS;
  readonly seat: Seat;
  readonly card: Card;
  /** Where a gain came from. */
  readonly source: "purchase" | "supply" | "trash" | null;
  /** The card's place in `tracked`, if the event moved it. */
  readonly tracked: number;
  /** How many cards the seat had gained on its turn by then. */
  readonly gains: number;
}

/** Where an effect expects a card to be. Once anything else has moved it, the effect has lost track of it. */
export interface Tracked {
  readonly card: Card;
  readonly seat: Seat;
  readonly zone: Zone | "trash" | null;
  readonly isGained: boolean;
}

/** A script that one seat is part of the way through. */
export interface Task {
  readonly card: Card;
  readonly script: Script;
  seat: Seat;
  /** Whose card it is: the attacker, in a victim's task. */
  readonly owner: Seat;
  step: number;
  /** Which physical card is being played. Each entry into play takes a new number. */
  readonly copy: number;
  /** A card, a number and a place in `tracked` that one step leaves for a later one. */
  subject: Card | null;
  mark: number;
  tracked: number;
  /** The seats that this play's Attack does not affect, as a mask. */
  shielded: number;
  /** What triggered it. */
  readonly event: GameEvent | null;
  /** In an event's own task, the triggers that have had their turn. */
  done: readonly number[];
}

/** It lies on a pile, or on a seat's mat, or with neither on a mat that all share. */
export interface Token {
  readonly card: Card;
  readonly pile: number | null;
  readonly seat: Seat | null;
}

/** Cards whose passing the other seats did not see. */
export interface Pass {
  readonly card: Card;
  readonly from: Seat;
  readonly to: Seat;
}

/** The numbers of a game that all can see. */
export interface Counters {
  phase: Phase;
  actions: number;
  buys: number;
  coins: number;
  /** How much less every card costs this turn, and how much less again an Action does. */
  discount: number;
  actionDiscount: number;
  /** How many of this turn's gains came before its Buy phase. */
  actionPhaseGains: number;
  isExtraTurn: boolean;
  /** Whether the player has asked for an extra turn, and how many cards their next hand has. */
  wantsExtraTurn: boolean;
  nextHand: number;
  /** The piles that have run out and count towards the end. */
  emptied: number;
  /** The kinds of event that some card may answer, as a mask. No other is raised. */
  listening: number;
  /** The part of it that does not come from lasting effects. */
  alwaysListening: number;
  /** The last number given to a copy or a lasting effect. */
  serial: number;
}

/** Lists that are `readonly` are replaced and never changed, so copies of the state share them. */
export interface PlayState extends Counters {
  readonly setting: Setting;
  readonly players: readonly Player[];
  active: Player;
  /** How many cards each of the setting's piles holds. */
  readonly left: number[];
  readonly trash: Card[];
  tokens: readonly Token[];
  /** The active player's plays this turn. Plain Treasures are left out unless some card answers them. */
  readonly played: Card[];
  /** The copies that have moved themselves out of play this turn. */
  gone: readonly number[];
  barred: readonly Card[];
  tracked: readonly Tracked[];
  passes: readonly Pass[];
  /** Unfinished effects, the innermost last. Between moves, the last waits on a choice. */
  readonly stack: Task[];
  chance: Chance;
  /** Rises whenever anyone learns something that was hidden. */
  glimpses: number;
  /** Null in a simulation, which has nobody to tell and nobody to keep a secret from. */
  readonly log: Turn[] | null;
}

function copyOfPlayer(player: Player): Player {
  const copy = {
    ...player,
    owned: player.owned.slice(),
    gained: player.gained.slice(),
    seenInDeck: player.seenInDeck.slice(),
  };
  for (const zone of ZONE_NAMES) copy[zone] = player[zone].slice();
  return copy;
}

export function copyOf<State extends PlayState>(state: State): State {
  const players = state.players.map(copyOfPlayer);
  return {
    ...state,
    players,
    active: players[state.active.seat] as Player,
    left: state.left.slice(),
    trash: state.trash.slice(),
    played: state.played.slice(),
    stack: state.stack.map((task) => ({ ...task })),
    log: state.log?.slice() ?? null,
  };
}

/** The player so many places to the left of a seat. */
export function playerAt({ players }: PlayState, seat: Seat, toTheLeft = 0): Player {
  const place = seat + toTheLeft;
  return players[
    place < 0 ? place + players.length : place < players.length ? place : place - players.length
  ] as Player;
}

export function owns(player: Player, card: Card): number {
  return player.owned[card.id] ?? 0;
}

export function cardsOf(player: Player): Card[] {
  return ZONE_NAMES.flatMap((zone) => player[zone]);
}

export function isInBuyPhase({ phase }: PlayState): boolean {
  return phase === "treasure" || phase === "buy";
}
