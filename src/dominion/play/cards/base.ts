import { copper, gold, silver } from "../core/basic.ts";
import {
  type Card,
  type CardChoice,
  copiesOf,
  isTreasure,
  isVictory,
  listOf,
  type Step,
  upTo,
} from "../core/card.ts";
import { card } from "../core/define.ts";
import { emptyPiles } from "../core/ending.ts";
import { log } from "../core/log.ts";
import { trashThis } from "../core/play.ts";
import { couldHold } from "../core/seen.ts";
import { costOf, gainFromTrash } from "../core/supply.ts";
import {
  deal,
  discarded,
  move,
  moveAll,
  revealHand,
  revealTop,
  takeIntoHand,
  takeTop,
  topdeck,
  track,
  whereIs,
} from "../core/zones.ts";
import {
  ANY_NUMBER,
  byAttacker,
  discarding,
  discards,
  discardToThree,
  gaining,
  may,
  playTimes,
  putBack,
  remodelling,
  topdecking,
  trashing,
} from "./steps/choices.ts";
import {
  attack,
  curseRivals,
  discardRevealed,
  eachRival,
  gains,
  ifDone,
  looksAt,
  markTrash,
  newlyTrashed,
  onlyIf,
  plus,
  plusCards,
  reveals,
  subjectCost,
} from "./steps/effects.ts";
import { ATTACKED, optional, playTracked, shield, thisTurn } from "./steps/triggers.ts";

export const village = card("Village", 3, "Action", { cards: 1, actions: 2 });
export const smithy = card("Smithy", 4, "Action", { cards: 3 });
export const festival = card("Festival", 5, "Action", { actions: 2, buys: 1, coins: 2 });
export const laboratory = card("Laboratory", 5, "Action", { cards: 2, actions: 1 });
export const market = card("Market", 5, "Action", { cards: 1, actions: 1, buys: 1, coins: 1 });
export const woodcutter = card("Woodcutter", 3, "Action", { buys: 1, coins: 2 });
export const gardens = card("Gardens", 4, "Victory", { points: ({ size }) => Math.floor(size / 10) });
export const remodel = card("Remodel", 4, "Action", remodelling(2));
export const throneRoom = card("Throne Room", 4, "Action", { steps: playTimes(2, "Action"), repeats: 2 });

export const workshop = card("Workshop", 3, "Action", {
  steps: [gaining({ upTo: 4 })],
  worth: (value) => value.bestGain(4),
});

export const poacher = card("Poacher", 4, "Action", {
  cards: 1,
  actions: 1,
  coins: 1,
  steps: [discards(emptyPiles)],
});

export const merchant = card("Merchant", 3, "Action", {
  cards: 1,
  actions: 1,
  steps: [
    thisTurn(
      {
        on: "played",
        goesFirst: true,
        applies: (state, _, event) => event.card === silver && copiesOf(silver, state.played) === 1,
      },
      plus({ coins: 1 }),
    ),
  ],
  typical: { coins: 0.6 },
});

export const cellar = card("Cellar", 2, "Action", {
  actions: 1,
  steps: [
    discarding("Discard which cards, to draw as many?", {
      upTo: ANY_NUMBER,
      // A Treasure that beats an average draw stays, even in a hand that buys little.
      reward: (value, held) => (held.isTreasure && value.onTop(held) > 0 ? 0 : 0.85 * value.cards(1) + 0.01),
    }),
    plusCards((_state, _player, { mark }) => mark),
  ],
  isLate: true,
});

export const chapel = card("Chapel", 2, "Action", {
  steps: [trashing("Trash which cards, up to 4?", { upTo: 4 })],
  worth: (value) => value.bestTrash(0, 4),
  trashes: true,
});

export const moat = card("Moat", 2, "Action Reaction", {
  cards: 2,
  triggers: [
    optional(
      "hand",
      {
        ...ATTACKED,
        goesFirst: true,
        question: ({ card: { name } }) => `Show your Moat, so that ${name} does nothing to you?`,
        always: "Show it against every Attack",
        yes: "Show Moat",
        no: "Take the attack",
        worth: () => 1,
      },
      shield,
    ),
  ],
});

