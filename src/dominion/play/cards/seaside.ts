import { copper, curse, gold, province, silver } from "../core/basic.ts";
import {
  type Card,
  type CardChoice,
  countOf,
  type Effect,
  exactly,
  isTreasure,
  isVictory,
  listOf,
  type Valuation,
} from "../core/card.ts";
import { card, trigger } from "../core/define.ts";
import { allowAgain } from "../core/events.ts";
import { log } from "../core/log.ts";
import { leave, takeThis, trashThis } from "../core/play.ts";
import { only } from "../core/seen.ts";
import { type Player, type PlayState, playerAt } from "../core/state.ts";
import { costOf, gain, hasPile, marketOf, restock, stock } from "../core/supply.ts";
import {
  deal,
  discard,
  move,
  putIn,
  refill,
  revealHand,
  revealTop,
  takeIntoHand,
  takeOut,
  tally,
  topdeck,
  trash,
  whereIs,
} from "../core/zones.ts";
import {
  byAttacker,
  choose,
  decideOn,
  discarding,
  discards,
  gaining,
  may,
  option,
  pick,
  putBack,
  revealing,
  topdecking,
  trashing,
  whichCards,
  worthOnTop,
} from "./steps/choices.ts";
import {
  attack,
  curseRivals,
  discardHand,
  discardLookedAt,
  discardRevealed,
  gainedBy,
  gainSubject,
  gains,
  ifDone,
  looksAt,
  markTrash,
  newlyTrashed,
  onlyIf,
  plus,
  plusCoins,
  repeat,
  reveals,
  subjectCost,
  turnUpTop,
  when,
} from "./steps/effects.ts";
import {
  ATTACKED,
  affects,
  cardOfEvent,
  eventOf,
  expire,
  NEXT_TURN,
  nextTurn,
  optional,
  playThisFromHand,
  playTracked,
  shield,
  thisTurn,
  untilNextTurn,
} from "./steps/triggers.ts";

export const bazaar = card("Bazaar", 5, "Action", { cards: 1, actions: 2, coins: 1 });
export const warehouse = card("Warehouse", 3, "Action", {
  cards: 3,
  actions: 1,
  steps: [discards(3)],
  typical: { cards: 0.5 },
  isLate: true,
});

export const astrolabe = card("Astrolabe", 3, "Treasure Duration", {
  buys: 1,
  coins: 1,
  steps: [nextTurn(plus({ buys: 1, coins: 1 }))],
  played: "first",
  typical: { buys: 2, coins: 2 },
});

export const caravan = card("Caravan", 4, "Action Duration", {
  cards: 1,
  actions: 1,
  steps: [nextTurn(plus({ cards: 1 }))],
  typical: { cards: 1.8 },
});

export const fishingVillage = card("Fishing Village", 3, "Action Duration", {
  actions: 2,
  coins: 1,
  steps: [nextTurn(plus({ actions: 1, coins: 1 }))],
  typical: { actions: 2.6, coins: 1.8 },
});

export const lighthouse = card("Lighthouse", 2, "Action Duration", {
  actions: 1,
  coins: 1,
  steps: [nextTurn(plus({ coins: 1 })), untilNextTurn({ ...ATTACKED, goesFirst: true }, shield)],
  typical: { coins: 1.8 },
});

export const merchantShip = card("Merchant Ship", 5, "Action Duration", {
  coins: 2,
  steps: [nextTurn(plus({ coins: 2 }))],
  worth: () => 2,
  typical: { coins: 3.5, actions: 0.2 },
});

export const wharf = card("Wharf", 5, "Action Duration", {
  cards: 2,
  buys: 1,
  steps: [nextTurn(plus({ cards: 2, buys: 1 }))],
  worth: () => 3,
  typical: { cards: 3.6, buys: 2, actions: 0.2 },
});

/** Cards drawn after the hand has run out are safe from the discarding. */
const emptiesHand = ({ hand, lasting }: Player): boolean =>
  hand.length < 2 * lasting.filter((effect) => effect.card === tidePools).length;

export const tidePools: Card = card("Tide Pools", 4, "Action Duration", {
  cards: 3,
  actions: 1,
  steps: [untilNextTurn({ ...NEXT_TURN, contestsOrder: emptiesHand }, discards(2))],
  typical: { cards: 1.5 },
});

