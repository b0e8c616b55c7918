import { sumOf } from "../../../engine/arrays.ts";
import { copper, curse, duchy, gold, province, silver } from "../core/basic.ts";
import {
  type Card,
  type CardChoice,
  copiesOf,
  countOf,
  type Effect,
  exactly,
  isAction,
  isTreasure,
  isVictory,
  type Read,
  type Step,
  type Trigger,
  upTo,
  type Valuation,
} from "../core/card.ts";
import { card, trigger } from "../core/define.ts";
import { allowAgain } from "../core/events.ts";
import { log } from "../core/log.ts";
import { leavingPlay } from "../core/play.ts";
import { ZONE_NAMES } from "../core/state.ts";
import { costing, costOf, gain, gainFromTrash, hasPile, receive, restock, stock } from "../core/supply.ts";
import {
  discard,
  move,
  revealHand,
  shuffleDeck,
  takeTracked,
  tally,
  topdeck,
  trash,
  whereIs,
} from "../core/zones.ts";
import {
  ANY_NUMBER,
  bonusOption,
  byAttacker,
  choose,
  decideOn,
  discarding,
  discards,
  discardToThree,
  gaining,
  may,
  option,
  pick,
  putBack,
  remodelling,
  topdecking,
  trashing,
  worthOnTop,
} from "./steps/choices.ts";
import {
  attack,
  cheapen,
  curseRivals,
  discardRevealed,
  drawTo,
  eachPlayer,
  eachRival,
  gainedBy,
  gains,
  ifDone,
  looksAt,
  markTrash,
  newlyTrashed,
  onlyIf,
  plus,
  plusCards,
  plusCoins,
  repeat,
  reveals,
  subjectCost,
  when,
} from "./steps/effects.ts";
import {
  ATTACKED,
  eventOf,
  firstWhenGained,
  isJunk,
  optional,
  playThisFromHand,
  playTracked,
  showThis,
  thisTurn,
  whenGained,
} from "./steps/triggers.ts";

export const highway = card("Highway", 5, "Action", {
  cards: 1,
  actions: 1,
  steps: [cheapen(1)],
  typical: { coins: 1 },
});
export const oasis = card("Oasis", 3, "Action", {
  cards: 1,
  actions: 1,
  coins: 1,
  steps: [discards(1)],
  typical: { cards: 0.5 },
  isLate: true,
});
export const nomadCamp = card("Nomad Camp", 4, "Action", { buys: 1, coins: 2, gainedTo: "deck" });
export const cache = card("Cache", 5, "Treasure", {
  coins: 3,
  triggers: [firstWhenGained(repeat(2, gains(copper)))],
});

export const silkRoad = card("Silk Road", 4, "Victory", {
  points: (owner) => sumOf(ZONE_NAMES, (zone) => countOf(owner[zone], isVictory)) >> 2,
});

const cheaperThanThis: Read<number> = (state, _, task) => costOf(state, task.card) - 1;

export const berserker = card("Berserker", 5, "Action Attack", {
  steps: [gaining({ upTo: cheaperThanThis }), attack(discardToThree)],
  triggers: [
    trigger(
      "this",
      {
        on: "gain",
        applies: (state, { inPlay }, { tracked }) =>
          inPlay.some(isAction) && whereIs(state, tracked) !== null,
      },
      [playTracked],
    ),
  ],
  worth: (value) => value.bestGain(4) + value.discarding(3),
});

export const borderVillage = card("Border Village", 6, "Action", {
  cards: 1,
  actions: 2,
  triggers: [whenGained(gaining({ upTo: cheaperThanThis }))],
});

export const cartographer = card("Cartographer", 5, "Action", {
  cards: 1,
  actions: 1,
  steps: [
    looksAt(4),
    discarding("These are from the top of your deck. Discard any?", { from: "lookedAt", upTo: 4 }),
    putBack("lookedAt"),
  ],
  typical: { cards: 1.4 },
});

