import { type Card, NONE, type Script, upTo } from "../card.ts";
import { recount } from "../recount.ts";
import { discardRevealed, move, moveAll, revealTop, tally, trash } from "../zones.ts";
import { action } from "./define.ts";
import { gainUpTo, revealTwo, trashRevealed } from "./steps.ts";

export const woodcutter = action("Woodcutter", 3, { buys: 1, coins: 2 });

export const chancellor = action("Chancellor", 3, {
  coins: 2,
  steps: [
    {
      verb: "discard-deck",
      question: () => "Put your whole deck into your discard pile?",
      yes: "Discard my deck",
      no: "Leave it",
      offer: (_, { deck }, { card }) => upTo(1, deck.length > 0 ? [card] : NONE),
      resolve(state, player, picks): void {
        if (picks.length === 0) return;
        moveAll(player.deck, player.discard);
        state.glimpses++;
        recount(state, player, "discard-deck", 0);
      },
    },
  ],
});

export const feast = action("Feast", 4, {
  steps: [
    // No Feast stays in play, so one that is there is this one.
    (state, player, { card }) => state.inPlay.includes(card) && trash(state, player, [card], state.inPlay),
    gainUpTo(() => 5),
  ],
});

const spyOn: Script = [
  revealTop,
  {
    verb: "discard",
    question: ({ cards }, { card, script }) =>
      `${cards[0]?.name} is on top of ${script === card.attack ? "their" : "your"} deck. Discard it?`,
    no: "Put it back",
    byAttacker: true,
    offer: (_, { revealed }) => upTo(1, revealed),
    resolve: (state, player, [card]) =>
      card ? discardRevealed(state, player) : moveAll(player.revealed, player.deck),
  },
];

export const spy = action("Spy", 4, { cards: 1, actions: 1, steps: spyOn, attack: spyOn });

export const thief = action("Thief", 4, {
  steps: [
    (state, _, task) => {
      task.mark = state.trash.length;
    },
  ],
  attack: [
    revealTwo,
    { ...trashRevealed("Trash which of their Treasures?", (card) => card.isTreasure), byAttacker: true },
    discardRevealed,
  ],
  afterwards: [
    {
      verb: "gain",
      question: () => "Gain any of the Treasures that were trashed?",
      offer: (state, _, { mark }) => upTo(state.players.length, state.trash.slice(mark)),
      resolve(state, player, picks): void {
        for (const card of picks) {
          move(card, state.trash, player.discard);
          tally(player, card, 1);
          recount(state, player, "gain", card);
        }
      },
    },
  ],
});

export const adventurer = action("Adventurer", 6, {
  steps: [
    (state, player) => {
      const found: Card[] = [];
      while (found.length < 2) {
        const card = revealTop(state, player);
        if (!card) break;
        if (card.isTreasure) found.push(card);
      }
      for (const card of found) {
        move(card, player.revealed, player.hand);
        recount(state, player, "take", card);
      }
    },
    discardRevealed,
  ],
});
