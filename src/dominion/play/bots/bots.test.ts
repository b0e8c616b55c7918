import { describe, expect, it } from "vitest";
import { range, sumOf } from "../../../engine/arrays.ts";
import { QuickChance, seededChance } from "../../../engine/chance.ts";
import { cardNamed, isKingdom, KINGDOM_CARDS, settingOf } from "../cards/catalogue.ts";
import { ANY_NUMBER, trashing } from "../cards/steps/choices.ts";
import { namesOf } from "../core/card.ts";
import { card } from "../core/define.ts";
import { winnersOf } from "../core/ending.ts";
import { makeSetting, newGame } from "../core/setup.ts";
import { playOut, playTurn } from "../core/simulate.ts";
import { cardsOf, owns } from "../core/state.ts";
import { tally } from "../core/zones.ts";
import { Staged } from "../position/staged.ts";
import { probe } from "../probe.ts";
import { ordinaryOptions } from "../public.ts";
import { determinize, knowledge } from "../table/knowledge.ts";
import { check, legalMoves, toAct } from "../table/moves.ts";
import { apply, setup } from "../table/rules.ts";
import { BOOK, bookPlan, bookPolicy, GRID, guessPlan } from "./book.ts";
import { bots } from "./bots.ts";
import { ListPolicy, readBuyList } from "./list.ts";
import { bestPurchase } from "./lookahead.ts";
import { PlanPolicy } from "./plan.ts";
import { findPlan } from "./planner.ts";
import { profileOf } from "./profile.ts";
import { race, resultOf } from "./race.ts";
import { samplerOf } from "./sampler.ts";
import { nextMove, seated } from "./seated.ts";
import { FACT, FACTS } from "./situation.ts";
import { STYLES } from "./styles.ts";
import { Tuner } from "./tuner.ts";

const listed = (list) => new ListPolicy(readBuyList(list));
const withPiles = (...names) => ordinaryOptions(2, names.map(cardNamed));
const ordinary = withPiles("Smithy", "Militia", "Witch", "Moat");
const BIG_MONEY = "Province,Gold,Silver";

function step(state, bot, chance) {
  const moves = legalMoves(state);
  const move = check(state, bot.choose(knowledge(state, toAct(state)), moves, seededChance(1))).value;
  expect(move).toBeDefined();
  apply(state, move, chance);
}

describe("a buy list", () => {
  it("is read with its limits", () => {
    const [province, , room] = readBuyList("Province+7,Duchy@4,Council Room*2@6,Silver");
    expect([province.turn, room.card.name, room.copies, room.provinces]).toEqual([7, "Council Room", 2, 6]);
  });

  it.each(["", "Cultist", "Gold,,Silver", "Smithy*", "Smithy*x"])("refuses %j", (text) => {
    expect(() => readBuyList(text)).toThrow("not a card that can be played here");
  });

  it("plays the same game at a table as in a simulation", () => {
    const options = withPiles("Witch", "Militia", "Wharf", "Moat");
    const policies = ["Province,Witch*1,Gold,Militia*1,Silver", "Province,Gold,Wharf*1,Silver,Moat*2"].map(
      listed,
    );
    const holdings = ({ players }) => players.map((player) => namesOf(cardsOf(player)));
    for (const seed of range(5)) {
      const chance = seededChance(seed);
      const state = setup({ players: 2, options, cards: [] }, chance);
      while (toAct(state) !== null) step(state, seated(policies[toAct(state)]), chance);
      expect(holdings(state)).toEqual(
        holdings(playOut(newGame(state.setting, seededChance(seed)), policies)),
      );
    }
  });

  // The score in percent, and the first seat's turns, in dominiate or pyminion.
  it.each([
    ["Province,Gold,Smithy*1,Silver", BIG_MONEY, 73.9, 16.42],
    ["Province,Witch*1,Gold,Silver", BIG_MONEY, 96.0, 18.4],
    ["Province,Gold,Militia*1,Silver", BIG_MONEY, 70.7, 18.19],
    ["Province,Wharf*2,Gold,Silver", BIG_MONEY, 82.3, 16.0],
    ["Province,Gold,Merchant Ship*2,Silver", BIG_MONEY, 71.8, 16.5],
    ["Province,Witch*1,Gold,Silver", "Province,Gold,Lighthouse*3,Silver", 89.6, 18.05],
    ["Duchy,Duke,Province,Gold,Silver", BIG_MONEY, 72.7, 25.94],
    ["Province,Gold,Monument*2,Silver", BIG_MONEY, 75.7, 17.61],
    ["Province,Corsair*1,Gold,Silver", BIG_MONEY, 71.0, 17.66],
  ])("%s does as well against %s as in other programs", (list, rival, score, turns) => {
    const setting = settingOf(
      withPiles(
        "Smithy",
        "Witch",
        "Militia",
        "Wharf",
        "Merchant Ship",
        "Lighthouse",
        "Duke",
        "Monument",
        "Corsair",
      ),
    );
    const [policies, chance] = [[list, rival].map(listed), new QuickChance(1)];
    const games = range(5000).map((game) => {
      const state = playOut(newGame(setting, chance), game % 2 ? policies.toReversed() : policies);
      const winners = winnersOf(state);
      return { share: Number(winners.includes(game % 2)) / winners.length, turns: state.players[0].turns };
    });
    expect(Math.abs(sumOf(games, ({ share }) => share) / 50 - score)).toBeLessThan(2.2);
    expect(Math.abs(sumOf(games, (game) => game.turns) / 5000 - turns)).toBeLessThan(0.12);
  });

  it("leaves the first seat of two Big Moneys its known wins and ties", () => {
    const [setting, chance, policy] = [settingOf(ordinary), new QuickChance(1), listed(BIG_MONEY)];
    const winners = range(8000).map(() =>
      winnersOf(playOut(newGame(setting, chance), [policy, policy])).join(),
    );
    const percent = (wanted) => winners.filter((seats) => seats === wanted).length / 80;
    expect(Math.abs(percent("0") - 24.3)).toBeLessThan(1.8);
    expect(Math.abs(percent("0,1") - 33.4)).toBeLessThan(1.8);
  });
});