export const seaWitch = card("Sea Witch", 5, "Action Duration Attack", {
  cards: 2,
  steps: [curseRivals, nextTurn(plus({ cards: 2 }), discards(2))],
  worth: (value) => value.cursing() + 1,
});

export const ambassador = card("Ambassador", 3, "Action Attack", {
  steps: [
    revealing("Reveal which card? You may return 2 copies, and the others gain one.", {
      reward: (value, held) => 2 * value.trash(held) - value.hold(held),
    }),
    ifDone(),
    {
      verb: "return",
      from: "hand",
      question: (_, { subject }) => `Return how many copies of ${subject?.name} to the Supply?`,
      offer: (state, player, { subject }) => ({
        ...exactly(
          2,
          player.hand.filter((held) => held === subject && hasPile(state, player, held)),
        ),
        least: 0,
        orNone: true,
      }),
      resolve(state, player, picks): void {
        for (const returned of picks) {
          takeOut(state, player, returned, "hand");
          tally(state, player, returned, -1);
          restock(state, player, returned, 1);
          log(state, player, "return", returned);
        }
      },
    },
    attack(gainSubject),
  ],
  worth: (value) => value.bestTrash(0, 2) + (value.player.hand.some(({ cost }) => cost < 3) ? 1.5 : -9),
  trashes: true,
});

const worthOfCurses = (value: Valuation, amount: number): number =>
  amount > 0 ? Math.min(amount, stock(value.state, value.player, curse)) * value.gain(curse) : 0;

function blockadesOn({ players }: PlayState, buyer: Player, bought: Card): number {
  let blockades = 0;
  for (const rival of players)
    for (const { card, subject, trigger } of rival.lasting)
      if (rival !== buyer && card === blockade && subject === bought && trigger?.on === "gain") blockades++;
  return blockades;
}

export const blockade: Card = card("Blockade", 4, "Action Duration Attack", {
  steps: [
    gaining({ upTo: 4, to: "setAside" }),
    onlyIf((state, _, task) => whereIs(state, task.tracked)),
    (state, _, task) => {
      task.subject = gainedBy(state, task) ?? null;
    },
    nextTurn((state, player, { subject }) => takeIntoHand(state, player, listOf(subject), "setAside")),
    untilNextTurn(
      {
        on: "gain",
        whose: "rival",
        goesFirst: true,
        applies: (state, _, event, effect) =>
          event.card === effect?.subject && event.seat === state.active.seat && affects(effect, event),
      },
      (state) => gain(state, state.active, curse),
    ),
  ],
  worth: (value) => value.bestGain(4) + 1.5,
  worthOfBuying: (value, bought) => worthOfCurses(value, blockadesOn(value.state, value.player, bought)),
  typical: { coins: 1.5 },
});

const isSilverOrGold = (treasure: Card): boolean => treasure === silver || treasure === gold;

export const corsair = card("Corsair", 5, "Action Duration Attack", {
  coins: 2,
  steps: [
    nextTurn(plus({ cards: 1 })),
    untilNextTurn(
      {
        on: "played",
        whose: "rival",
        goesFirst: true,
        applies: ({ played, active }, _, event, effect) =>
          isSilverOrGold(event.card) &&
          countOf(played, isSilverOrGold) === 1 &&
          active.inPlay.includes(event.card) &&
          affects(effect, event),
      },
      (state, _, task) => trash(state, state.active, [eventOf(task).card], "inPlay"),
    ),
  ],
  worth: () => 3,
  typical: { cards: 1 },
});

export const cutpurse = card("Cutpurse", 4, "Action Attack", {
  coins: 2,
  steps: [
    attack((state, victim) =>
      victim.hand.includes(copper)
        ? discard(state, victim, [copper], "hand", true)
        : revealHand(state, victim),
    ),
  ],
  worth: () => 0.9,
});

function embargoesOn(state: PlayState, { places }: Player, piled: Card): number {
  return state.tokens.filter((token) => token.card === embargo && token.pile === places[piled.id]).length;
}

