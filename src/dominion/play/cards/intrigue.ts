import { count } from "../../../engine/words.ts";
import { copper, curse, duchy, estate, gold, silver } from "../core/basic.ts";
import {
  among,
  type Card,
  type CardChoice,
  copiesOf,
  countOf,
  type Effect,
  exactly,
  isAction,
  isVictory,
  type Option,
  type Step,
  type Valuation,
} from "../core/card.ts";
import { bonusOf, card } from "../core/define.ts";
import { allowAgain } from "../core/events.ts";
import { log } from "../core/log.ts";
import { isStillInPlay, takeBonus, trashThis } from "../core/play.ts";
import { knownTop, only, seeInDeck } from "../core/seen.ts";
import { script } from "../core/stack.ts";
import { owns, type Player, type PlayState, playerAt } from "../core/state.ts";
import { costing, costOf, gainFromTrash, restock, stock } from "../core/supply.ts";
import {
  discardAll,
  move,
  putIn,
  putInTrash,
  revealHand,
  revealTop,
  takeIntoHand,
  tally,
  topdeck,
} from "../core/zones.ts";
import {
  ANY_NUMBER,
  bonusOption,
  byAttacker,
  choose,
  discarding,
  discards,
  gaining,
  may,
  naming,
  option,
  pick,
  putBack,
  remodelling,
  revealing,
  topdecking,
  trashing,
} from "./steps/choices.ts";
import {
  attack,
  cheapen,
  curseRivals,
  discardHand,
  discardRevealed,
  eachPlayer,
  gainedBy,
  gains,
  ifDone,
  onlyIf,
  plus,
  plusCoins,
  reveals,
  revealUntil,
  subjectCost,
  trashSubject,
  turnUpTop,
  when,
} from "./steps/effects.ts";
import { ATTACKED, optional, showThis, thisTurn, topdeckTracked } from "./steps/triggers.ts";

export const duke = card("Duke", 5, "Victory", { points: (owner) => owns(owner, duchy) });
export const farm = card("Farm", 6, "Treasure Victory", { coins: 2, points: 2 });
export const greatHall = card("Great Hall", 3, "Action Victory", { cards: 1, actions: 1, points: 1 });
export const bridge = card("Bridge", 4, "Action", {
  buys: 1,
  coins: 1,
  steps: [cheapen(1)],
  worth: ({ state }) => 0.6 + 0.5 * state.buys,
  typical: { coins: 2 },
});
export const upgrade = card("Upgrade", 5, "Action", {
  ...remodelling(1, { isExact: true }),
  cards: 1,
  actions: 1,
  isLate: true,
});

export const baron = card("Baron", 4, "Action", {
  buys: 1,
  steps: [
    discarding("Discard an Estate for $4? Otherwise you gain one.", {
      upTo: 1,
      only: (held) => held === estate,
      isSeen: true,
      no: "Gain an Estate",
      reward: (value) => value.coins(4) - value.gain(estate),
    }),
    when((_state, _player, { subject }) => subject, [plus({ coins: 4 })], [gains(estate)]),
  ],
  worth: (value) => (value.player.hand.includes(estate) ? value.coins(4) : value.gain(estate)),
  typical: { coins: 2 },
});

export const conspirator = card("Conspirator", 4, "Action", {
  coins: 2,
  steps: [onlyIf(({ played }) => countOf(played, isAction) >= 3), plus({ cards: 1, actions: 1 })],
  actionsNow: ({ state }) => Number(countOf(state.played, isAction) >= 2),
  typical: { cards: 0.5, actions: 0.5 },
});

export const coppersmith = card("Coppersmith", 4, "Action", {
  steps: [
    thisTurn(
      { on: "played", goesFirst: true, applies: (_s, _p, event) => event.card === copper },
      plus({ coins: 1 }),
    ),
  ],
  worth: (value) => value.coins(copiesOf(copper, value.player.hand)),
  typical: { coins: 2 },
});

export const courtier = card("Courtier", 5, "Action", {
  steps: [
    revealing("Reveal which card? Each of its types gives a choice.", {
      reward: (_, held) => held.types.length,
    }),
    choose(
      (_state, _player, { subject }) => subject?.types.length ?? 0,
      bonusOption({ actions: 1 }),
      bonusOption({ buys: 1 }),
      bonusOption({ coins: 3 }),
      option("Gain a Gold", (value) => 0.7 * value.gain(gold), gains(gold)),
    ),
  ],
  worth: (value) => Math.max(value.coins(3), 0.7 * value.gain(gold)),
  typical: { coins: 3 },
});