describe.each(["casual", "strong", "expert"])("%s", (level) => {
  /** Plays the first seat's turn, and gives the winners if that ends the game. */
  function finish({ state }) {
    while (toAct(state) !== null && state.active.seat === 0) step(state, bots[level], seededChance(1));
    return toAct(state) === null ? winnersOf(state) : null;
  }
  const staged = (...holdings) =>
    new Staged(
      holdings,
      withPiles("Smithy", "Militia", "Witch", "Moat", "Woodcutter", "Remodel", "Workshop"),
    );
  const twoPilesGone = (...holdings) =>
    staged(...holdings)
      .leave(0, "Smithy")
      .leave(0, "Militia");

  it("takes the last Province only if that wins", () => {
    const against = (deck) => finish(staged({ hand: "3 Gold" }, { deck }).leave(1, "Province"));
    expect([against("Duchy"), against("Province"), against("2 Province")]).toEqual([[0], null, null]);
  });

  it("empties a third pile to win, with two Buys", () => {
    expect(
      finish(
        twoPilesGone({ hand: "Woodcutter, Silver", deck: "Province" }, { deck: "Duchy" }).leave(2, "Moat"),
      ),
    ).toEqual([0]);
  });

  it("remodels a Gold into the last Province", () => {
    expect(
      finish(staged({ hand: "Remodel, Militia, Gold" }, { deck: "Duchy" }).leave(1, "Province")),
    ).toEqual([0]);
  });

  it("holds back a Witch whose Curse would end a lost game", () => {
    expect(
      finish(
        twoPilesGone({ hand: "Witch, Copper", deck: "2 Copper" }, { deck: "Province" }).leave(1, "Curse"),
      ),
    ).toBeNull();
  });

  it("gains no last card that would end a lost game", () => {
    expect(finish(twoPilesGone({ hand: "Workshop" }, { deck: "Province" }).leave(1, "Silver"))).toBeNull();
  });
});

describe("a made-up card", () => {
  const purge = card("Purge", 2, "Action", { steps: [trashing("Trash any number?", { upTo: ANY_NUMBER })] });
  const bargain = card("Bargain", 3, "Action", { cards: 5, actions: 2, coins: 3 });
  const dud = card("Dud", 5, "Action", { coins: 1 });
  const madeUp = [purge, bargain, dud];
  const setting = makeSetting(
    ordinaryOptions(2, madeUp),
    (name) => madeUp.find((made) => made.name === name) ?? cardNamed(name),
  );
  const plans = [
    ["a guess", guessPlan(setting, 0)],
    ...STYLES.slice(0, 2).map((style) => [style, bookPlan(setting, 0, style)]),
  ];

  it.each(plans)("that trashes takes the junk and leaves the rest, under %s", (_, plan) => {
    const state = newGame(setting, seededChance(1));
    const held = [purge, ...["Gold", "Gold", "Province", "Province", "Curse", "Estate"].map(cardNamed)];
    state.active.discard.push(...state.active.hand.splice(0, 5, ...held));
    for (const added of held) tally(state, state.active, added, 1);
    playTurn(state, [new PlanPolicy(plan, setting)]);
    expect(namesOf(state.trash).sort()).toEqual(["Curse", "Estate"]);
  });

  it.each(plans)("is bought if it is a bargain, and left if it is a dud, under %s", (_, plan) => {
    const state = playOut(newGame(setting, seededChance(1)), [
      new PlanPolicy(plan, setting),
      listed(BIG_MONEY),
    ]);
    expect(winnersOf(state)).toEqual([0]);
    expect(owns(state.players[0], bargain)).toBeGreaterThan(2);
    expect(owns(state.players[0], dud)).toBe(0);
  });
});