export const cauldron = card("Cauldron", 5, "Treasure Attack", {
  coins: 2,
  buys: 1,
  steps: [
    thisTurn(
      {
        on: "gain",
        goesFirst: true,
        applies: (_, { gained }, event) =>
          event.card.isAction && countOf(gained.slice(0, event.gains), isAction) === 3,
      },
      curseRivals,
    ),
  ],
});

const isFirstPlay: Read<boolean> = ({ played }, _, task) => copiesOf(task.card, played) === 1;

export const crossroads: Card = card("Crossroads", 2, "Action", {
  steps: [
    revealHand,
    plusCards((_, { hand }) => countOf(hand, isVictory)),
    onlyIf(isFirstPlay),
    plus({ actions: 3 }),
  ],
  worth: (value) => value.cards(countOf(value.player.hand, isVictory)),
  actionsNow: ({ state }) => (state.played.includes(crossroads) ? 0 : 3),
  typical: { cards: 1, actions: 1.6 },
});

const developing = (value: Valuation, held: Card): number =>
  sumOf([-1, 1], (change) =>
    value.bestGain(costOf(value.state, held) + change, costOf(value.state, held) + change),
  );

const gainEitherFirst: CardChoice = {
  ...gaining({ to: "deck" }),
  question: (_, { mark }) =>
    `Gain which card first, costing $${mark + 1}${mark > 0 ? ` or $${mark - 1}` : ""}?`,
  offer: (state, player, { mark }) =>
    exactly(
      1,
      costing(state, player, mark + 1, mark - 1).filter((piled) => costOf(state, piled) !== mark),
    ),
};

export const develop = card("Develop", 3, "Action", {
  steps: [
    trashing("Trash which card, to gain one costing $1 more and one costing $1 less?", {
      reward: developing,
    }),
    ifDone(),
    (state, player, task) => {
      task.mark = subjectCost()(state, player, task);
    },
    gainEitherFirst,
    onlyIf((state, _, task) => gainedBy(state, task)),
    gaining({
      to: "deck",
      exactly: (state, _, task) => 2 * task.mark - costOf(state, gainedBy(state, task) as Card),
    }),
  ],
  worth: (value) => value.bestTrash(1, 1, (held) => developing(value, held)),
  trashes: true,
});

const mayDiscardTop: Step[] = [
  looksAt(1),
  discarding(({ cards }) => `${cards[0]?.name} is on top of your deck. Discard it?`, {
    from: "lookedAt",
    upTo: 1,
    no: "Put it back",
  }),
  putBack("lookedAt"),
];

export const duchess: Card = card("Duchess", 2, "Action", {
  coins: 2,
  steps: [eachPlayer(...mayDiscardTop)],
  triggers: [
    trigger(
      "game",
      {
        on: "gain",
        applies: (state, player, event) => event.card === duchy && stock(state, player, duchess) > 0,
      },
      [
        may("Gain a Duchess with your Duchy?", {
          yes: "Gain a Duchess",
          no: "No",
          worth: (value) => value.gain(duchess),
        }),
        (state, player) => gain(state, player, duchess),
      ],
    ),
  ],
});

export const embassy = card("Embassy", 5, "Action", {
  cards: 5,
  steps: [discards(3)],
  triggers: [firstWhenGained(eachRival(gains(silver)))],
  worth: () => -1.2,
  typical: { cards: 3.3 },
});

const farming = remodelling(2, { isExact: true, only: (piled) => piled !== farmland });

export const farmland: Card = card("Farmland", 6, "Victory", {
  points: 2,
  triggers: [whenGained(...farming.steps)],
  worthGaining: farming.worth,
});

export const foolsGold: Card = card("Fool's Gold", 2, "Treasure Reaction", {
  steps: [plusCoins((state, player, task) => (isFirstPlay(state, player, task) ? 1 : 4))],
  played: "first",
  triggers: [
    optional(
      "hand",
      {
        on: "gain",
        whose: "rival",
        applies: (_state, _player, event) => event.card === province,
        question: () => "Trash Fool's Gold, to gain a Gold onto your deck?",
        always: "Trash it for a Gold whenever a rival gains a Province, unless you hold two",
        usually: (_, { hand }) => copiesOf(foolsGold, hand) === 1,
        yes: "Trash it for a Gold",
        no: "Keep it",
        worth: ({ player }, task) => 1.5 - copiesOf(task.card, player.hand),
      },
      allowAgain,
      (state, player, task) => trash(state, player, [task.card], "hand"),
      gains(gold, "deck"),
    ),
  ],
  typical: { coins: 2.2 },
});