export const harbinger = card("Harbinger", 3, "Action", {
  cards: 1,
  actions: 1,
  steps: [
    topdecking("Put a card from your discard pile onto your deck?", {
      from: "discard",
      upTo: 1,
      no: "Leave them all",
    }),
  ],
});

export const vassal = card("Vassal", 3, "Action", {
  coins: 2,
  steps: [
    (state, player, task) => {
      task.subject = takeTop(state, player) ?? null;
      if (!task.subject) return;
      player.discard.push(task.subject);
      log(state, player, "discard", task.subject);
      task.tracked = track(state, player, task.subject, "discard");
      discarded(state, player, task.subject, task.tracked);
    },
    onlyIf((state, _, { subject, tracked }) => subject?.isAction && whereIs(state, tracked)),
    may((_, { subject }) => `Vassal discarded ${subject?.name}. Play it?`, {
      yes: "Play it",
      no: "Leave it",
      about: (_state, _player, { subject }) => subject,
      worth: (value, { subject }) => value.play(subject as Card),
    }),
    playTracked,
  ],
  worth: () => 0.4,
});

export const moneylender = card("Moneylender", 4, "Action", {
  steps: [
    trashing("Trash a Copper for $3?", { upTo: 1, only: (held) => held === copper, reward: () => 4 }),
    ifDone(),
    plus({ coins: 3 }),
  ],
  worth: (value) => (value.player.hand.includes(copper) ? value.coins(2) + 1.3 : 0),
  typical: { coins: 2 },
  trashes: true,
});

export const councilRoom = card("Council Room", 5, "Action", {
  cards: 4,
  buys: 1,
  steps: [eachRival(plus({ cards: 1 }))],
  worth: () => -0.8,
});

const setActionAside: CardChoice = {
  verb: "use",
  question: (_, { subject }) => `You drew ${subject?.name}. Set it aside and draw another card instead?`,
  yes: "Set it aside",
  no: "Keep it",
  offer: (_state, _player, { subject }) => upTo(1, listOf(subject)),
  reward: (value, drawn) => 0.5 - value.hold(drawn),
  resolve(state, player, picks, task): void {
    for (const picked of picks) {
      move(state, player, picked, "hand", "revealed");
      log(state, player, "set-aside", picked);
    }
    // Back to the drawing, which only stopped to ask.
    if (task.subject) task.step -= 2;
  },
};

export const library = card("Library", 5, "Action", {
  steps: [
    (state, player, task) => {
      task.subject = null;
      while (!task.subject && player.hand.length < 7 && deal(state, player, 1, player.hand) > 0) {
        log(state, player, "draw", 1);
        const drawn = player.hand.at(-1);
        if (drawn?.isAction) task.subject = drawn;
      }
    },
    setActionAside,
    discardRevealed,
  ],
  worth: (value) => value.cards(8 - value.player.hand.length),
  typical: { cards: 3 },
});

export const mine = card("Mine", 5, "Action", {
  steps: [
    trashing("Trash a Treasure, to gain one costing up to $3 more?", {
      upTo: 1,
      only: isTreasure,
      reward: (value, held) =>
        value.bestGain(costOf(value.state, held) + 3, 0, isTreasure) + value.hold(held) + 0.5,
    }),
    gaining({ upTo: subjectCost(3), to: "hand", only: isTreasure, kind: "Treasure" }),
  ],
  worth: ({ player: { hand } }) => (hand.includes(copper) || hand.includes(silver) ? 2.8 : 0.1),
  typical: { coins: 1 },
});

export const sentry = card("Sentry", 5, "Action", {
  cards: 1,
  actions: 1,
  steps: [
    looksAt(2),
    trashing("These are from the top of your deck. Trash any?", { from: "lookedAt", upTo: 2 }),
    discarding("Discard any? What you keep goes back onto your deck.", { from: "lookedAt", upTo: 2 }),
    putBack("lookedAt"),
  ],
  trashes: true,
});