it("the bots' code names no Kingdom card", () => {
  const sources = import.meta.glob(["./*.ts", "../coach/*.ts", "../../bots/*.ts", "!**/*.test.ts"], {
    query: "?raw",
    import: "default",
    eager: true,
  });
  expect(Object.keys(sources).length).toBeGreaterThan(15);
  for (const source of Object.values(sources)) {
    expect(source).not.toMatch(/cards\/(base|intrigue|seaside|prosperity|hinterlands)\.ts/);
    expect(KINGDOM_CARDS.filter(({ name }) => source.includes(`"${name}"`))).toEqual([]);
  }
});

it.each([2, 3, 4])(
  "%i bots finish games with every card accounted for, and imagine only what could be",
  (players) => {
    for (const seed of range(3)) {
      const chance = seededChance(seed);
      const state = setup(probe.setup(players, chance), chance);
      const census = (game) => probe.census(game).sort().join();
      const dealt = census(state);
      while (toAct(state) !== null) {
        if (state.stack.length > 0)
          expect(census(determinize(knowledge(state, toAct(state)), state.setting, chance))).toBe(dealt);
        step(state, bots.casual, chance);
      }
      expect(census(state)).toBe(dealt);
    }
  },
);

it("every style plays every card to the end of a game, and loses none", () => {
  const chance = new QuickChance(1);
  const seen = new Set();
  for (const seed of range(400)) {
    const { options } = probe.setup(2 + (seed % 3), chance);
    const setting = settingOf(options);
    const state = newGame(setting, chance);
    const dealt = probe.census(state).sort().join();
    const eager = (plan) => {
      for (const { card: kind, weights } of plan.wants) if (isKingdom(kind)) weights[FACT.firstCopy] += 5;
      return plan;
    };
    playOut(
      state,
      state.players.map(
        ({ seat }) => new PlanPolicy(eager(bookPlan(setting, seat, STYLES[chance.below(3)])), setting),
      ),
    );
    expect(probe.census(state).sort().join()).toBe(dealt);
    for (const player of state.players) {
      expect(setting.cards.map((kind) => owns(player, kind))).toEqual(
        setting.cards.map((kind) => cardsOf(player).filter((held) => held === kind).length),
      );
      for (const held of cardsOf(player)) seen.add(held);
    }
    for (const trashed of state.trash) seen.add(trashed);
  }
  expect(namesOf(KINGDOM_CARDS.filter((kind) => !seen.has(kind)))).toEqual([]);
});

it("the book has a weight for every fact, and a row for every card", () => {
  expect(new Set([...BOOK.values()].map(({ length }) => length))).toEqual(new Set([FACTS]));
  expect(namesOf(KINGDOM_CARDS.filter(({ name }) => !BOOK.has(name)))).toEqual([]);
});

describe("the book's rows for a grid", () => {
  const without = new Map([...BOOK].filter(([key]) => !key.startsWith(GRID)));
  const gridOf = (...shared) => ({
    ...withPiles(...shared),
    seats: ordinary.seats.map((seat) => ({ ...seat, piles: [{ name: "Pirate", copies: 1 }] })),
    ending: "grid",
  });
  const changeIn = (options) => {
    const [own, plain] = [BOOK, without].map((book) => {
      const { wants } = bookPlan(settingOf(options), 0, "money", book);
      return wants.find(({ card }) => card.name === "Pirate").weights;
    });
    return sumOf([...own], (weight, fact) => Math.abs(weight - plain[fact]));
  };

  it("leave other games alone", () => {
    expect(changeIn(withPiles("Pirate", "Bank", "Tiara"))).toBe(0);
  });

  it("count in step with the piles that are shared", () => {
    expect(changeIn(gridOf("Bank"))).toBeGreaterThan(0);
    expect(changeIn(gridOf("Bank", "Tiara", "Hoard"))).toBeCloseTo(3 * changeIn(gridOf("Bank")));
  });
});