export const guardDog = card("Guard Dog", 3, "Action Reaction", {
  cards: 2,
  steps: [onlyIf((_, { hand }) => hand.length <= 5), plus({ cards: 2 })],
  triggers: [
    optional(
      "hand",
      {
        ...ATTACKED,
        question: ({ card: { name } }) => `Play Guard Dog before ${name}?`,
        always: "Play it against every Attack",
        yes: "Play Guard Dog",
        no: "Keep it",
        worth: () => 1,
      },
      playThisFromHand,
    ),
  ],
  worth: (value) => (value.player.hand.length <= 4 ? value.cards(2) : 0),
  typical: { cards: 2.3 },
});

export const haggler = card("Haggler", 5, "Action", {
  coins: 2,
  steps: [
    thisTurn(
      { on: "gain", goesFirst: true, applies: (_state, _player, { source }) => source === "purchase" },
      gaining({
        upTo: (state, _, task) => costOf(state, eventOf(task).card) - 1,
        only: (piled) => !piled.isVictory,
        kind: "non-Victory card",
      }),
    ),
  ],
  worth: (value) => 0.7 * value.bestGain(5),
});

export const illGottenGains = card("Ill-Gotten Gains", 5, "Treasure", {
  coins: 1,
  steps: [
    may("Gain a Copper to your hand?", {
      yes: "Gain a Copper",
      no: "No",
      about: (state, player) => (stock(state, player, copper) > 0 ? copper : null),
      worth: (value) => value.coins(1) + value.gain(copper),
    }),
    gains(copper, "hand"),
  ],
  triggers: [firstWhenGained(eachRival(gains(curse)))],
  worthGaining: (value) => value.cursing() - 3,
  typical: { coins: 1.3 },
});

export const inn = card("Inn", 5, "Action", {
  cards: 2,
  actions: 2,
  steps: [discards(2)],
  triggers: [
    whenGained(
      pick(
        "topdeck",
        "Shuffle which Actions from your discard pile into your deck?",
        { from: "discard", upTo: ANY_NUMBER, only: isAction, no: "None" },
        (state, player, picks, task) => {
          for (const picked of picks) {
            const isThis = picked === task.card && whereIs(state, task.tracked) === "discard";
            if (isThis) player.deck.push(takeTracked(state, player, task.tracked) as Card);
            else move(state, player, picked, "discard", "deck", true);
            log(state, player, "shuffle-in", picked);
          }
          shuffleDeck(state, player, "deck");
        },
      ),
    ),
  ],
  typical: { cards: 0.6 },
});

export const jackOfAllTrades = card("Jack of All Trades", 4, "Action", {
  steps: [
    gains(silver),
    ...mayDiscardTop,
    drawTo(5),
    trashing("Trash a card that is no Treasure?", { upTo: 1, only: (held) => !held.isTreasure }),
  ],
  worth: (value) => value.gain(silver) + value.cards(6 - value.player.hand.length) + 0.8,
  typical: { cards: 1.3, coins: 1 },
});

export const mandarin = card("Mandarin", 5, "Action", {
  coins: 3,
  steps: [topdecking("Put which card onto your deck?")],
  triggers: [
    whenGained((state, player) => {
      for (const played of player.inPlay.filter(isTreasure))
        move(state, player, played, "inPlay", "lookedAt");
    }, putBack("lookedAt")),
  ],
  worth: () => -0.6,
  typical: { coins: 2.4 },
});

export const margrave = card("Margrave", 5, "Action Attack", {
  cards: 3,
  buys: 1,
  steps: [attack(plus({ cards: 1 }), discardToThree)],
  worth: (value) => 0.6 * value.discarding(3),
});

