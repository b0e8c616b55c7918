/**
 * Where a plan starts. The book has a row of weights for each trait that a card may have, such as drawing cards,
 * and one for each card. A card's weights are the sum of its rows, so a card that the book lacks goes by its traits.
 */
import { repeated, sumOf } from "../../../engine/arrays.ts";
import { QuickChance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import { isKingdom } from "../cards/catalogue.ts";
import type { Card } from "../core/card.ts";
import { newGame } from "../core/setup.ts";
import { owns, type Player, playerAt, type Setting } from "../core/state.ts";
import { tally } from "../core/zones.ts";
import data from "./book.json" with { type: "json" };
import { DeckTotals } from "./deck.ts";
import { isTerminal, isVillage, onlyTrashes, worthAtPrice } from "./outlook.ts";
import { type Plan, PlanPolicy, type Want } from "./plan.ts";
import { addTo, FACT, newRow, type Row, rowOf } from "./situation.ts";
import { cardsFor, type Hunches, LEANS, STYLES, type Style } from "./styles.ts";

export type Book = ReadonlyMap<string, Row>;

/** The file counts in these parts of a coin. */
export const PARTS = 40;
export const BOOK: Book = new Map(
  Object.entries(data).map(([key, row]) => [key, Float64Array.from(row, (weight) => weight / PARTS)]),
);

export function bookOf(hunches: Hunches): Book {
  return new Map(Object.entries(hunches).map(([key, row]) => [key, rowOf(row)]));
}

const LEAN_BOOKS = new Map(STYLES.map((style) => [style, bookOf(LEANS[style])]));

/** The rows that a card's weights are made from, and how much of each. */
export type Rows = readonly (readonly [key: string, amount: number])[];

export interface BookPlan extends Plan {
  readonly wants: readonly (Want & { readonly rows: Rows })[];
}

/** Enough copies for any Victory card that counts them to show it. */
const MANY = 20;

/** A card's points in a starting deck, and what each copy of it adds to a Victory card that grows. */
function scoringOf(setting: Setting, seat: Seat): (card: Card) => { points: number; feeds: number } {
  const state = newGame(setting, new QuickChance(0));
  const player = playerAt(state, seat);
  const growers = cardsFor(setting, seat).filter(({ advice }) => advice.grows);
  const grown = (): number => sumOf(growers, (grower) => grower.points(player));
  return (card) => {
    player.discard = repeated(card, MANY);
    tally(state, player, card, MANY);
    const withMany = grown();
    player.discard = [];
    tally(state, player, card, -MANY);
    return { points: card.advice.grows ? 0 : card.points(player), feeds: (withMany - grown()) / MANY };
  };
}

function traitsOf(card: Card, points: number, feeds: number): Record<string, number | boolean> {
  const { typical, trashes, repeats, grows } = card.advice;
  const isUseful = card.isAction || card.isTreasure;
  return {
    any: true,
    useful: isUseful,
    green: !isUseful,
    points: points / 4,
    grows,
    feeds,
    coins: typical.coins / 2,
    cards: typical.cards / 2,
    actions: typical.actions / 2,
    buys: typical.buys,
    treasure: card.isTreasure,
    terminal: isTerminal(card),
    "terminal draw": isTerminal(card) && card.cards > 1,
    village: isVillage(card),
    repeater: repeats > 0,
    attack: card.isAttack,
    trasher: trashes,
    "only a trasher": onlyTrashes(card),
    // What the traits cannot tell of a card's text is guessed from its price.
    text: isUseful && !card.isPlain && worthAtPrice(card.cost) / 3,
  };
}

/** Starts the keys of the rows that only games after a grid draft use. */
export const GRID = "grid: ";
/** The Kingdom piles that a grid draft of all five sets shares. */
const MOST_SHARED = 17;

/** Shared piles make decks that a usual kingdom seldom allows, so a grid's rows count for more the more there are. */
function gridShareOf({ options }: Setting): number {
  return options.ending === "grid" ? Math.min(1, options.shared.length / MOST_SHARED) : 0;
}

/** Every trait and basic card has a row for all styles, another for each, and another for each in a grid. */
function rowsOf(card: Card, traits: Record<string, number | boolean>, style: Style, setting: Setting): Rows {
  const rows = Object.entries(traits)
    .map(([key, amount]) => [key, Number(amount)] as const)
    .filter(([, amount]) => amount !== 0);
  if (!isKingdom(card)) rows.push([card.name, 1]);
  if (!isKingdom(card) && setting.options.colonies) rows.push([`${card.name} with Colonies`, 1]);
  const ofStyle = rows.map(([key, amount]) => [`${key} in ${style}`, amount] as const);
  const usual: Rows = isKingdom(card) ? [...rows, ...ofStyle, [card.name, 1]] : [...rows, ...ofStyle];
  const share = gridShareOf(setting);
  if (share === 0) return usual;
  // The shared piles are most of a deck, so each has a row for each style.
  const own: Rows = isKingdom(card) ? [[card.isAction ? card.name : `${card.name} in ${style}`, 1]] : [];
  return [...usual, ...[...ofStyle, ...own].map(([key, amount]) => [GRID + key, share * amount] as const)];
}

function weightsOf(rows: Rows, book: Book): Row {
  const weights = newRow();
  for (const [key, amount] of rows) {
    const row = book.get(key);
    if (row) addTo(weights, row, amount);
  }
  return weights;
}

export function bookPlan(setting: Setting, seat: Seat, style: Style, book: Book = BOOK): BookPlan {
  const [scoring, leans] = [scoringOf(setting, seat), LEAN_BOOKS.get(style) as Book];
  const wants = cardsFor(setting, seat).map((card) => {
    const { points, feeds } = scoring(card);
    const rows = rowsOf(card, traitsOf(card, points, feeds), style, setting);
    const [weights, lean] = [weightsOf(rows, book), weightsOf(rows, leans)];
    addTo(weights, lean, 1);
    return { card, weights, lean, rows };
  });
  return { style, wants };
}

/** Follows the book's plan for a style, with no search. */
export function bookPolicy(setting: Setting, seat: Seat, style: Style): PlanPolicy {
  return new PlanPolicy(bookPlan(setting, seat, style), setting);
}

/** Money that knows what the Kingdom cards do, but not how good each has proved, nor what a grid allows. */
export function guessPlan(setting: Setting, seat: Seat): Plan {
  const book = new Map([...BOOK].filter(([key]) => !key.startsWith(GRID)));
  for (const { name } of setting.cards.filter(isKingdom)) book.delete(name);
  return bookPlan(setting, seat, "money", book);
}

/** By this turn, a player has bought most kinds of card that they are going to. */
const SETTLED = 8;
/** What a card that they have passed over until then is worth less, in coins. */
const PASSED_OVER = 2;

/** What a player seems to be doing, going by the cards that they own. */
export function planSeenIn(setting: Setting, player: Player): Plan {
  const deck = new DeckTotals().of(setting, player);
  const isEngine = deck.actionCards > 3 && 3 * deck.actionCards > player.size;
  const plan = bookPlan(setting, player.seat, deck.growers > 1 ? "rush" : isEngine ? "engine" : "money");
  const doubt = PASSED_OVER * Math.min(1, player.turns / SETTLED);
  for (const { card, weights } of plan.wants)
    if (isKingdom(card) && owns(player, card) === 0) (weights[FACT.always] as number) -= doubt;
  return plan;
}
