import { at, repeated } from "../../../engine/arrays.ts";
import type { Chance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import { basicSupply } from "../../table/layout.ts";
import { copper, estate } from "./basic.ts";
import { byCost, type Card, NONE } from "./card.ts";
import { cardCount } from "./define.ts";
import type { Turn } from "./log.ts";
import { HAND_SIZE, type Opening, type PileOrder, type PlayOptions } from "./options.ts";
import { type Player, type PlayState, playerAt, type Setting, type SupplyPile } from "./state.ts";
import { beginTurn } from "./turn.ts";
import { deal, shuffle } from "./zones.ts";

const handOf = (coins: number): Card[] => [
  ...repeated(copper, coins),
  ...repeated(estate, HAND_SIZE - coins),
];

/** Ruling: a fixed opening stacks the deck, with the richer hand on top. */
const STARTING_DECKS: Readonly<Record<Opening, readonly Card[]>> = {
  "4/3": [...handOf(3), ...handOf(4)],
  "5/2": [...handOf(2), ...handOf(5)],
  shuffled: [...handOf(3), ...handOf(4)],
};

/** `others` are cards that players hold although the game has no pile of them. */
export function makeSetting(
  options: PlayOptions,
  cardNamed: (name: string) => Card,
  others: readonly Card[] = NONE,
): Setting {
  const { seats, shared, colonies, ending } = options;
  const basic = Object.entries(basicSupply(seats.length, colonies)).map(([name, copies]) => ({
    name,
    copies,
  }));
  const pilesOf = (orders: readonly PileOrder[], owner: Seat | null): SupplyPile[] =>
    orders.map(({ name, copies }) => {
      const card = cardNamed(name);
      return {
        card,
        size: copies,
        owner,
        countsToEnd: ending === "usual" || (card.isVictory && !card.isAction),
      };
    });
  const printed = [
    ...pilesOf([...basic, ...shared], null),
    ...seats.flatMap((seat, owner) => pilesOf(seat.piles, owner)),
  ];
  const kinds = [...new Set([...printed.map(({ card }) => card), ...others])];
  const changes = kinds.flatMap((card) => card.changes);
  const changed = (card: Card): Card => changes.find(({ id }) => id === card.id) ?? card;
  const piles = printed.map((pile) => ({ ...pile, card: changed(pile.card) }));
  const cards = kinds.map(changed).sort(byCost);
  const places = seats.map((_, seat) => {
    const ofSeat = repeated(piles.length, cardCount());
    for (const [place, { card, owner }] of piles.entries())
      if ((owner ?? seat) === seat) ofSeat[card.id] = place;
    return ofSeat;
  });
  const startingTally = repeated(0, 1 + Math.max(...cards.map(({ id }) => id)));
  for (const { id } of STARTING_DECKS.shuffled) startingTally[id] = at(startingTally, id) + 1;
  return {
    options,
    piles,
    cards,
    places,
    markets: places.map((ofSeat) => cards.filter(({ id }) => ofSeat[id] !== piles.length)),
    scoring: cards.filter((card) => card.isVictory || card.isCurse),
    listeners: cards.filter(({ otherEvents }) => otherEvents !== 0),
    hasTreasureChoices: cards.some((card) => card.isTreasure && card.played === "by-itself"),
    startingTally,
  };
}

const NO_ANSWERS = {};

function newPlayer(setting: Setting, seat: Seat, deck: Card[]): Player {
  return {
    seat,
    places: at(setting.places, seat),
    hand: [],
    deck,
    discard: [],
    inPlay: [],
    revealed: [],
    lookedAt: [],
    setAside: [],
    faceDown: [],
    island: [],
    nativeVillage: [],
    owned: setting.startingTally.slice(),
    size: deck.length,
    pointTokens: 0,
    turns: 0,
    gained: [],
    lasting: NONE,
    standing: NO_ANSWERS,
    seenInDeck: [],
    spent: NONE,
    shown: NONE,
  };
}

export function newGame(setting: Setting, chance: Chance, log: Turn[] | null = null): PlayState {
  const { seats, firstSeat } = setting.options;
  const players = seats.map(({ opening }, seat) => {
    const deck = STARTING_DECKS[opening].slice();
    if (opening === "shuffled") shuffle(deck, chance);
    return newPlayer(setting, seat, deck);
  });
  const left = setting.piles.map(({ size }) => size);
  left.push(0);
  const state: PlayState = {
    setting,
    players,
    active: at(players, firstSeat),
    phase: "action",
    actions: 0,
    buys: 0,
    coins: 0,
    discount: 0,
    actionDiscount: 0,
    actionPhaseGains: 0,
    isExtraTurn: false,
    wantsExtraTurn: false,
    nextHand: HAND_SIZE,
    emptied: 0,
    listening: 0,
    alwaysListening: 0,
    serial: 0,
    left,
    trash: [],
    tokens: NONE,
    played: [],
    gone: NONE,
    barred: NONE,
    tracked: NONE,
    passes: NONE,
    stack: [],
    chance,
    glimpses: 0,
    log,
  };
  for (const card of setting.listeners) {
    card.setUp?.(state);
    if (card.triggers.some(({ from }) => from === "game")) state.alwaysListening |= card.otherEvents;
  }
  for (const player of players) deal(state, player, HAND_SIZE, player.hand);
  beginTurn(state, playerAt(state, firstSeat));
  return state;
}
