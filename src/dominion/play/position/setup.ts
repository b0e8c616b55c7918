/** Lays a position out. */
import { range, repeated } from "../../../engine/arrays.ts";
import { seededChance } from "../../../engine/chance.ts";
import { refuse } from "../../../engine/position.ts";
import { cardIn, findCard, isKingdom, settingOf } from "../cards/catalogue.ts";
import { colony, copper, platinum } from "../core/basic.ts";
import type { Card } from "../core/card.ts";
import type { PlayOptions } from "../core/options.ts";
import type { Player, PlayState } from "../core/state.ts";
import { hasPile, restock, stock } from "../core/supply.ts";
import { tally } from "../core/zones.ts";
import { ordinaryOptions } from "../table/request.ts";
import { type TableState, tableFor } from "../table/rules.ts";
import type { Position } from "./form.ts";

const ZONES = ["hand", "deck", "discard"] as const;
/** Each zone from its top card. */
export type Holding = Readonly<Record<(typeof ZONES)[number], readonly string[]>>;

export const COPPERS_UNDER_DECK = 20;

export function known(name: string): Card {
  return findCard(name) ?? refuse(`There is no card called "${name}".`);
}

/** A game in seat 0's Action phase, in which the seats own these cards and no others. `nameable` need no pile. */
export function tableWith(
  options: PlayOptions,
  holdings: readonly Holding[],
  nameable: readonly Card[] = [],
): TableState {
  const held = holdings.flatMap((holding) => ZONES.flatMap((zone) => holding[zone])).map(known);
  const state = tableFor(settingOf(options, [...held, ...nameable]), [], seededChance(1));
  for (const player of state.players) {
    player.owned.fill(0);
    player.size = 0;
    for (const zone of ZONES) {
      player[zone] = (holdings[player.seat]?.[zone] ?? []).map((name) => cardIn(state.setting, name));
      if (zone !== "hand") player[zone].reverse();
      for (const card of player[zone]) tally(state, player, card, 1);
    }
  }
  return state;
}

export function leaveInPile(state: PlayState, player: Player, name: string, amount: number): void {
  const card = known(name);
  if (!hasPile(state, player, card)) refuse(`This game has no pile of ${name}.`);
  if (amount !== stock(state, player, card))
    restock(state, player, card, amount - stock(state, player, card));
}

export function setUp({ kingdom, piles, seats }: Position): TableState {
  const cards = [...new Set(kingdom)].map(known);
  const players = Math.max(2, seats.length);
  const usual = ordinaryOptions(players, cards.filter(isKingdom));
  const options = {
    ...usual,
    seats: usual.seats.map((seat) => ({ ...seat, alwaysShowMoat: false })),
    colonies: cards.includes(colony) || cards.includes(platinum),
  };
  const holdings = range(players).map((seat) => {
    const { hand = [], discard = [], deck = [] } = seats[seat] ?? {};
    return { hand, discard, deck: [...deck, ...repeated(copper.name, COPPERS_UNDER_DECK)] };
  });
  // A player may name a card that is not in the game, so long as that does not bring in its rules.
  const nameable = seats
    .flatMap(({ answers }) => answers.flatMap((answer) => findCard(String(answer)) ?? []))
    .filter(({ changes }) => changes.length === 0);
  const state = tableWith(options, holdings, nameable);
  for (const [name, amount] of Object.entries(piles)) leaveInPile(state, state.active, name, amount);
  return state;
}