export const courtyard = card("Courtyard", 2, "Action", {
  cards: 3,
  steps: [topdecking("Put which card onto your deck?")],
  worth: () => -0.4,
  typical: { cards: 2 },
});

export const diplomat = card("Diplomat", 4, "Action Reaction", {
  cards: 2,
  steps: [onlyIf((_, { hand }) => hand.length <= 5), plus({ actions: 2 })],
  triggers: [
    optional(
      "hand",
      {
        ...ATTACKED,
        applies: (_, { hand }) => hand.length >= 5,
        question: ({ card: { name } }) => `Before ${name}: reveal Diplomat, to draw 2 cards and discard 3?`,
        always: "Reveal it against every Attack",
        yes: "Reveal Diplomat",
        no: "Keep my hand",
        worth: () => 1,
      },
      allowAgain,
      showThis,
      plus({ cards: 2 }),
      discards(3),
    ),
  ],
  actionsNow: ({ player }) => (player.hand.length <= 4 ? 2 : 0),
  typical: { actions: 0.4 },
});

/** Ironworks gives 1 of each, and Tribute 2. */
function bonusForTypes(state: PlayState, player: Player, typed: Card, amount: number): void {
  const [actions, coins, cards] = [typed.isAction, typed.isTreasure, typed.isVictory].map(
    (has) => amount * Number(has),
  );
  takeBonus(state, player, bonusOf({ actions, coins, cards }));
}

export const ironworks = card("Ironworks", 4, "Action", {
  steps: [
    gaining({ upTo: 4, reward: (value, gained) => (gained.isAction ? value.actions(1) : 0.7) }),
    (state, player, task) => {
      const gained = gainedBy(state, task);
      if (gained) bonusForTypes(state, player, gained, 1);
    },
  ],
  worth: (value) => value.bestGain(4) + 0.7,
  typical: { actions: 0.5 },
});

const trashFromSupply: CardChoice = {
  verb: "name",
  question: () => "Trash which Action from the Supply?",
  offer: (state, player) => exactly(1, costing(state, player, ANY_NUMBER).filter(isAction)),
  // A rival's Lurker may come first, so a good card goes only when another is in hand.
  reward: (value, piled) => value.gain(piled) * (copiesOf(lurker, value.player.hand) > 0 ? 1 : 0.1),
  resolve(state, player, [piled]): void {
    if (!piled) return;
    restock(state, player, piled, -1);
    putInTrash(state, player, piled);
  },
};

const gainActionFromTrash: CardChoice = {
  verb: "gain",
  question: () => "Gain which Action from the trash?",
  offer: (state) => exactly(1, [...new Set(state.trash.filter(isAction))]),
  resolve: (state, player, [picked]) => picked && gainFromTrash(state, player, picked),
};

export const lurker: Card = card("Lurker", 2, "Action", {
  actions: 1,
  steps: [
    choose(
      1,
      option("Trash an Action from the Supply", () => 0.5, trashFromSupply),
      option(
        "Gain an Action from the trash",
        (value) => Math.max(0, ...value.state.trash.filter(isAction).map((trashed) => value.gain(trashed))),
        gainActionFromTrash,
      ),
    ),
  ],
});

/** Passing is neither gaining nor an Attack. Only the two players see the card. */
const passLeft: Effect = (state) => {
  const passing = state.players.flatMap((from) =>
    from.lookedAt.splice(0).map((passed) => ({ from, passed })),
  );
  passing.forEach(({ from, passed }, place) => {
    const to = passing[(place + 1) % passing.length]?.from ?? from;
    tally(state, from, passed, -1);
    tally(state, to, passed, 1);
    putIn(state, to, passed, "hand", state.players.length === 2);
    log(state, from, "pass", state.players.length === 2 ? passed : 1);
    if (state.log && state.players.length > 2)
      state.passes = [...state.passes, { card: passed, from: from.seat, to: to.seat }];
  });
  state.glimpses++;
};

export const masquerade = card("Masquerade", 3, "Action", {
  cards: 2,
  steps: [
    eachPlayer(
      pick(
        "pass",
        "Pass which card to your left?",
        { looksOpen: (_, { hand }) => hand.length > 1 },
        (state, player, [passed]) => {
          if (passed) move(state, player, passed, "hand", "lookedAt");
        },
      ),
    ),
    passLeft,
    trashing("Trash a card?", { upTo: 1 }),
  ],
  worth: (value) => 0.6 * value.bestTrash(1, 1) + 0.3,
  trashes: true,
});

export const mill = card("Mill", 4, "Action Victory", {
  cards: 1,
  actions: 1,
  points: 1,
  steps: [
    discarding("Discard 2 cards for $2?", {
      allOrNone: 2,
      reward: ({ player }) => (player.hand.length > 1 ? 0.95 : -1),
    }),
    ifDone(2),
    plus({ coins: 2 }),
  ],
  isLate: true,
  typical: { coins: 0.7 },
});

