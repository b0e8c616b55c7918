/** Quick games between drafted hands, each with the book's plan for its style. */
import type { Chance } from "../../engine/chance.ts";
import type { Seat } from "../../engine/game.ts";
import { isFiveTwo, type Pile } from "../cards/pile.ts";
import { isShared, sharedPiles } from "../grid/public.ts";
import { bookPolicy } from "../play/bots/book.ts";
import type { Style } from "../play/bots/styles.ts";
import { settingOf } from "../play/cards/catalogue.ts";
import { newGame } from "../play/core/setup.ts";
import { playOut } from "../play/core/simulate.ts";
import type { PlayState } from "../play/core/state.ts";
import { canBePlayed, playSetup } from "../play/public.ts";
import { type Layout, pileCountsOf, pileDraftLayout } from "../table/layout.ts";
import { type Hands, styleOf, type Unit } from "./evaluation.ts";

export function canBeSimulated(pile: Pile): boolean {
  return canBePlayed(pile) || isFiveTwo(pile);
}

export function layoutFor(hands: Hands, unit: Unit, firstSeat: Seat): Layout {
  const layout = pileDraftLayout(hands, firstSeat, false);
  if (unit === "piles") return layout;
  const seats = hands.map((hand) => ({
    piles: pileCountsOf(
      hand.filter((pile) => !isShared(pile)),
      1,
    ),
    opening: "4/3" as const,
  }));
  return { ...layout, seats, shared: sharedPiles(hands[0] ?? [], hands.length), ending: "grid" };
}

/** Gives a function that plays one game. */
export function simulatorOf(layout: Layout, styles: readonly Style[]): (chance: Chance) => PlayState {
  const setting = settingOf(playSetup(layout).options);
  const policies = styles.map((style, seat) => bookPolicy(setting, seat, style));
  return (chance) => playOut(newGame(setting, chance), policies);
}

export function simulator(hands: Hands, unit: Unit, firstSeat: Seat): (chance: Chance) => PlayState {
  const styles = hands.map((hand, seat) => styleOf(hand, hands[(seat + 1) % hands.length] ?? [], unit));
  return simulatorOf(layoutFor(hands, unit, firstSeat), styles);
}