const placeEmbargo: CardChoice = {
  verb: "name",
  question: () => "Put the token on which pile? Buying from it will bring a Curse.",
  offer: (state, player) => exactly(1, marketOf(state, player)),
  reward: (value, piled) => {
    const rival = playerAt(value.state, value.player.seat, 1);
    const isOpen = piled.isAction && rival.places[piled.id] === value.player.places[piled.id];
    return (isOpen ? 1 + (rival.owned[piled.id] ?? 0) : 0) - value.gain(piled);
  },
  resolve(state, player, [piled]): void {
    if (!piled) return;
    state.tokens = [...state.tokens, { card: embargo, pile: player.places[piled.id] ?? null, seat: null }];
    log(state, player, "token", piled);
  },
};

export const embargo: Card = card("Embargo", 2, "Action", {
  coins: 2,
  steps: [onlyIf(trashThis), placeEmbargo],
  worthOfBuying: (value, bought) => worthOfCurses(value, embargoesOn(value.state, value.player, bought)),
  triggers: [
    trigger(
      "game",
      {
        on: "buy",
        goesFirst: true,
        applies: (state, player, event) => embargoesOn(state, player, event.card) > 0,
      },
      [repeat((state, player, task) => embargoesOn(state, player, eventOf(task).card), gains(curse))],
    ),
  ],
});

export const explorer = card("Explorer", 5, "Action", {
  steps: [
    revealing("Reveal a Province, for a Gold in place of a Silver?", {
      upTo: 1,
      only: (held) => held === province,
      no: "Take a Silver",
      reward: () => 1,
    }),
    when((_state, _player, { subject }) => subject, [gains(gold, "hand")], [gains(silver, "hand")]),
  ],
  worth: (value) => value.coins(2) + value.gain(silver),
  typical: { coins: 2 },
});

export const ghostShip = card("Ghost Ship", 5, "Action Attack", {
  cards: 2,
  steps: [
    attack(
      topdecking(
        (offer) =>
          `Put ${whichCards(offer)} onto your deck?${offer.most > 1 ? " The first goes on top." : ""}`,
        {
          exactly: (_, { hand }) => hand.length - 3,
          looksOpen: (_, { hand }) => hand.length > 3,
        },
      ),
    ),
  ],
  worth: (value) => 1.4 * value.discarding(3),
});

export const haven = card("Haven", 2, "Action Duration", {
  cards: 1,
  actions: 1,
  steps: [
    pick(
      "set-aside",
      "Keep which card for your next turn?",
      { reward: (value, held) => 0.8 * value.onTop(held) },
      (state, player, [kept]) => {
        if (!kept) return;
        move(state, player, kept, "hand", "faceDown");
        log(state, player, "set-aside", 1);
      },
    ),
    ifDone(),
    // All that lies face down comes back at once, so the effect need not name a hidden card.
    (_state, _player, task) => {
      task.subject = null;
    },
    nextTurn((state, player) => takeIntoHand(state, player, player.faceDown.slice(), "faceDown")),
  ],
  isLate: true,
});

/** What it is worth never to draw a card again, and still to score it. */
const worthSheltering = (value: Valuation, held: Card): number =>
  value.trash(held) + value.points(held.points(value.player));

export const island = card("Island", 4, "Action Victory", {
  points: 2,
  steps: [
    (state, player, task) => {
      if (!takeThis(state, player, task)) return;
      putIn(state, player, task.card, "island");
      log(state, player, "set-aside", task.card);
    },
    pick(
      "set-aside",
      "Put which card on your Island mat?",
      { reward: worthSheltering },
      (state, player, [picked]) => {
        if (!picked) return;
        move(state, player, picked, "hand", "island");
        log(state, player, "set-aside", picked);
      },
    ),
  ],
  worth: (value) => 1 + value.bestDiscard(1, 1, (held) => worthSheltering(value, held)),
  typical: { actions: 0.6 },
});

export const lookout = card("Lookout", 3, "Action", {
  actions: 1,
  steps: [
    looksAt(3),
    trashing("These are from the top of your deck. Trash which?", { from: "lookedAt" }),
    discarding("Discard which? The other goes back.", { from: "lookedAt" }),
    putBack("lookedAt"),
  ],
  worth(value): number {
    const cards = value.player.deck.length >= 3 ? value.player.deck : value.player.discard;
    return countOf(cards, (unseen) => value.trash(unseen) > 0) * 3.5 > cards.length ? 2 : -9;
  },
  trashes: true,
});

