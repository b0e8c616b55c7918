import { describe, expect, it } from "vitest";
import { seededChance } from "../../../engine/chance.ts";
import { kingdom } from "../../cards/kingdom.ts";
import { FIVE_TWO } from "../../cards/pile.ts";
import { pileDraftLayout } from "../../table/layout.ts";
import { format } from "../format.ts";
import { Staged } from "../position/staged.ts";
import { ordinaryOptions, playSetup, runsOf, unplayableCards } from "../public.ts";
import { legalMoves, toAct } from "./moves.ts";
import { setup } from "./rules.ts";
import { seatView, tableView } from "./views.ts";

const END = { kind: "end-turn" };
const piles = (...names) => names.map((name) => kingdom.find((pile) => pile.name === name));
const seat = (names, alwaysShowMoat = true) => ({
  piles: names.map((name) => ({ name, copies: 6 })),
  opening: "4/3",
  alwaysShowMoat,
});
const outcomeOf = (game) => tableView(game.state).outcome;

describe("the set-up", () => {
  it.each([
    [2, [46, 40, 30, 12, 8, 8, 8, 8, 10, 8]],
    [3, [39, 40, 30, 12, 12, 12, 12, 12, 20, 12]],
    [4, [32, 40, 30, 12, 12, 12, 12, 12, 30, 12]],
  ])("lays out the Supply for %i", (players, sizes) => {
    const options = { ...ordinaryOptions(players, piles("Gardens")), colonies: true };
    expect(
      tableView(setup({ players, options, cards: [] }, seededChance(1))).shared.map(({ left }) => left),
    ).toEqual(sizes);
  });

  it("stacks the openings", () => {
    const layout = pileDraftLayout([piles("Smithy"), [...piles("Witch"), FIVE_TWO]], 1, false);
    const state = setup({ players: 2, ...playSetup(layout) }, seededChance(1));
    const coins = [1, 0, 1, 0].map((active) => {
      expect(toAct(state)).toBe(active);
      const coppers = seatView(state, active).hand.filter((name) => name === "Copper").length;
      format.game.apply(state, END, seededChance(1));
      return coppers;
    });
    expect(coins).toEqual([5, 4, 2, 3]);
  });

  it("names the cards that need the box", () => {
    const layout = pileDraftLayout([piles("Smithy", "Cultist"), piles("Thief")], 0, false);
    expect(unplayableCards(layout)).toEqual(["Cultist"]);
    expect(format.refuse({ players: 2, ...playSetup(layout) }).message).toMatch(/box to play with Cultist/);
  });
});

describe("a turn", () => {
  it("reaches only the shared piles and the player's own", () => {
    const game = new Staged([{ hand: "Workshop, 2 Silver" }], {
      seats: [seat(["Smithy"]), seat(["Village"])],
    }).play("Workshop");
    expect(game.decision.cards).toEqual(["Copper", "Curse", "Estate", "Silver", "Smithy"]);
    expect(() => game.pick("Smithy").buy("Village")).toThrow("not legal");
  });

  it("allows no Action after a Treasure, and no Treasure after a purchase", () => {
    const game = new Staged([{ hand: "2 Market, 2 Copper" }]).play("Market").play("Copper");
    const playable = () =>
      legalMoves(game.state)
        .filter(({ kind }) => kind === "play")
        .map(({ card }) => card);
    expect(playable()).toEqual(["Copper"]);
    game.make({ kind: "buy", card: "Estate" });
    expect(playable()).toEqual([]);
  });

  it("says what is left to do", () => {
    const game = new Staged([{ hand: "Woodcutter, Gold, Copper" }]);
    const left = () => seatView(game.state, 0).leftToDo;
    expect(left()).toBe("You can still play Woodcutter.");
    game.play("Woodcutter");
    expect(left()).toBe("You still have Treasures to play.");
    game.cashIn();
    expect(left()).toBe("You still have $6 and 2 Buys.");
    game.buy("Duchy");
    expect(left()).toBeNull();
  });

  it("is told in words, with no hidden card named", () => {
    const game = new Staged([{ hand: "Militia, 2 Copper", deck: "5 Estate" }, { hand: "3 Gold, 2 Duchy" }]);
    game.play("Militia").pick("Duchy", "Duchy").buy("Silver");
    expect(runsOf(game.state.log[0]).map(({ seat, text }) => `${["Ana", "Ben"][seat]} ${text}.`)).toEqual([
      "Ana played Militia.",
      "Ben discarded 2 cards.",
      "Ana played 2 Coppers, bought Silver.",
    ]);
  });
});

