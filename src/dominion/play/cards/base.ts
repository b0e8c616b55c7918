import { type Card, exactly, upTo } from "../card.ts";
import { emptyPiles } from "../ending.ts";
import { recount } from "../recount.ts";
import { playFrom, startEffect } from "../stack.ts";
import { playerAt } from "../state.ts";
import { deal, discard, discardRevealed, draw, move, takeTop, trash } from "../zones.ts";
import { copper } from "./basic.ts";
import { action, define } from "./define.ts";
import { discardFromHand, gainUpTo, moreThanTrashed, subjectOf, trashFromHand } from "./steps.ts";

const isTreasure = (card: Card): boolean => card.isTreasure;

export const village = action("Village", 3, { cards: 1, actions: 2 });
export const smithy = action("Smithy", 4, { cards: 3 });
export const festival = action("Festival", 5, { actions: 2, buys: 1, coins: 2 });
export const laboratory = action("Laboratory", 5, { cards: 2, actions: 1 });
export const market = action("Market", 5, { cards: 1, actions: 1, buys: 1, coins: 1 });
export const gardens = define("Victory", "Gardens", 4, { points: ({ size }) => Math.floor(size / 10) });
export const workshop = action("Workshop", 3, { steps: [gainUpTo(() => 4)] });
export const poacher = action("Poacher", 4, {
  cards: 1,
  actions: 1,
  coins: 1,
  steps: [discardFromHand(emptyPiles)],
});
export const merchant = action("Merchant", 3, {
  cards: 1,
  actions: 1,
  steps: [(state) => state.silverBonus++],
});

export const cellar = action("Cellar", 2, {
  actions: 1,
  steps: [
    {
      verb: "discard",
      question: () => "Discard which cards, to draw as many?",
      offer: (_, { hand }) => upTo(hand.length, hand),
      resolve(state, player, picks): void {
        discard(state, player, picks, player.hand);
        draw(state, player, picks.length);
      },
    },
  ],
});

export const chapel = action("Chapel", 2, {
  steps: [trashFromHand("Trash which cards, up to 4?", (hand) => upTo(4, hand))],
});

export const harbinger = action("Harbinger", 3, {
  cards: 1,
  actions: 1,
  steps: [
    {
      verb: "topdeck",
      question: () => "Put a card from your discard pile onto your deck?",
      no: "Leave them all",
      offer: (_, player) => upTo(1, player.discard),
      resolve(state, player, [card]): void {
        if (!card) return;
        move(card, player.discard, player.deck);
        recount(state, player, "retrieve", 1);
      },
    },
  ],
});

export const vassal = action("Vassal", 3, {
  coins: 2,
  steps: [
    (state, player, task) => {
      const card = takeTop(state, player);
      if (!card) return;
      player.discard.push(card);
      recount(state, player, "discard", card);
      if (card.isAction) task.subject = card;
    },
    {
      verb: "play",
      question: (_, { subject }) => `Vassal discarded ${subject?.name}. Play it?`,
      no: "Leave it",
      offer: (_state, _player, task) => upTo(1, subjectOf(task)),
      resolve: (state, player, [card]) => card && playFrom(state, card, player.discard),
    },
  ],
});

export const moneylender = action("Moneylender", 4, {
  steps: [
    trashFromHand("Trash a Copper for $3?", (hand) =>
      upTo(
        1,
        hand.filter((card) => card === copper),
      ),
    ),
    (state, _, { subject }) => {
      if (subject) state.coins += 3;
    },
  ],
});

export const remodel = action("Remodel", 4, {
  steps: [
    trashFromHand("Trash which card, to gain one costing up to $2 more?", (hand) => exactly(1, hand)),
    gainUpTo(moreThanTrashed(2)),
  ],
});

export const throneRoom = action("Throne Room", 4, {
  steps: [
    {
      verb: "play",
      question: () => "Play which Action twice?",
      offer: (_, { hand }) =>
        upTo(
          1,
          hand.filter((card) => card.isAction),
        ),
      resolve(state, player, [card], task): void {
        if (!card) return;
        task.subject = card;
        playFrom(state, card, player.hand);
      },
    },
    (state, player, { subject }) => {
      if (!subject) return;
      recount(state, player, "replay", subject);
      startEffect(state, subject);
    },
  ],
});

export const councilRoom = action("Council Room", 5, {
  cards: 4,
  buys: 1,
  steps: [
    (state, { seat }) => {
      for (let place = 1; place < state.players.length; place++) draw(state, playerAt(state, seat, place), 1);
    },
  ],
});

export const library = action("Library", 5, {
  steps: [
    (state, player, task) => {
      task.subject = null;
      while (!task.subject && player.hand.length < 7 && deal(state, player, 1, player.hand) > 0) {
        recount(state, player, "draw", 1);
        const card = player.hand.at(-1);
        if (card?.isAction) task.subject = card;
      }
    },
    {
      verb: "set-aside",
      question: (_, { subject }) => `You drew ${subject?.name}. Set it aside and draw another card instead?`,
      no: "Keep it",
      offer: (_state, _player, task) => upTo(1, subjectOf(task)),
      resolve(state, player, picks, task): void {
        for (const card of picks) {
          move(card, player.hand, player.revealed);
          recount(state, player, "set-aside", card);
        }
        // Back to the drawing, which only stopped to ask.
        if (task.subject) task.step -= 2;
      },
    },
    discardRevealed,
  ],
});

export const mine = action("Mine", 5, {
  steps: [
    trashFromHand("Trash a Treasure, to gain one costing up to $3 more?", (hand) =>
      upTo(1, hand.filter(isTreasure)),
    ),
    gainUpTo(moreThanTrashed(3), "gain-to-hand", isTreasure),
  ],
});

export const sentry = action("Sentry", 5, {
  cards: 1,
  actions: 1,
  steps: [
    (state, player) => {
      const seen = deal(state, player, 2, player.lookedAt);
      if (seen > 0) recount(state, player, "look", seen);
    },
    {
      verb: "trash",
      question: () => "These are from the top of your deck. Trash any?",
      offer: (_, { lookedAt }) => upTo(2, lookedAt),
      resolve: (state, player, picks) => trash(state, player, picks, player.lookedAt),
    },
    {
      verb: "discard",
      question: () => "Discard any? What you keep goes back onto your deck.",
      offer: (_, { lookedAt }) => upTo(2, lookedAt),
      resolve: (state, player, picks) => discard(state, player, picks, player.lookedAt),
    },
    {
      verb: "topdeck",
      question: () => "Which goes back on top?",
      offer: (_, { lookedAt }) => exactly(1, lookedAt),
      resolve(_, { lookedAt, deck }, [top]): void {
        if (!top) return;
        move(top, lookedAt, deck);
        deck.splice(-1, 0, ...lookedAt.splice(0));
      },
    },
  ],
});

export const artisan = action("Artisan", 6, {
  steps: [
    gainUpTo(() => 5, "gain-to-hand"),
    {
      verb: "topdeck",
      question: () => "Put which card from your hand onto your deck?",
      offer: (_, { hand }) => exactly(1, hand),
      resolve(state, player, [card]): void {
        if (!card) return;
        move(card, player.hand, player.deck);
        recount(state, player, "topdeck", 1);
      },
    },
  ],
});
