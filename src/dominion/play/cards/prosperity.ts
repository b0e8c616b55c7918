import { sumOf } from "../../../engine/arrays.ts";
import { copper, curse, gold } from "../core/basic.ts";
import {
  among,
  type Card,
  copiesOf,
  countOf,
  type Effect,
  isAction,
  isTreasure,
  listOf,
  NO_OFFER,
  type OptionChoice,
  type Valuation,
} from "../core/card.ts";
import { card, trigger } from "../core/define.ts";
import { emptyPiles } from "../core/ending.ts";
import { isStillInPlay, leave, playFrom, trashThis } from "../core/play.ts";
import type { Player, PlayState, Task, Token } from "../core/state.ts";
import { costOf, gain } from "../core/supply.ts";
import { discard, putInTrash, revealHand, takeIntoHand, takeTracked, tally, trash } from "../core/zones.ts";
import {
  ANY_NUMBER,
  bonusOption,
  byLeft,
  choose,
  discarding,
  discardToThree,
  gaining,
  may,
  naming,
  option,
  pick,
  playTimes,
  putBack,
  remodelling,
  revealing,
  topdecking,
  trashing,
  type YesOrNo,
} from "./steps/choices.ts";
import {
  attack,
  cheapen,
  curseRivals,
  discardLookedAt,
  discardRevealed,
  drawTo,
  eachRival,
  gainSubject,
  gains,
  ifDone,
  looksAt,
  onlyIf,
  plus,
  plusCards,
  plusCoins,
  plusPoints,
  reveals,
  revealUntil,
  subjectCost,
  trashSubject,
} from "./steps/effects.ts";
import {
  cardOfEvent,
  eventOf,
  isJunk,
  isStillThere,
  optional,
  playThisFromHand,
  showThis,
  standingOffer,
  thisTurn,
  topdeckTracked,
  whenGained,
} from "./steps/triggers.ts";

export const workersVillage = card("Worker's Village", 4, "Action", { cards: 1, actions: 2, buys: 1 });
export const grandMarket = card("Grand Market", 6, "Action", {
  cards: 1,
  actions: 1,
  buys: 1,
  coins: 2,
  barredBy: copper,
});
export const expand = card("Expand", 7, "Action", remodelling(3));
export const kingsCourt = card("King's Court", 7, "Action", { steps: playTimes(3, "Action"), repeats: 3 });
export const monument = card("Monument", 4, "Action", {
  coins: 2,
  steps: [plusPoints(1)],
  worth: (value) => value.points(1),
});
export const quarry = card("Quarry", 4, "Treasure", {
  coins: 1,
  steps: [cheapen(2, "actionDiscount")],
  played: "first",
  typical: { coins: 1.5 },
});

export const anvil = card("Anvil", 3, "Treasure", {
  coins: 1,
  steps: [
    discarding("Discard a Treasure, to gain a card costing up to $4?", {
      upTo: 1,
      only: isTreasure,
      reward: (value) => value.bestGain(4),
    }),
    ifDone(),
    gaining({ upTo: 4 }),
  ],
});

export const bank = card("Bank", 7, "Treasure", {
  steps: [plusCoins((_, { inPlay }) => countOf(inPlay, isTreasure))],
  played: "last",
  typical: { coins: 3.7 },
});

const pointsForCost = (value: Valuation, held: Card): number => value.points(costOf(value.state, held) >> 1);

export const bishop = card("Bishop", 4, "Action", {
  coins: 1,
  steps: [
    plusPoints(1),
    trashing("Trash which card, for 1 VP for each $2 of its cost?", { reward: pointsForCost }),
    plusPoints((state, player, task) => Math.max(0, subjectCost()(state, player, task) >> 1)),
    eachRival(trashing("Bishop lets you trash a card. Trash one?", { upTo: 1 })),
  ],
  worth: (value) => value.points(1) - 0.7 + value.bestTrash(1, 1, (held) => pointsForCost(value, held)),
  trashes: true,
});