it("an engine gives up a Silver to trash a hand of Coppers", () => {
  const { state } = new Staged(
    [{ hand: "Chapel, 4 Copper", deck: "Silver, 3 Copper, 3 Estate" }, {}],
    withPiles("Chapel"),
  );
  playTurn(state, [bookPolicy(state.setting, 0, "engine")]);
  expect(state.trash.length).toBeGreaterThan(2);
});

it("a Cellar keeps a Gold, however little the hand can buy", () => {
  const options = { ...withPiles("Cellar"), colonies: true };
  const { state } = new Staged(
    [
      {
        hand: "Cellar, Colony, Gold, Silver, Copper",
        deck: "Platinum, 4 Gold, 3 Silver, 2 Colony, 3 Copper",
      },
      {},
    ],
    options,
  )
    .leave(4, "Colony")
    .play("Cellar");
  state.active.turns = 17;
  expect(nextMove(bookPolicy(state.setting, 0, "money"), state).cards.toSorted()).toEqual([
    "Colony",
    "Copper",
  ]);
});

it("no plan buys a Silver where it could buy a Gold", () => {
  const { state } = new Staged([{ hand: "2 Gold, Copper" }, {}], withPiles("Moat"));
  const plan = bookPlan(state.setting, 0, "money");
  plan.wants.find((want) => want.card.name === "Gold").weights.fill(0);
  playTurn(state, [new PlanPolicy(plan, state.setting)]);
  expect(namesOf(state.active.gained)).toEqual(["Gold"]);
});

it("play-outs never prefer a Duchy to a Province while four are left", () => {
  const deck = "7 Copper, 3 Silver, 2 Gold, Smithy, 3 Estate, 2 Province";
  const { state } = new Staged([{ hand: "2 Gold, Silver", deck }, { deck }], ordinary)
    .leave(4, "Province")
    .cashIn();
  const table = [0, 1].map((seat) => bookPolicy(state.setting, seat, "money"));
  const bought = range(20).map((seed) => {
    const sample = samplerOf(knowledge(state, 0), state.setting, seededChance(seed));
    return bestPurchase(sample, cardNamed("Province"), table, 3000)?.name;
  });
  expect(bought).toContain("Province");
  expect(bought).not.toContain("Duchy");
});

it("a race drops the worse half each round, and counts a head start", () => {
  const games = [0, 0, 0, 0];
  const trial = (entrant) => {
    games[entrant]++;
    return entrant / 10;
  };
  const runners = range(4).map((entrant) => ({ entrant, start: entrant === 1 ? 0.15 : 0 }));
  expect(race(runners, trial, (played) => played / 80)).toBe(3);
  expect(games).toEqual([10, 30, 10, 30]);
});

describe("planning", () => {
  it("learns to buy a strong card that its plan had passed over", () => {
    const [setting, chance] = [settingOf(withPiles("Witch")), new QuickChance(1)];
    const plan = bookPlan(setting, 0, "money");
    const [witch, silver] = ["Witch", "Silver"].map((name) =>
      plan.wants.find((want) => want.card.name === name),
    );
    witch.weights.set(silver.weights);
    witch.weights[FACT.always] -= 0.5;
    const rival = listed("Province,Duchy@4,Gold,Silver");
    const score = (own) =>
      sumOf(range(200), () =>
        Number(winnersOf(playOut(newGame(setting, chance), [new PlanPolicy(own, setting), rival]))[0] === 0),
      ) / 200;
    const tuner = new Tuner(plan);
    const learner = tuner.learner(setting, chance);
    for (const _ of range(1500))
      tuner.learn(learner, resultOf(playOut(newGame(setting, chance), [learner, rival]), 0));
    expect(score(plan)).toBeLessThan(0.75);
    expect(score(tuner.plan)).toBeGreaterThan(0.88);
  });

  it("finds the same plan again, and stops when its time is up", () => {
    const shares = [];
    const plan = () => findPlan(ordinary, 40_000, (share) => shares.push(share) < 0);
    expect(plan()).toEqual(plan());
    expect(shares.length).toBeGreaterThan(4);
    let calls = 0;
    findPlan(ordinary, 1e9, () => ++calls > 0);
    expect(calls).toBe(1);
  });

  it("builds an engine where the cards make one, and money where they do not", () => {
    const isEngine = (...names) =>
      profileOf(withPiles(...names), findPlan(withPiles(...names), 120_000)).isEngine;
    expect([
      isEngine("Worker's Village", "Torturer", "Chapel", "Grand Market"),
      isEngine("Smithy", "Woodcutter", "Adventurer"),
    ]).toEqual([true, false]);
  });
});