export const monkey = card("Monkey", 3, "Action Duration", {
  steps: [
    untilNextTurn(
      {
        on: "gain",
        whose: "rival",
        goesFirst: true,
        applies: (state, { seat }, event) => event.seat === playerAt(state, seat, -1).seat,
      },
      plus({ cards: 1 }),
    ),
    nextTurn(plus({ cards: 1 })),
  ],
  worth: () => 2.4,
  typical: { cards: 2 },
});

export const nativeVillage = card("Native Village", 2, "Action", {
  actions: 2,
  steps: [
    choose(
      1,
      option(
        "Put the top card of your deck on your mat",
        () => 1.6,
        (state, player) => {
          if (deal(state, player, 1, player.nativeVillage) > 0) log(state, player, "set-aside", 1);
        },
      ),
      option(
        "Take the cards on your mat",
        (value) =>
          value.player.nativeVillage.reduce((sum, kept) => sum + value.cards(1) + value.onTop(kept), 0),
        (state, player) => takeIntoHand(state, player, player.nativeVillage.slice(), "nativeVillage"),
      ),
    ),
  ],
  typical: { cards: 0.5 },
});

export const navigator = card("Navigator", 4, "Action", {
  coins: 2,
  steps: [
    looksAt(5),
    decideOn("lookedAt", "These are the top of your deck.", [
      option("Discard them", () => 0, discardLookedAt),
      option("Put them back", worthOnTop("lookedAt"), putBack("lookedAt")),
    ]),
  ],
  worth: () => 0.4,
});

export const outpost = card("Outpost", 5, "Action Duration", {
  steps: [
    (state, player, task) => {
      state.nextHand = 3;
      state.wantsExtraTurn = true;
      leave(state, player, task, null, true);
    },
  ],
  worth: ({ state }) => (state.isExtraTurn || state.wantsExtraTurn ? -9 : 2.5),
});

const lookAtBottom: Effect = (state, player, task) => {
  task.subject = refill(state, player) ? (player.deck[0] ?? null) : null;
  if (!task.subject) return;
  player.seenInDeck[0] = (player.seenInDeck[0] ?? 0) | only(player.seat);
  state.glimpses++;
};

export const pearlDiver = card("Pearl Diver", 2, "Action", {
  cards: 1,
  actions: 1,
  steps: [
    lookAtBottom,
    may((_, { subject }) => `${subject?.name} is at the bottom of your deck. Put it on top?`, {
      yes: "Put it on top",
      no: "Leave it",
      about: (_, { deck }, { subject }) => (deck.length > 1 ? subject : null),
      worth: (value, { subject }) => value.onTop(subject as Card),
    }),
    (state, player) => {
      player.seenInDeck.shift();
      putIn(state, player, player.deck.shift() as Card, "deck", false);
      log(state, player, "topdeck", 1);
    },
  ],
});

export const pirate = card("Pirate", 5, "Action Duration Reaction", {
  steps: [nextTurn(gaining({ upTo: 6, to: "hand", only: isTreasure, kind: "Treasure" }))],
  triggers: [
    optional(
      "hand",
      {
        on: "gain",
        whose: "any",
        applies: (_state, _player, event) => event.card.isTreasure,
        question: ({ card: { name } }) => `${name} was gained. Play your Pirate?`,
        always: "Play it whenever a Treasure is gained",
        yes: "Play Pirate",
        no: "Keep it",
        worth: () => 1,
      },
      playThisFromHand,
    ),
  ],
  worth: (value) => 2.5 + 0.5 * value.gain(gold),
  typical: { coins: 3, actions: 0.3 },
});

function lootOf({ tokens }: PlayState, { seat }: Player): number {
  return tokens.filter((token) => token.card === pirateShip && token.seat === seat).length;
}

export const pirateShip: Card = card("Pirate Ship", 4, "Action Attack", {
  steps: [
    choose(
      1,
      option(
        "+$1 for each token on your mat",
        (value) => value.coins(lootOf(value.state, value.player)),
        plusCoins(lootOf),
      ),
      option(
        "Attack their Treasures, for a token",
        () => 3.2,
        markTrash,
        attack(
          reveals(2),
          trashing("Trash which of their Treasures?", { from: "revealed", only: isTreasure, by: byAttacker }),
          discardRevealed,
        ),
        onlyIf((state, _, task) => newlyTrashed(state, task).some(isTreasure)),
        (state, { seat }, task) => {
          state.tokens = [...state.tokens, { card: task.card, pile: null, seat }];
        },
      ),
    ),
  ],
  worth: ({ state, player }) => Math.max(2, lootOf(state, player)),
  typical: { coins: 1.5 },
});