export const charlatan = card("Charlatan", 5, "Action Attack", {
  coins: 3,
  steps: [curseRivals],
  changes: [card("Curse", 0, "Treasure Curse", { coins: 1, points: -1 })],
  worth: (value) => 0.7 * value.cursing(),
});

export const city = card("City", 5, "Action", {
  cards: 1,
  actions: 2,
  steps: [
    onlyIf((state) => emptyPiles(state) >= 1),
    plus({ cards: 1 }),
    onlyIf((state) => emptyPiles(state) >= 2),
    plus({ buys: 1, coins: 1 }),
  ],
  typical: { cards: 1.3 },
});

export const clerk = card("Clerk", 4, "Action Reaction Attack", {
  coins: 2,
  steps: [
    attack(
      onlyIf((_, { hand }) => hand.length >= 5),
      topdecking("Put which card onto your deck?", { looksOpen: () => true }),
    ),
  ],
  triggers: [
    optional(
      "hand",
      {
        on: "turn-start",
        question: () => "Play Clerk now, without using an Action?",
        always: "Play it at the start of your turn",
        yes: "Play Clerk",
        no: "Keep it",
        worth: () => 1,
      },
      playThisFromHand,
    ),
  ],
  worth: (value) => value.discarding(4),
  typical: { actions: 0.8 },
});

export const collection: Card = card("Collection", 5, "Treasure", {
  coins: 2,
  buys: 1,
  steps: [
    thisTurn(
      { on: "gain", goesFirst: true, applies: (_state, _player, event) => event.card.isAction },
      plusPoints(1),
    ),
  ],
  worthOfBuying: (value, bought) =>
    bought.isAction ? value.points(copiesOf(collection, value.player.inPlay)) : 0,
  played: "first",
});

/** What it costs a player to be denied a card, of those that they could get for so many coins. */
const denial = (value: Valuation, named: Card, coins: number): number =>
  costOf(value.state, named) <= coins ? -value.gain(named) : 9;

export const contraband = card("Contraband", 5, "Treasure", {
  coins: 3,
  buys: 1,
  steps: [
    naming("Name a card that they cannot buy this turn.", {
      by: byLeft,
      reward: (value, named) =>
        value.state.barred.includes(named)
          ? 9
          : denial(value, named, value.state.coins + 1.2 * value.player.hand.length),
    }),
    (state, _, { subject }) => {
      state.barred = [...state.barred, ...listOf(subject)];
    },
  ],
});

export const countingHouse = card("Counting House", 5, "Action", {
  steps: [
    pick(
      "take",
      "Take how many Coppers from your discard pile?",
      { from: "discard", upTo: ANY_NUMBER, only: (pile) => pile === copper },
      (state, player, picks) => takeIntoHand(state, player, picks, "discard", true),
    ),
  ],
  worth: (value) => value.coins(copiesOf(copper, value.player.discard)),
  typical: { coins: 2 },
});

const seenCard = ({ player }: Valuation): Card => player.lookedAt.at(-1) as Card;

const CRYSTAL_OPTIONS = [
  option(
    "Trash it",
    (value) => value.trash(seenCard(value)),
    (state, player) => trash(state, player, player.lookedAt.slice(-1), "lookedAt"),
  ),
  option("Discard it", (value) => -value.onTop(seenCard(value)), discardLookedAt),
  option(
    "Play it",
    (value) => value.play(seenCard(value)),
    (state, player) => void playFrom(state, player, player.lookedAt.at(-1) as Card, "lookedAt"),
  ),
];

