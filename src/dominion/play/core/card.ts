import type { Seat } from "../../../engine/game.ts";
import type { GameEvent, Lasting, Player, PlayState, Task, Zone } from "./state.ts";

export interface Bonus {
  readonly cards: number;
  readonly actions: number;
  readonly buys: number;
  readonly coins: number;
}

/**
 * A kind of card, with the bonus that playing it gives before anything else. Copies cannot be told apart,
 * so a zone holds the same object once for each.
 */
export interface Card extends Bonus {
  /** An index for tallies. It is never saved. */
  readonly id: number;
  readonly name: string;
  /** As printed. The rules go by `costOf`. */
  readonly cost: number;
  readonly types: readonly CardType[];
  readonly isAction: boolean;
  readonly isTreasure: boolean;
  readonly isVictory: boolean;
  readonly isCurse: boolean;
  readonly isAttack: boolean;
  readonly isDuration: boolean;
  /** Whether its bonus is all that playing it does. */
  readonly isPlain: boolean;
  /** When a Treasure is played among all of them. One that asks or draws is played by itself. */
  readonly played: "first" | "last" | "by-itself";
  readonly points: (owner: Player) => number;
  /** What its player does, top to bottom. */
  readonly play: Script;
  readonly triggers: readonly Trigger[];
  /** As masks of event kinds: those about this very card that it answers, and those about others. */
  readonly ownEvents: number;
  readonly otherEvents: number;
  /** How much less it costs in a Buy phase. */
  readonly discount: ((state: PlayState) => number) | null;
  /** It cannot be bought while this card is in play. */
  readonly barredBy: Card | null;
  readonly gainedTo: Zone;
  /** In games with this card, these take the place of their namesakes. */
  readonly changes: readonly Card[];
  readonly setUp: ((state: PlayState) => void) | null;
  readonly advice: Advice;
}

export type CardType = "Action" | "Treasure" | "Victory" | "Curse" | "Attack" | "Reaction" | "Duration";

/** What a card tells a bot about itself. The rules read none of it. */
export interface Advice {
  /** What it usually gives, over this turn and the next, its bonus included. */
  readonly typical: Bonus;
  /** The Actions that playing it from the hand would give now. */
  readonly actionsNow: ((value: Valuation) => number) | null;
  /** What playing it now would add to its bonus. At 0 or less in all, it is better left in the hand. */
  readonly worth: ((value: Valuation) => number) | null;
  /** What gaining it now would bring, beyond having it. */
  readonly worthGaining: ((value: Valuation) => number) | null;
  /** In games with it, what buying any card would bring now, beyond that card. */
  readonly worthOfBuying: ((value: Valuation, bought: Card) => number) | null;
  /** Whether it does more after the other cards that cost no Action. */
  readonly isLate: boolean;
  /** How many times it plays another Action. */
  readonly repeats: number;
  /** Whether it gets rid of cards, and so runs out of work. */
  readonly trashes: boolean;
  /** Whether its points depend on the deck. */
  readonly grows: boolean;
  /** What its owner gets for discarding it. */
  readonly onDiscard: number;
}

/** What things are worth to one player now, in coins. Bots supply it, and cards use it to say what they are for. */
export interface Valuation {
  readonly state: PlayState;
  readonly player: Player;
  coins(amount: number): number;
  cards(amount: number): number;
  actions(amount: number): number;
  buys(amount: number): number;
  points(amount: number): number;
  /** Having the card in hand for the turn. */
  hold(card: Card): number;
  /** Drawing the card next, in place of an average one. */
  onTop(card: Card): number;
  /** Playing the card now. */
  play(card: Card): number;
  gain(card: Card): number;
  /** The best gain within these costs. 0 if there is none. */
  bestGain(most: number, least?: number, only?: (card: Card) => boolean): number;
  /** Being rid of the card for good. */
  trash(card: Card): number;
  /** The most to be had by trashing so many other cards of the hand, each for a reward. */
  bestTrash(least: number, most: number, reward?: (card: Card) => number): number;
  /** The same for discarding. */
  bestDiscard(least: number, most: number, reward?: (card: Card) => number): number;
  /** The rivals each gaining a Curse. */
  cursing(): number;
  /** The rivals each discarding down to so many cards. */
  discarding(downTo: number): number;
}

export type Script = readonly Step[];
export type Step = Effect | Choice;
export type Effect = (state: PlayState, player: Player, task: Task) => void;
export type Read<T> = (state: PlayState, player: Player, task: Task) => T;
export type Choice = CardChoice | OptionChoice;

