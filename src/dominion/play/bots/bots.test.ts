import { describe, expect, it } from "vitest";
import { range, sumOf } from "../../../engine/arrays.ts";
import { QuickChance, seededChance } from "../../../engine/chance.ts";
import { namesOf } from "../card.ts";
import { winnersOf } from "../ending.ts";
import { cardsOf, imagine, knowledge } from "../knowledge.ts";
import { ordinaryOptions } from "../ordinary.ts";
import { probe } from "../probe.ts";
import { apply, check, legalMoves, setup, toAct } from "../rules.ts";
import { newGame, settingOf } from "../setting.ts";
import { playOut } from "../simulate.ts";
import { Staged } from "../staging.ts";
import { bots } from "./bots.ts";
import { readBuyList, writeBuyList } from "./buy-list.ts";
import { ListPolicy } from "./list-policy.ts";
import { choosePlan } from "./planner.ts";
import { seated } from "./seated.ts";

const listed = (list) => new ListPolicy(readBuyList(list));
const ordinary = ordinaryOptions(2, ["Smithy", "Militia", "Witch", "Moat"]);

function step(state, bot, chance) {
  const moves = legalMoves(state);
  const move = check(state, bot.choose(knowledge(state, toAct(state)), moves, seededChance(1))).value;
  expect(move).toBeDefined();
  apply(state, move, chance);
}

describe("a buy list", () => {
  it("is read and written", () => {
    const text = "Province+7,Duchy@4,Council Room*2@6,Silver";
    expect(readBuyList(text).map(({ copies, provinces }) => [copies, provinces])[2]).toEqual([2, 6]);
    expect(writeBuyList(readBuyList(text))).toBe(text);
  });

  it.each(["", "Wharf", "Gold,,Silver", "Smithy*", "Smithy*x"])("refuses %j", (text) => {
    expect(() => readBuyList(text)).toThrow("not a base card");
  });

  it("plays the same game at a table as in a simulation", () => {
    const policies = ["Province,Witch*1,Gold,Militia*1,Silver", "Province,Gold,Smithy*1,Silver,Moat*2"].map(
      listed,
    );
    for (const seed of range(5)) {
      const chance = seededChance(seed);
      const state = setup({ players: 2, options: ordinary, cards: [] }, chance);
      while (toAct(state) !== null) step(state, seated(policies[toAct(state)]), chance);
      expect(state.players).toEqual(playOut(newGame(state.setting, seededChance(seed)), policies).players);
    }
  });

  // The first seat's wins and ties in percent, and its turns, on which dominiate and pyminion agree.
  it.each([
    ["Province,Gold,Silver", 24.3, 33.4, 17.36],
    ["Province,Gold,Smithy*1,Silver", 49.6, 33.0, null],
    ["Province,Witch*1,Gold,Silver", 97.6, 0, null],
    ["Province,Gold,Militia*1,Silver", 48.1, 30.5, null],
  ])("%s does as well against Big Money as in other programs", (list, wins, ties, turns) => {
    const [setting, chance] = [settingOf(ordinary), new QuickChance(1)];
    const policies = [list, "Province,Gold,Silver"].map(listed);
    const games = range(8000).map(() => {
      const state = playOut(newGame(setting, chance), policies);
      return { winners: winnersOf(state).join(), turns: state.players[0].turns };
    });
    const percent = (winners) => games.filter((game) => game.winners === winners).length / 80;
    expect(Math.abs(percent("0") - wins)).toBeLessThan(1.8);
    expect(Math.abs(percent("0,1") - ties)).toBeLessThan(1.8);
    if (turns) expect(sumOf(games, (game) => game.turns) / 8000).toBeCloseTo(turns, 1);
  });
});

describe.each(["casual", "strong", "expert"])("%s", (level) => {
  /** Plays the first seat's turn, and gives the winners if that ends the game. */
  function finish({ state }) {
    while (toAct(state) !== null && state.active.seat === 0) step(state, bots[level], seededChance(1));
    return toAct(state) === null ? winnersOf(state) : null;
  }
  const twoPilesGone = (...holdings) => new Staged(holdings, ordinary).leave(0, "Smithy").leave(0, "Militia");

  it("takes the last Province only if that wins", () => {
    const against = (deck) => finish(new Staged([{ hand: "3 Gold" }, { deck }]).leave(1, "Province"));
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
      finish(new Staged([{ hand: "Remodel, Militia, Gold" }, { deck: "Duchy" }]).leave(1, "Province")),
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

it.each([2, 3, 4])(
  "%i bots finish games with every card accounted for, and imagine only what could be",
  (players) => {
    for (const seed of range(4)) {
      const chance = seededChance(seed);
      const state = setup(probe.setup(players, chance), chance);
      const census = (game) => probe.census(game).sort().join();
      const dealt = census(state);
      while (toAct(state) !== null) {
        expect(census(imagine(knowledge(state, toAct(state)), state.setting, chance))).toBe(dealt);
        step(state, bots.strong, chance);
      }
      expect(census(state)).toBe(dealt);
      for (const player of state.players) {
        expect(namesOf(cardsOf(player)).sort()).toEqual(
          namesOf([...player.hand, ...player.deck, ...player.discard]).sort(),
        );
      }
    }
  },
);

it("starts each simulated game with an empty trash", () => {
  const setting = settingOf(ordinaryOptions(2, ["Chapel"]));
  const policy = listed("Province,Gold,Chapel*1,Silver");
  expect(playOut(newGame(setting, seededChance(1)), [policy, policy]).trash).not.toEqual([]);
  expect(newGame(setting, seededChance(1)).trash).toEqual([]);
});

it("finds the same plan again, and reports its progress", () => {
  const shares = [];
  const plan = () =>
    choosePlan(settingOf(ordinary), 0, { pages: 2, round: 20 }, (share) => shares.push(share));
  expect(plan()).toEqual(plan());
  expect(shares).toEqual([0.5, 1, 0.5, 1]);
});