export const crystalBall = card("Crystal Ball", 5, "Treasure", {
  coins: 1,
  steps: [
    looksAt(1),
    {
      verb: "option",
      question: () => "This is the top card of your deck.",
      no: "Leave it",
      offer(_, { lookedAt }) {
        const [seen] = lookedAt;
        if (!seen) return NO_OFFER;
        return {
          ...among(CRYSTAL_OPTIONS.slice(0, seen.isAction || seen.isTreasure ? 3 : 2), 0, 1),
          cards: lookedAt,
        };
      },
    },
    putBack("lookedAt"),
  ],
  typical: { coins: 2.2 },
  trashes: true,
});

const totalCost = (state: PlayState, cards: readonly Card[]): number =>
  sumOf(cards, (trashed) => costOf(state, trashed));

export const forge = card("Forge", 7, "Action", {
  steps: [
    pick(
      "trash",
      "Trash which cards, to gain one that costs exactly their total?",
      {
        upTo: ANY_NUMBER,
        jointReward: (value, cards) =>
          value.bestGain(totalCost(value.state, cards), totalCost(value.state, cards)),
      },
      (state, player, picks, task) => {
        task.mark = totalCost(state, picks);
        trash(state, player, picks, "hand");
      },
    ),
    gaining({ exactly: (_state, _player, { mark }) => mark }),
  ],
  worth: (value) => value.bestTrash(0, ANY_NUMBER) - 0.5,
  trashes: true,
});

export const goons: Card = card("Goons", 6, "Action Attack", {
  buys: 1,
  coins: 2,
  steps: [attack(discardToThree)],
  triggers: [trigger("play", { on: "buy", goesFirst: true }, [plusPoints(1)])],
  worth: (value) => value.discarding(3) + value.points(2),
  worthOfBuying: (value) => value.points(copiesOf(goons, value.player.inPlay)),
});

export const hoard: Card = card("Hoard", 6, "Treasure", {
  coins: 2,
  steps: [
    thisTurn(
      {
        on: "gain",
        goesFirst: true,
        applies: (_state, _player, event) => event.card.isVictory && event.source === "purchase",
      },
      gains(gold),
    ),
  ],
  worthOfBuying: (value, bought) =>
    bought.isVictory ? 0.7 * copiesOf(hoard, value.player.inPlay) * value.gain(gold) : 0,
  played: "first",
});

const kindsOfTreasure = (_: PlayState, { hand }: Player): number => new Set(hand.filter(isTreasure)).size;

export const investment: Card = card("Investment", 4, "Treasure", {
  steps: [
    trashing("Trash which card?"),
    choose(
      1,
      bonusOption({ coins: 1 }),
      option(
        "Trash this, for 1 VP for each kind of Treasure in your hand",
        (value, task) =>
          isStillInPlay(value.state, value.player, task)
            ? value.points(kindsOfTreasure(value.state, value.player)) + value.trash(investment)
            : 0,
        onlyIf(trashThis),
        revealHand,
        plusPoints(kindsOfTreasure),
      ),
    ),
  ],
  worth: (value) => 1 + value.bestTrash(1, 1),
  typical: { coins: 0.5 },
  trashes: true,
});

const subjectOf = ({ subject }: Task): Card => subject as Card;

const LOAN_OPTIONS = [
  option("Discard it", () => 0),
  option("Trash it", (value, task) => value.trash(subjectOf(task)), trashSubject),
];

export const loan = card("Loan", 3, "Treasure", {
  coins: 1,
  steps: [
    revealUntil(isTreasure),
    {
      verb: "option",
      question: (_, { subject }) => `Loan found ${subject?.name}.`,
      offer: (_state, _player, { subject }) =>
        subject ? { ...among(LOAN_OPTIONS), cards: [subject] } : NO_OFFER,
    },
    discardRevealed,
  ],
  trashes: true,
});

export const magnate = card("Magnate", 5, "Action", {
  steps: [revealHand, plusCards((_, { hand }) => countOf(hand, isTreasure))],
  worth: (value) => value.cards(countOf(value.player.hand, isTreasure)),
  typical: { cards: 2.7 },
});

