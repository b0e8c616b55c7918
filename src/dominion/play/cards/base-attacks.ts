import { type Card, exactly, NONE, type Offer, upTo } from "../card.ts";
import { couldHold, recount } from "../recount.ts";
import type { Player, PlayState } from "../state.ts";
import { gain } from "../supply.ts";
import { discardRevealed, move } from "../zones.ts";
import { copper, curse, gold, silver } from "./basic.ts";
import { action } from "./define.ts";
import { discardFromHand, revealTwo, trashRevealed } from "./steps.ts";

const alwaysShows = (state: PlayState, { seat }: Player): boolean =>
  state.setting.options.seats[seat]?.alwaysShowMoat === true;

export const moat: Card = action("Moat", 2, {
  cards: 2,
  reaction: [
    {
      verb: "show",
      question: ({ most }, { subject }) =>
        most > 0
          ? `Show your Moat, so that ${subject?.name} does nothing to you?`
          : `You have no Moat to show against ${subject?.name}.`,
      no: "Take the attack",
      offer: (state, player): Offer =>
        (alwaysShows(state, player) ? exactly : upTo)(1, player.hand.includes(moat) ? [moat] : NONE),
      looksOpen: (state, player) => !alwaysShows(state, player) && couldHold(state, player, moat),
      resolve(state, player, [shown]): void {
        if (!shown) return;
        player.shielded = true;
        recount(state, player, "block", shown);
      },
    },
  ],
});

export const bureaucrat = action("Bureaucrat", 4, {
  steps: [(state, player) => gain(state, player, silver, "gain-to-deck")],
  attack: [
    {
      verb: "topdeck",
      question: () => "Put which Victory card onto your deck?",
      offer: (_, { hand }) =>
        exactly(
          1,
          hand.filter((card) => card.isVictory),
        ),
      // A hand with no Victory card is shown to all, so it has nothing to betray.
      looksOpen: (state, player) =>
        player.hand.some((card) => card.isVictory) &&
        state.setting.scoring.filter((card) => card.isVictory && couldHold(state, player, card)).length > 1,
      resolve(state, player, [card]): void {
        if (card) {
          move(card, player.hand, player.deck);
          recount(state, player, "topdeck", card);
        } else for (const held of player.hand) recount(state, player, "reveal", held);
      },
    },
  ],
});

export const militia = action("Militia", 4, {
  coins: 2,
  attack: [
    { ...discardFromHand((_, { hand }) => hand.length - 3), looksOpen: (_, { hand }) => hand.length > 3 },
  ],
});

export const bandit = action("Bandit", 5, {
  steps: [(state, player) => gain(state, player, gold)],
  attack: [
    revealTwo,
    trashRevealed("Trash which of your Treasures?", (card) => card.isTreasure && card !== copper),
    discardRevealed,
  ],
});

export const witch = action("Witch", 5, {
  cards: 2,
  attack: [(state, victim) => gain(state, victim, curse)],
});
