import type { Verb } from "./public.ts";
import type { Player, PlayState, Task } from "./state.ts";

/** A kind of card. Copies cannot be told apart, so a zone holds the same object once for each. */
export interface Card {
  /** An index for tallies. It is never saved. */
  readonly id: number;
  readonly name: string;
  readonly cost: number;
  readonly isAction: boolean;
  readonly isTreasure: boolean;
  readonly isVictory: boolean;
  /** What playing it gives before anything else. */
  readonly cards: number;
  readonly actions: number;
  readonly buys: number;
  readonly coins: number;
  readonly points: (owner: Player) => number;
  /** What its player does, top to bottom. */
  readonly play: Script;
  /** What each of its victims does. */
  readonly attack: Script;
  /** What its owner may do when another player plays an Attack. */
  readonly reaction: Script;
}

export type Script = readonly Step[];
export type Step = Effect | Choice;
export type Effect = (state: PlayState, player: Player, task: Task) => void;

/** From `least` to `most` of these cards, of which there are always enough. */
export interface Offer {
  readonly cards: readonly Card[];
  readonly least: number;
  readonly most: number;
}

/** Every decision picks cards from an offer. A yes or no is an offer of one card, which may be left. */
export interface Choice {
  readonly verb: Verb;
  question(offer: Offer, task: Task): string;
  /** The label for picking, where the verb and the card's name will not do. */
  readonly yes?: string;
  /** The label for picking nothing. */
  readonly no?: string;
  readonly byAttacker?: boolean;
  offer(state: PlayState, player: Player, task: Task): Offer;
  /** Whether the table cannot tell that there is no choice, so that not asking would betray a hand. */
  looksOpen?(state: PlayState, player: Player): boolean;
  resolve(state: PlayState, player: Player, picks: readonly Card[], task: Task): void;
}

export const NONE: readonly Card[] = [];

/** As many as possible, when there are too few. */
export function exactly(amount: number, cards: readonly Card[]): Offer {
  const most = Math.max(0, Math.min(amount, cards.length));
  return { cards, least: most, most };
}

export function upTo(amount: number, cards: readonly Card[]): Offer {
  return { cards, least: 0, most: Math.min(amount, cards.length) };
}

export function byCost(a: Card, b: Card): number {
  return a.cost - b.cost || (a.name < b.name ? -1 : Number(a.name > b.name));
}

export function namesOf(cards: readonly Card[]): string[] {
  return cards.map(({ name }) => name);
}