export const miningVillage: Card = card("Mining Village", 4, "Action", {
  cards: 1,
  actions: 2,
  steps: [
    onlyIf(isStillInPlay),
    may("Trash Mining Village for $2?", {
      yes: "Trash it for $2",
      no: "Keep it",
      worth: (value) => value.coins(2) + value.trash(miningVillage) - 0.5,
    }),
    trashThis,
    plus({ coins: 2 }),
  ],
});

const handWorth = (value: Valuation): number =>
  value.player.hand.reduce((sum, held) => sum + value.hold(held), 0);

export const minion: Card = card("Minion", 5, "Action Attack", {
  actions: 1,
  steps: [
    choose(
      1,
      // With another in hand, the new hand can wait for that one.
      option(
        "+$2",
        (value) => value.coins(2) + (value.player.hand.includes(minion) ? 20 : 0),
        plus({ coins: 2 }),
      ),
      option(
        "Discard your hand for 4 new cards, and the others too",
        (value) => value.cards(4) - handWorth(value) + value.discarding(4),
        discardHand,
        plus({ cards: 4 }),
        attack(
          onlyIf((_, { hand }) => hand.length >= 5),
          discardHand,
          plus({ cards: 4 }),
        ),
      ),
    ),
  ],
  worth: () => 2,
  isLate: true,
  typical: { coins: 1.6, cards: 0.5 },
});

export const nobles = card("Nobles", 6, "Action Victory", {
  points: 2,
  steps: [choose(1, bonusOption({ cards: 3 }), bonusOption({ actions: 2 }))],
  worth: (value) => value.cards(3),
  actionsNow: ({ state, player }) => (state.actions === 1 && countOf(player.hand, isAction) > 2 ? 2 : 0),
  typical: { cards: 2, actions: 0.7 },
});

function takeFromTopFour(isTaken: (shown: Card) => boolean): Step[] {
  return [
    reveals(4),
    (state, player) => takeIntoHand(state, player, player.revealed.filter(isTaken), "revealed"),
    putBack("revealed"),
  ];
}

export const patrol = card("Patrol", 5, "Action", {
  cards: 3,
  steps: takeFromTopFour((shown) => shown.isVictory || shown.isCurse),
  worth: () => 0.6,
});
export const scout = card("Scout", 4, "Action", { actions: 1, steps: takeFromTopFour(isVictory) });

export const pawn = card("Pawn", 2, "Action", {
  steps: [
    choose(
      2,
      bonusOption({ cards: 1 }),
      bonusOption({ actions: 1 }),
      bonusOption({ buys: 1 }),
      bonusOption({ coins: 1 }),
    ),
  ],
  worth: () => 2,
  actionsNow: () => 1,
  typical: { cards: 0.7, actions: 1, coins: 0.5 },
});

const replacing = remodelling(2, { reward: (value, gained) => (gained.isVictory ? value.cursing() : 0.5) });

export const replace = card("Replace", 5, "Action Attack", {
  ...replacing,
  steps: [
    ...replacing.steps,
    when(
      (state, _, task) => gainedBy(state, task)?.isAction || gainedBy(state, task)?.isTreasure,
      [topdeckTracked],
    ),
    onlyIf((state, _, task) => gainedBy(state, task)?.isVictory),
    curseRivals,
  ],
});

export const saboteur = card("Saboteur", 5, "Action Attack", {
  steps: [
    attack(
      revealUntil((shown, state) => costOf(state, shown) >= 3),
      trashSubject,
      gaining({ upTo: subjectCost(-2), isOptional: true }),
      discardRevealed,
    ),
  ],
  worth: () => 2.2,
});

export const secretChamber = card("Secret Chamber", 2, "Action Reaction", {
  steps: [
    discarding("Discard which cards, for $1 each?", { upTo: ANY_NUMBER, reward: () => 0.9 }),
    plusCoins((_state, _player, { mark }) => mark),
  ],
  triggers: [
    optional(
      "hand",
      {
        ...ATTACKED,
        question: ({ card: { name } }) =>
          `Before ${name}: reveal Secret Chamber, to draw 2 cards and put 2 back?`,
        always: "Reveal it against every Attack",
        yes: "Reveal it",
        no: "Keep my hand",
        worth: () => 1,
      },
      showThis,
      plus({ cards: 2 }),
      topdecking("Put which 2 cards onto your deck? The first goes on top.", { exactly: 2 }),
    ),
  ],
  worth: (value) => value.bestDiscard(0, ANY_NUMBER, () => 1),
  typical: { coins: 1.5 },
});

