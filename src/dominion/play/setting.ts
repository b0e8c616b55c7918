import { at, repeated } from "../../engine/arrays.ts";
import type { Chance } from "../../engine/chance.ts";
import type { Seat } from "../../engine/game.ts";
import { basicSupply } from "../table/layout.ts";
import type { Turn } from "./account.ts";
import { byCost, type Card } from "./card.ts";
import { copper, curse, estate } from "./cards/basic.ts";
import { CARDS, cardNamed } from "./cards/catalogue.ts";
import type { Opening, PileOrder, PlayOptions } from "./public.ts";
import { type Player, type PlayState, playerAt, type Setting, type SupplyPile } from "./state.ts";
import { beginTurn, HAND_SIZE } from "./turn.ts";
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
const STARTING_TALLY = CARDS.map((card) => STARTING_DECKS.shuffled.filter((other) => other === card).length);

export function settingOf(options: PlayOptions): Setting {
  const { seats, shared, colonies, ending } = options;
  const pile = (card: Card, size: number, owner: Seat | null): SupplyPile => ({
    card,
    size,
    owner,
    countsToEnd: ending === "usual" || card.isVictory,
  });
  const ordered = (orders: readonly PileOrder[], owner: Seat | null): SupplyPile[] =>
    orders.map((order) => pile(cardNamed(order.name), order.copies, owner));
  const piles = [
    ...Object.entries(basicSupply(seats.length, colonies)).map(([name, size]) =>
      pile(cardNamed(name), size, null),
    ),
    ...ordered(shared, null),
    ...seats.flatMap((seat, owner) => ordered(seat.piles, owner)),
  ];
  const places = seats.map((_, seat) => {
    const ofSeat = CARDS.map(() => piles.length);
    for (const [place, { card, owner }] of piles.entries())
      if ((owner ?? seat) === seat) ofSeat[card.id] = place;
    return ofSeat;
  });
  return {
    options,
    piles,
    places,
    markets: places.map((ofSeat) => CARDS.filter(({ id }) => ofSeat[id] !== piles.length).sort(byCost)),
    scoring: [...new Set(piles.map(({ card }) => card))].filter((card) => card.isVictory || card === curse),
    reactions: CARDS.filter(({ reaction }) => reaction.length > 0),
  };
}

export function newGame(setting: Setting, chance: Chance, account: Turn[] | null = null): PlayState {
  const { seats, firstSeat } = setting.options;
  const players = seats.map(({ opening }, seat): Player => {
    const deck = STARTING_DECKS[opening].slice();
    if (opening === "shuffled") shuffle(deck, chance);
    return {
      seat,
      places: at(setting.places, seat),
      hand: [],
      deck,
      discard: [],
      revealed: [],
      lookedAt: [],
      owned: STARTING_TALLY.slice(),
      size: deck.length,
      turns: 0,
      shielded: false,
    };
  });
  const left = setting.piles.map(({ size }) => size);
  left.push(0);
  const state: PlayState = {
    setting,
    players,
    left,
    emptied: 0,
    trash: [],
    active: at(players, firstSeat),
    phase: "action",
    inPlay: [],
    actions: 0,
    buys: 0,
    coins: 0,
    silverBonus: 0,
    stack: [],
    chance,
    glimpses: 0,
    account,
  };
  for (const player of players) deal(state, player, HAND_SIZE, player.hand);
  beginTurn(state, playerAt(state, firstSeat));
  return state;
}