export const mint = card("Mint", 5, "Action", {
  steps: [
    revealing("Reveal a Treasure, to gain a copy?", {
      upTo: 1,
      only: isTreasure,
      reward: (value, held) => value.gain(held),
    }),
    gainSubject,
  ],
  triggers: [
    whenGained((state, player) =>
      trash(
        state,
        player,
        player.inPlay.filter((played) => played.isTreasure && !played.isDuration),
        "inPlay",
      ),
    ),
  ],
  worth: (value) =>
    0.7 * Math.max(0, ...value.player.hand.filter(isTreasure).map((held) => value.gain(held))),
  worthGaining: (value) => sumOf(value.player.inPlay.filter(isTreasure), (played) => value.trash(played)),
});

export const mountebank = card("Mountebank", 5, "Action Attack", {
  coins: 2,
  steps: [
    attack(
      discarding("Discard a Curse? Otherwise you gain a Curse and a Copper.", {
        upTo: 1,
        only: (held) => held.isCurse,
        isSeen: true,
        no: "Gain them",
        reward: () => 5,
      }),
      onlyIf((_state, _player, { subject }) => !subject),
      gains(curse),
      gains(copper),
    ),
  ],
  worth: (value) => value.cursing() + 0.7,
});

export const peddler = card("Peddler", 8, "Action", {
  cards: 1,
  actions: 1,
  coins: 1,
  discount: ({ active }) => 2 * countOf(active.inPlay, isAction),
});

export const rabble = card("Rabble", 5, "Action Attack", {
  cards: 3,
  steps: [
    attack(
      reveals(3),
      (state, victim) =>
        discard(
          state,
          victim,
          victim.revealed.filter((shown) => shown.isAction || shown.isTreasure),
          "revealed",
        ),
      putBack("revealed"),
    ),
  ],
  worth: () => 0.9,
});

const ONTO_DECK: YesOrNo = {
  yes: "Onto my deck",
  no: "Leave it",
  about: cardOfEvent,
  worth: (value, task) => value.onTop(eventOf(task).card),
};

export const royalSeal = card("Royal Seal", 5, "Treasure", {
  coins: 2,
  triggers: [
    optional(
      "play",
      {
        ...ONTO_DECK,
        on: "gain",
        applies: isStillThere,
        question: ({ card: { name } }) => `Put ${name} onto your deck?`,
        always: "Put the Actions and good Treasures that you gain onto your deck",
        usually: (event) => !isJunk(event) && (event.card.isAction || event.card.isTreasure),
      },
      topdeckTracked,
    ),
  ],
});

export const talisman = card("Talisman", 4, "Treasure", {
  coins: 1,
  triggers: [
    trigger(
      "play",
      {
        on: "buy",
        goesFirst: true,
        applies: (state, _, event) => !event.card.isVictory && costOf(state, event.card) <= 4,
      },
      [(state, player, task) => gain(state, player, eventOf(task).card)],
    ),
  ],
});

export const tiara = card("Tiara", 4, "Treasure", {
  buys: 1,
  steps: [
    thisTurn(
      { on: "gain", applies: isStillThere },
      may((_, task) => `Put ${eventOf(task).card.name} onto your deck?`, ONTO_DECK),
      topdeckTracked,
    ),
    ...playTimes(2, "Treasure"),
  ],
  worth: () => 5,
  typical: { coins: 1.8 },
});

const routeTokens = ({ tokens }: PlayState): number =>
  tokens.filter((token) => token.card === tradeRoute && token.pile === null).length;

function tokenOn({ tokens }: PlayState, { places }: Player, piled: Card): Token | undefined {
  return tokens.find((token) => token.card === tradeRoute && token.pile === places[piled.id]);
}