const INSERT = script((state, player, { mark }) => {
  const inserted = player.lookedAt.pop();
  if (!inserted) return;
  const place = player.deck.length - mark;
  player.deck.splice(place, 0, inserted);
  seeInDeck(player, place, only(player.seat));
  log(state, player, "insert", 1);
});

function placesIn({ deck, lookedAt }: Player): Option[] {
  return Array.from({ length: deck.length + 1 }, (_, depth) => ({
    label: depth === 0 ? "On top" : depth === deck.length ? "At the bottom" : `Under ${count(depth, "card")}`,
    script: INSERT,
    worth: (value) => value.onTop(lookedAt.at(-1) as Card) / (depth + 1),
  }));
}

export const secretPassage = card("Secret Passage", 4, "Action", {
  cards: 2,
  actions: 1,
  steps: [
    pick(
      "set-aside",
      "Put which card into your deck?",
      { reward: (value, held) => 0.7 * Math.max(0, value.onTop(held)) },
      (state, player, [picked]) => {
        if (picked) move(state, player, picked, "hand", "lookedAt");
      },
    ),
    ifDone(),
    {
      verb: "option",
      question: () => "Where in your deck?",
      offer: (_, player) => ({ ...among(placesIn(player)), cards: player.lookedAt }),
    },
  ],
  typical: { cards: 1.2 },
});

export const shantyTown = card("Shanty Town", 3, "Action", {
  actions: 2,
  steps: [revealHand, onlyIf((_, { hand }) => !hand.some(isAction)), plus({ cards: 2 })],
  typical: { cards: 0.8 },
});

export const steward = card("Steward", 3, "Action", {
  steps: [
    choose(
      1,
      bonusOption({ cards: 2 }),
      bonusOption({ coins: 2 }),
      option(
        "Trash 2 cards",
        (value) => value.bestTrash(2, 2),
        trashing("Trash which 2 cards?", { exactly: 2 }),
      ),
    ),
  ],
  worth: (value) => Math.max(value.coins(2), value.cards(2), value.bestTrash(2, 2)),
  typical: { coins: 1.5, cards: 0.5 },
  trashes: true,
});

export const swindler = card("Swindler", 3, "Action Attack", {
  coins: 2,
  steps: [attack(turnUpTop, trashSubject, gaining({ exactly: subjectCost(), by: byAttacker }))],
  worth: () => 1.5,
});

export const torturer = card("Torturer", 5, "Action Attack", {
  cards: 3,
  steps: [
    attack(
      choose(
        1,
        option("Discard 2 cards", (value) => value.bestDiscard(2, 2), discards(2)),
        option(
          "Gain a Curse to your hand",
          (value) => (stock(value.state, value.player, curse) > 0 ? value.gain(curse) : 0.1),
          gains(curse, "hand"),
        ),
      ),
    ),
  ],
  worth: (value) => 0.45 * value.cursing(),
});

export const tradingPost = card("Trading Post", 5, "Action", {
  steps: [trashing("Trash which 2 cards, for a Silver?", { exactly: 2 }), ifDone(2), gains(silver, "hand")],
  worth: (value) =>
    value.player.hand.length > 2 ? value.bestTrash(2, 2) + value.coins(2) + value.gain(silver) : 0,
  typical: { coins: 1 },
  trashes: true,
});

export const tribute = card("Tribute", 5, "Action", {
  steps: [
    (state, player) => {
      const left = playerAt(state, player.seat, 1);
      const shown = new Set([revealTop(state, left), revealTop(state, left)]);
      discardAll(state, left, "revealed");
      for (const kind of shown) if (kind) bonusForTypes(state, player, kind, 2);
    },
  ],
  worth: () => 2.8,
  typical: { coins: 2, cards: 0.7, actions: 0.5 },
});

/** A player knows what their deck holds, though not in what order. */
function chanceOnTop({ player }: Valuation, named: Card): number {
  const [top] = knownTop(player, player.seat);
  const cards = player.deck.length > 0 ? player.deck : player.discard;
  return top ? Number(top === named) : copiesOf(named, cards) / (cards.length + 1);
}

export const wishingWell = card("Wishing Well", 3, "Action", {
  cards: 1,
  actions: 1,
  steps: [
    naming("Name a card. If it is on top of your deck, you take it.", { reward: chanceOnTop }),
    (state, player, { subject }) => {
      const shown = revealTop(state, player);
      if (shown) (shown === subject ? takeIntoHand : topdeck)(state, player, [shown], "revealed");
    },
  ],
  typical: { cards: 1.3 },
});