const isLoot = (shown: Card): boolean => shown === silver || shown === gold;

const rob: Step[] = [
  markTrash,
  attack(
    reveals(2),
    when(
      (_, { revealed }) => revealed.some(isTreasure),
      [
        trashing("Take which of their Treasures?", { from: "revealed", only: isLoot, by: byAttacker }),
        discardRevealed,
      ],
      [discardRevealed, gains(copper)],
    ),
  ),
  (state, player, task) => {
    for (const loot of newlyTrashed(state, task).filter(isLoot)) gainFromTrash(state, player, loot);
  },
];

export const nobleBrigand = card("Noble Brigand", 4, "Action Attack", {
  coins: 1,
  steps: rob,
  triggers: [trigger("this", { on: "buy", goesFirst: true }, rob)],
  worth: () => 1.8,
});

export const nomads = card("Nomads", 4, "Action", {
  buys: 1,
  coins: 2,
  triggers: (["gain", "trash"] as const).map((on) =>
    trigger("this", { on, goesFirst: true }, [plus({ coins: 2 })]),
  ),
});

const consult: Step[] = [
  reveals(2),
  decideOn(
    "revealed",
    "These are from the top of the deck.",
    [
      option("Discard them", () => 0, discardRevealed),
      option("Put them back", worthOnTop("revealed"), putBack("revealed")),
    ],
    byAttacker,
  ),
];

export const oracle = card("Oracle", 3, "Action Attack", {
  steps: [...consult, attack(...consult), plus({ cards: 2 })],
  worth: (value) => value.cards(2) + 0.9,
  typical: { cards: 2.2 },
});

export const scheme = card("Scheme", 3, "Action", {
  cards: 1,
  actions: 1,
  steps: [
    thisTurn(
      { on: "clean-up" },
      {
        verb: "topdeck",
        from: "inPlay",
        question: () => "Put an Action that you played onto your deck?",
        offer: (_, player) => upTo(1, leavingPlay(player).filter(isAction)),
        reward: () => 0.3,
        resolve: (state, player, picks) => topdeck(state, player, picks, "inPlay"),
      },
    ),
  ],
});

export const souk = card("Souk", 5, "Action", {
  buys: 1,
  steps: [plusCoins((_, { hand }) => 7 - hand.length)],
  triggers: [whenGained(trashing("Trash up to 2 cards?", { upTo: 2 }))],
  worth: (value) => value.coins(8 - value.player.hand.length),
  typical: { coins: 3 },
});

export const spiceMerchant = card("Spice Merchant", 4, "Action", {
  steps: [
    trashing("Trash a Treasure, for cards or coins?", { upTo: 1, only: isTreasure, reward: () => 3.2 }),
    ifDone(),
    choose(1, bonusOption({ cards: 2, actions: 1 }), bonusOption({ buys: 1, coins: 2 })),
  ],
  worth: (value) => (value.player.hand.includes(copper) ? 2.5 : 0),
  actionsNow: ({ player }) => Number(player.hand.includes(copper)),
  typical: { cards: 1, actions: 0.9 },
  trashes: true,
});

export const stables = card("Stables", 5, "Action", {
  steps: [
    discarding("Discard a Treasure, for +3 Cards and +1 Action?", {
      upTo: 1,
      only: isTreasure,
      isSeen: true,
      reward: (value) => value.cards(3) + value.actions(1),
    }),
    ifDone(),
    plus({ cards: 3, actions: 1 }),
  ],
  worth: (value) => (value.player.hand.some(isTreasure) ? value.cards(3) - 1 : 0),
  actionsNow: ({ player }) => Number(player.hand.some(isTreasure)),
  typical: { cards: 2, actions: 1 },
});

/** An exchange is no gain, and the card exchanged was gained all the same. */
const exchangeForSilver: Effect = (state, player, { tracked }) => {
  const gained = takeTracked(state, player, tracked);
  if (!gained) return;
  tally(state, player, gained, -1);
  restock(state, player, gained, 1);
  restock(state, player, silver, -1);
  receive(state, player, silver, "discard");
  log(state, player, "exchange", gained);
};