describe("a prompt", () => {
  const attacked = (attack, victim, always) =>
    new Staged([{ hand: attack }, victim], { seats: [seat([]), seat(["Moat"], always)] });

  it.each([
    ["holds a Moat", { hand: "Moat, Copper" }, false, 1],
    ["could hold one", { hand: "Copper", deck: "Moat" }, false, 1],
    ["owns none", { hand: "Copper" }, false, 0],
    ["has the only one on the discard pile", { hand: "Copper", discard: "Moat" }, false, 0],
    ["always shows it", { hand: "Moat" }, true, 0],
  ])("for Moat, to a victim who %s", (_, victim, always, asked) => {
    expect(toAct(attacked("Witch", victim, always).play("Witch").state)).toBe(asked);
  });

  it("for Moat is spared until the Moat just bought has been shuffled in", () => {
    const game = attacked("Witch", { hand: "Silver", deck: "5 Copper" }, false).make(END).buy("Moat");
    expect(toAct(game.play("Witch").state)).toBe(0);
  });

  it("for Moat may be declined", () => {
    expect(attacked("Witch", { hand: "Moat" }, false).play("Witch").pick().zone("discard", 1)).toBe("Curse");
  });

  it("is not skipped where that would betray a hand", () => {
    expect(toAct(attacked("Militia", { hand: "5 Copper" }).play("Militia").state)).toBe(1);
    expect(
      toAct(attacked("Bureaucrat", { hand: "Estate, Copper", deck: "Duchy" }).play("Bureaucrat").state),
    ).toBe(1);
  });
});

describe("the end", () => {
  it("gives a tie to the player with fewer turns, and shares it otherwise", () => {
    const first = new Staged([{ hand: "3 Gold" }, { hand: "Province" }]).leave(1, "Province").buy("Province");
    expect(outcomeOf(first)).toMatchObject({ winners: [1], endedBy: "provinces" });
    const second = new Staged([{ hand: "Province" }, { hand: "3 Gold" }])
      .leave(1, "Province")
      .make(END)
      .buy("Province");
    expect(outcomeOf(second).winners).toEqual([0, 1]);
  });

  it("goes against a player who concedes, though they lead", () => {
    const game = new Staged([{ hand: "Province" }, {}]).make({ kind: "concede" });
    expect(outcomeOf(game)).toMatchObject({ winners: [1], endedBy: "concession" });
    expect(toAct(game.state)).toBeNull();
  });

  it("cannot be conceded among three, or while a card is asking", () => {
    const concede = ({ state }) => format.game.check(state, { kind: "concede" }).error?.message;
    expect(concede(new Staged([{}, {}, {}], ordinaryOptions(3, [])))).toBe(
      "Only a game for two can be conceded.",
    );
    expect(concede(new Staged([{ hand: "Chapel, Estate" }, {}]).play("Chapel"))).toBe(
      "A card is waiting for an answer.",
    );
  });

  it("comes with the last Colony, once the turn is over", () => {
    const game = new Staged([{ hand: "Market, 2 Platinum" }], { colonies: true })
      .leave(1, "Colony")
      .play("Market")
      .buy("Colony");
    expect(outcomeOf(game)).toBeNull();
    expect(outcomeOf(game.make(END)).endedBy).toBe("colonies");
  });

  it("counts every private pile", () => {
    const game = new Staged([], { seats: [seat(["Smithy"]), seat(["Village"])] })
      .leave(0, "Smithy")
      .leave(0, "Village", 1);
    expect(outcomeOf(game.make(END))).toBeNull();
    expect(outcomeOf(game.leave(0, "Curse").make(END)).endedBy).toBe("piles");
  });

  it("counts only Victory piles after a grid draft, and the half-gone pile once", () => {
    const game = new Staged([], { seats: [seat(["Smithy"]), seat([])], ending: "grid", colonies: true });
    const empty = () => tableView(game.state).emptyPiles;
    game.leave(0, "Smithy").leave(0, "Curse").leave(0, "Silver").leave(0, "Estate").leave(5, "Province");
    expect(empty()).toBe(1);
    game.leave(4, "Province").leave(4, "Colony");
    expect(empty()).toBe(2);
    expect(outcomeOf(game.leave(0, "Duchy").make(END)).endedBy).toBe("piles");
  });

  it("ignores an Action pile after a grid draft, though it is a Victory pile too", () => {
    const game = new Staged([], { seats: [seat(["Mill"]), seat(["Nobles"])], ending: "grid" });
    expect(tableView(game.leave(0, "Mill").leave(0, "Nobles", 1).state).emptyPiles).toBe(0);
  });
});

it("counts the coins in reach with Merchant's bonus, until a purchase ends the playing of Treasures", () => {
  const game = new Staged([{ hand: "Merchant, Festival, 2 Silver, Copper" }, { hand: "Gold" }])
    .play("Merchant")
    .play("Festival");
  const inReach = () => [0, 1].map((seat) => seatView(game.state, seat).coinsInReach);
  expect(inReach()).toEqual([8, 0]);
  game.play("Silver");
  expect(inReach()).toEqual([8, 0]);
  game.make({ kind: "buy", card: "Silver" });
  expect(inReach()).toEqual([2, 0]);
});

it("says where a choice's cards lie, and goes on counting the coins in hand while it is asked", () => {
  const game = new Staged([{ hand: "Remodel, Estate, Gold" }, { hand: "Gold" }]).play("Remodel");
  expect(seatView(game.state, 0)).toMatchObject({
    coinsInReach: 3,
    decision: { from: "hand", always: null },
  });
  game.pick("Estate");
  expect(seatView(game.state, 0).decision.from).toBe("supply");
});

it("counts each move in the turn that it was made in, a victim's too", () => {
  const game = new Staged([{ hand: "Militia" }, { hand: "2 Copper, 2 Estate, Gold" }])
    .play("Militia")
    .pick("Estate", "Estate")
    .make(END)
    .cashIn();
  expect(tableView(game.state).log.map(({ moves }) => moves)).toEqual([3, 1]);
});