export const tradeRoute: Card = card("Trade Route", 3, "Action", {
  buys: 1,
  steps: [trashing("Trash which card?"), plusCoins(routeTokens)],
  setUp(state): void {
    const placed = state.setting.piles.flatMap((pile, place) =>
      pile.card.isVictory ? [{ card: tradeRoute, pile: place, seat: null }] : [],
    );
    state.tokens = [...state.tokens, ...placed];
  },
  triggers: [
    trigger(
      "game",
      {
        on: "gain",
        goesFirst: true,
        applies: (state, player, event) =>
          event.card.isVictory && event.source !== "trash" && !!tokenOn(state, player, event.card),
      },
      [
        (state, player, task) => {
          const moved = tokenOn(state, player, eventOf(task).card);
          state.tokens = state.tokens.map((token) => (token === moved ? { ...token, pile: null } : token));
        },
      ],
    ),
  ],
  worth: (value) => value.bestTrash(1, 1) + value.coins(routeTokens(value.state)),
  trashes: true,
});

export const vault = card("Vault", 5, "Action", {
  cards: 2,
  steps: [
    discarding("Discard which cards, for $1 each?", { upTo: ANY_NUMBER, reward: () => 0.9 }),
    plusCoins((_state, _player, { mark }) => mark),
    eachRival(
      discarding("Vault lets you discard 2 cards to draw 1. Discard?", {
        allOrNone: 2,
        reward: (value) => value.cards(1) / 2,
      }),
      ifDone(2),
      plus({ cards: 1 }),
    ),
  ],
  worth: (value) => 0.4 + value.bestDiscard(0, ANY_NUMBER, () => 1),
  typical: { coins: 1.5 },
});

export const venture = card("Venture", 5, "Treasure", {
  coins: 1,
  steps: [
    revealUntil(isTreasure),
    (state, player, { subject }) =>
      discard(state, player, player.revealed.slice(0, subject ? -1 : undefined), "revealed"),
    (state, player, { subject }) =>
      subject && player.revealed.includes(subject) && playFrom(state, player, subject, "revealed"),
  ],
  typical: { coins: 2.6 },
});

function isNamed({ lasting }: Player, named: Card): boolean {
  return lasting.some((effect) => effect.card === warChest && effect.subject === named);
}

export const warChest: Card = card("War Chest", 5, "Treasure", {
  steps: [
    naming("Name a card that their War Chest cannot gain.", {
      by: byLeft,
      reward: (value, named) => (isNamed(value.player, named) ? 9 : denial(value, named, 5)),
    }),
    (state, player, task) => leave(state, player, task, null, false),
    gaining({ upTo: 5, only: (piled, _, player) => !isNamed(player, piled) }),
  ],
  worth: () => 3,
});

const trashTracked: Effect = (state, player, { tracked }) => {
  const gained = takeTracked(state, player, tracked);
  if (!gained) return;
  tally(state, player, gained, -1);
  putInTrash(state, player, gained);
};

const WATCH_OPTIONS = [
  option("Trash it", (value, task) => value.trash(eventOf(task).card) - 0.1, showThis, trashTracked),
  option("Put it onto your deck", ONTO_DECK.worth, showThis, topdeckTracked),
];

const watch: OptionChoice = {
  verb: "option",
  question: ({ most }, task) =>
    most > 0
      ? `You gained ${eventOf(task).card.name}. Reveal Watchtower?`
      : "You have no Watchtower to react with.",
  no: "Leave it",
  ...standingOffer(
    "hand",
    (_state, _player, task) => ({ ...among(WATCH_OPTIONS, 0, 1), cards: [eventOf(task).card] }),
    (_state, _player, task) => (isJunk(eventOf(task)) ? among(WATCH_OPTIONS.slice(0, 1)) : NO_OFFER),
  ),
};

export const watchtower = card("Watchtower", 3, "Action Reaction", {
  steps: [drawTo(6)],
  triggers: [
    trigger(
      "hand",
      { on: "gain", applies: isStillThere, always: "Trash the Curses and Coppers that you gain" },
      [watch],
    ),
  ],
  worth: (value) => value.cards(7 - value.player.hand.length),
  typical: { cards: 2 },
});