export const artisan = card("Artisan", 6, "Action", {
  steps: [gaining({ upTo: 5, to: "hand" }), topdecking("Put which card from your hand onto your deck?")],
  worth: (value) => value.bestGain(5),
});

export const bureaucrat = card("Bureaucrat", 4, "Action Attack", {
  steps: [
    gains(silver, "deck"),
    attack(
      topdecking("Put which Victory card onto your deck?", {
        only: isVictory,
        isSeen: true,
        // A hand with no Victory card is shown to all, so it has nothing to betray.
        looksOpen: (state, player) =>
          player.hand.some(isVictory) &&
          state.setting.scoring.filter((kind) => kind.isVictory && couldHold(state, player, kind)).length > 1,
      }),
      onlyIf((_state, _player, { subject }) => !subject),
      revealHand,
    ),
  ],
  worth: (value) => value.gain(silver) + 0.6,
});

export const militia = card("Militia", 4, "Action Attack", {
  coins: 2,
  steps: [attack(discardToThree)],
  worth: (value) => value.discarding(3),
});

export const bandit = card("Bandit", 5, "Action Attack", {
  steps: [
    gains(gold),
    attack(
      reveals(2),
      trashing("Trash which of your Treasures?", {
        from: "revealed",
        only: (shown) => shown.isTreasure && shown !== copper,
      }),
      discardRevealed,
    ),
  ],
  worth: (value) => 0.5 * value.gain(gold) + 0.8,
});

export const witch = card("Witch", 5, "Action Attack", {
  cards: 2,
  steps: [curseRivals],
  worth: (value) => value.cursing(),
});

export const chancellor = card("Chancellor", 3, "Action", {
  coins: 2,
  steps: [
    may("Put your whole deck into your discard pile?", {
      yes: "Discard my deck",
      no: "Leave it",
      about: (_, { deck }, task) => (deck.length > 0 ? task.card : null),
      worth: () => 1,
    }),
    (state, player) => {
      moveAll(player.deck, player.discard);
      player.seenInDeck.length = 0;
      state.glimpses++;
      log(state, player, "discard-deck", 0);
    },
  ],
});

export const feast = card("Feast", 4, "Action", {
  steps: [trashThis, gaining({ upTo: 5 })],
  worth: (value) => value.bestGain(5),
});

const spyOn: Step[] = [
  revealTop,
  discarding(
    ({ cards }, { seat, owner }) =>
      `${cards[0]?.name} is on top of ${seat === owner ? "your" : "their"} deck. Discard it?`,
    { from: "revealed", upTo: 1, no: "Put it back", by: byAttacker },
  ),
  (state, player) => topdeck(state, player, player.revealed, "revealed"),
];

export const spy = card("Spy", 4, "Action Attack", {
  cards: 1,
  actions: 1,
  steps: [...spyOn, attack(...spyOn)],
});

export const thief = card("Thief", 4, "Action Attack", {
  steps: [
    markTrash,
    attack(
      reveals(2),
      trashing("Trash which of their Treasures?", { from: "revealed", only: isTreasure, by: byAttacker }),
      discardRevealed,
    ),
    {
      verb: "gain",
      question: () => "Gain any of the Treasures that were trashed?",
      offer: (state, _, task) => upTo(state.players.length, newlyTrashed(state, task).filter(isTreasure)),
      resolve(state, player, picks): void {
        for (const picked of picks) gainFromTrash(state, player, picked);
      },
    },
  ],
  worth: () => 1,
});

export const adventurer = card("Adventurer", 6, "Action", {
  steps: [
    (state, player) => {
      const found: Card[] = [];
      while (found.length < 2) {
        const shown = revealTop(state, player);
        if (!shown) break;
        if (shown.isTreasure) found.push(shown);
      }
      takeIntoHand(state, player, found, "revealed");
    },
    discardRevealed,
  ],
  worth: () => 3.3,
  typical: { coins: 3 },
});