/** What becomes of the cards chosen. `use` is a plain yes, and `resolve` picks which card acts first. */
export type Verb =
  | "discard"
  | "trash"
  | "gain"
  | "play"
  | "topdeck"
  | "order"
  | "set-aside"
  | "take"
  | "pass"
  | "return"
  | "reveal"
  | "name"
  | "use"
  | "resolve";

/** From `least` to `most` cards or options, of which there are always enough. */
export interface Offer {
  readonly cards: readonly Card[];
  readonly options: readonly Option[];
  readonly least: number;
  readonly most: number;
  /** Whether choosing none will do as well. */
  readonly orNone: boolean;
}

interface Question {
  question(offer: Offer, task: Task, state: PlayState): string;
  /** The label for choosing nothing. */
  readonly no?: string;
  /** Who answers, where that is not the player whose cards it concerns. */
  readonly by?: Read<Seat>;
  readonly offer: Read<Offer>;
  /** Whether the table cannot tell that there is no choice, so that not asking would betray a hand. */
  readonly looksOpen?: Read<boolean>;
}

/** A yes or no is an offer of one card, which may be left. */
export interface CardChoice extends Question {
  readonly verb: Verb;
  /** Where the cards lie, unless they are in the Supply. */
  readonly from?: Zone;
  /** The label for choosing, where the verb and the card's name will not do. */
  readonly yes?: string;
  /** What choosing a card brings its owner, beyond what the verb does to it. */
  readonly reward?: (value: Valuation, card: Card, task: Task) => number;
  /** For cards that are only worth choosing together: what a whole answer brings. */
  readonly jointReward?: (value: Valuation, cards: readonly Card[], task: Task) => number;
  resolve(state: PlayState, player: Player, picks: readonly Card[], task: Task): void;
}

/** The scripts of the options chosen run in printed order, each with the option's place as its mark. */
export interface OptionChoice extends Question {
  readonly verb: "option";
}

export interface Option {
  readonly label: string;
  readonly script: Script;
  /** To the player whose cards it concerns. */
  worth(value: Valuation, task: Task): number;
}

/** Something that a card does when an event happens. */
export interface Trigger {
  readonly id: number;
  readonly on: GameEvent["kind"];
  /** Whose event it must be, as its owner sees it. */
  readonly whose: "own" | "rival" | "any";
  /** `this` is the card that the event is about, `game` a rule that it brings, and `lasting` an earlier play. */
  readonly from: "this" | "hand" | "play" | "game" | "lasting";
  applies(state: PlayState, player: Player, event: GameEvent, lasting: Lasting | null): boolean;
  /** Whether going first can never be worse, so that nobody is asked for an order. */
  readonly goesFirst: boolean;
  /** Whether it may gain now by going even before those. */
  readonly contestsOrder: ((player: Player) => boolean) | null;
  /** What the standing answer "always" does. Null if it takes none. */
  readonly always: string | null;
  readonly script: Script;
}

export const NONE: readonly never[] = [];

/** As many as possible, when there are too few. */
export function exactly(amount: number, cards: readonly Card[]): Offer {
  const most = Math.max(0, Math.min(amount, cards.length));
  return { cards, options: NONE, least: most, most, orNone: false };
}

export function upTo(amount: number, cards: readonly Card[]): Offer {
  return { cards, options: NONE, least: 0, most: Math.min(amount, cards.length), orNone: true };
}

export function allOrNone(amount: number, cards: readonly Card[]): Offer {
  return { ...exactly(amount, cards), orNone: true };
}

export function among(options: readonly Option[], least = 1, most = least): Offer {
  return { cards: NONE, options, least, most, orNone: least === 0 };
}

export const NO_OFFER: Offer = exactly(0, NONE);

export function listOf(card: Card | null | undefined): readonly Card[] {
  return card ? [card] : NONE;
}

export function byCost(a: Card, b: Card): number {
  return a.cost - b.cost || (a.name < b.name ? -1 : Number(a.name > b.name));
}

export function namesOf(cards: readonly Card[]): string[] {
  return cards.map(({ name }) => name);
}

export function countOf(cards: readonly Card[], counts: (card: Card) => boolean): number {
  let amount = 0;
  for (const card of cards) if (counts(card)) amount++;
  return amount;
}

export function copiesOf(card: Card, cards: readonly Card[]): number {
  let amount = 0;
  for (const other of cards) if (other === card) amount++;
  return amount;
}

export const isAction = (card: Card): boolean => card.isAction;
export const isTreasure = (card: Card): boolean => card.isTreasure;
export const isVictory = (card: Card): boolean => card.isVictory;