export const sailor = card("Sailor", 4, "Action Duration", {
  actions: 1,
  steps: [
    thisTurn(
      {
        on: "gain",
        applies: (state, _, event) => event.card.isDuration && whereIs(state, event.tracked) !== null,
      },
      may((_, task) => `Play the ${eventOf(task).card.name} that you gained?`, {
        yes: "Play it",
        no: "Leave it",
        about: cardOfEvent,
        worth: () => 1,
      }),
      expire,
      playTracked,
    ),
    nextTurn(plus({ coins: 2 }), trashing("Trash a card?", { upTo: 1 })),
  ],
  worth: () => 2.5,
  typical: { coins: 1.8 },
  trashes: true,
});

const salvage = (value: Valuation, held: Card): number => value.coins(costOf(value.state, held));

export const salvager = card("Salvager", 4, "Action", {
  buys: 1,
  steps: [
    trashing("Trash which card, for its cost in coins?", { reward: salvage }),
    ifDone(),
    plusCoins(subjectCost()),
  ],
  worth: (value) => value.bestTrash(1, 1, (held) => salvage(value, held)),
  typical: { coins: 1.5 },
  trashes: true,
});

export const seaChart = card("Sea Chart", 3, "Action", {
  cards: 1,
  actions: 1,
  steps: [
    (state, player) => {
      const shown = revealTop(state, player);
      if (shown) (player.inPlay.includes(shown) ? takeIntoHand : topdeck)(state, player, [shown], "revealed");
    },
  ],
  typical: { cards: 1.2 },
});

export const seaHag = card("Sea Hag", 4, "Action Attack", {
  steps: [attack(turnUpTop, discardRevealed, gains(curse, "deck"))],
  worth: (value) => 1.2 * value.cursing(),
});

function smuggled(state: PlayState, player: Player): Card[] {
  const { gained } = playerAt(state, player.seat, -1);
  return [...new Set(gained)].filter((kind) => costOf(state, kind) <= 6 && stock(state, player, kind) > 0);
}

export const smugglers = card("Smugglers", 3, "Action", {
  steps: [
    {
      verb: "gain",
      question: () => "Gain a copy of which of their gains?",
      offer: (state, player) => exactly(1, smuggled(state, player)),
      resolve: (state, player, [picked]) => picked && gain(state, player, picked),
    },
  ],
  worth: (value) => Math.max(-1, ...smuggled(value.state, value.player).map((kind) => value.gain(kind))),
});

export const tactician = card("Tactician", 5, "Action Duration", {
  steps: [
    onlyIf((_, { hand }) => hand.length > 0),
    discardHand,
    nextTurn(plus({ cards: 5, actions: 1, buys: 1 })),
  ],
  worth: (value) =>
    value.player.hand.length > 1 ? 6.5 + value.bestDiscard(value.player.hand.length - 1, 99) : 0,
  typical: { cards: 2, buys: 1, actions: 0.5 },
});

export const treasureMap: Card = card("Treasure Map", 4, "Action", {
  steps: [
    (state, player, task) => {
      const other = player.hand.includes(task.card);
      task.mark = Number(trashThis(state, player, task)) + Number(other);
      if (other) trash(state, player, [task.card], "hand");
    },
    ifDone(2),
    repeat(4, gains(gold, "deck")),
  ],
  worth: ({ player }) => (countOf(player.hand, (held) => held === treasureMap) > 1 ? 12 : -1),
  typical: { actions: 0.5 },
});

export const treasury = card("Treasury", 5, "Action", {
  cards: 1,
  actions: 1,
  coins: 1,
  triggers: [
    optional(
      "play",
      {
        on: "clean-up",
        goesFirst: true,
        applies: (state, { gained }) => !gained.slice(state.actionPhaseGains).some(isVictory),
        question: () => "Put Treasury onto your deck?",
        always: "Put it onto your deck whenever you may",
        yes: "Onto my deck",
        no: "Discard it",
        worth: () => 1,
      },
      allowAgain,
      (state, player, task) => topdeck(state, player, [task.card], "inPlay"),
    ),
  ],
  typical: { coins: 2 },
});