const silversFor = (value: Valuation, held: Card): number =>
  0.8 * costOf(value.state, held) * value.gain(silver);

export const trader = card("Trader", 4, "Action Reaction", {
  steps: [
    trashing("Trash which card, for a Silver for each $1 of its cost?", { reward: silversFor }),
    repeat(subjectCost(), gains(silver)),
  ],
  triggers: [
    optional(
      "hand",
      {
        on: "gain",
        applies: (state, player, { card: gained, tracked }) =>
          (gained !== silver || whereIs(state, tracked) !== "discard") &&
          whereIs(state, tracked) !== null &&
          hasPile(state, player, gained) &&
          stock(state, player, silver) > 0,
        question: ({ card: { name } }) => `Reveal Trader, to exchange ${name} for a Silver?`,
        always: "Exchange the Curses and Coppers that you gain",
        usually: isJunk,
        yes: "Take a Silver",
        no: "Keep it",
        worth: (value, task) => value.gain(silver) + value.trash(eventOf(task).card) - 0.5,
      },
      showThis,
      exchangeForSilver,
    ),
  ],
  worth: (value) => value.bestTrash(1, 1, (held) => silversFor(value, held)),
  trashes: true,
});

const HAPPENED = { gain: "gained", trash: "trashed", discard: "discarded" } as const;

function playsItself(on: keyof typeof HAPPENED): Trigger {
  return optional(
    "this",
    {
      on,
      applies: (state, _, { tracked }) => state.phase !== "clean-up" && whereIs(state, tracked) !== null,
      question: ({ card: { name } }) => `Play the ${name} that you ${HAPPENED[on]}?`,
      always: "Play it whenever you may",
      yes: "Play it",
      no: "Leave it",
      worth: () => 1,
    },
    playTracked,
  );
}

export const trail = card("Trail", 4, "Action Reaction", {
  cards: 1,
  actions: 1,
  triggers: [playsItself("gain"), playsItself("trash"), playsItself("discard")],
  onDiscard: 3,
});

export const tunnel = card("Tunnel", 3, "Victory Reaction", {
  points: 2,
  triggers: [
    optional(
      "this",
      {
        on: "discard",
        question: () => "Reveal the Tunnel that you discarded, to gain a Gold?",
        always: "Reveal it for a Gold whenever you discard it",
        yes: "Gain a Gold",
        no: "No",
        worth: () => 1,
      },
      showThis,
      gains(gold),
    ),
  ],
  onDiscard: 4,
});

const twoSilvers = (value: Valuation): number => 1.6 * value.gain(silver);

export const weaver = card("Weaver", 4, "Action Reaction", {
  steps: [
    choose(
      1,
      option("Gain 2 Silvers", twoSilvers, repeat(2, gains(silver))),
      option("Gain a card costing up to $4", (value) => value.bestGain(4), gaining({ upTo: 4 })),
    ),
  ],
  triggers: [playsItself("discard")],
  worth: (value) => Math.max(twoSilvers(value), value.bestGain(4)),
  onDiscard: 4,
});

export const wheelwright = card("Wheelwright", 5, "Action", {
  cards: 1,
  actions: 1,
  steps: [
    discarding("Discard a card, to gain an Action that costs no more?", {
      upTo: 1,
      isSeen: true,
      reward: (value, held) => value.bestGain(costOf(value.state, held), 0, isAction),
    }),
    gaining({ upTo: subjectCost(), only: isAction, kind: "Action" }),
  ],
  isLate: true,
});

export const witchsHut = card("Witch's Hut", 5, "Action Attack", {
  cards: 4,
  steps: [
    pick(
      "discard",
      "Discard which 2 cards? Two Actions give the others a Curse.",
      { exactly: 2, jointReward: (value, cards) => (cards.every(isAction) ? value.cursing() : 0) },
      (state, player, picks, task) => {
        task.mark = countOf(picks, isAction);
        discard(state, player, picks, "hand", true);
      },
    ),
    ifDone(2),
    curseRivals,
  ],
  worth: () => -0.6,
  typical: { cards: 2.8 },
});
