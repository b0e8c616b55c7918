import { describe, expect, it } from "vitest";
import { kingdom } from "../../cards/kingdom.ts";
import { namesOf } from "../card.ts";
import { pointsOf } from "../ending.ts";
import { BASIC_FACES, canBePlayed } from "../public.ts";
import { toAct } from "../rules.ts";
import { Staged } from "../staging.ts";
import { CARDS } from "./catalogue.ts";

const stage = (...holdings) => new Staged(holdings);
const trashOf = (game) => namesOf(game.state.trash).join(", ");

it("defines exactly the playable cards, with their printed costs and types", () => {
  const printed = [...BASIC_FACES, ...kingdom.filter(canBePlayed)].map(({ name, cost, types }) =>
    [name, cost.coins, ...types].join(),
  );
  const defined = CARDS.map((card) => {
    const types = {
      Action: card.isAction,
      Treasure: card.isTreasure,
      Victory: card.isVictory,
      Curse: card.name === "Curse",
      Attack: card.attack.length,
      Reaction: card.reaction.length,
    };
    return [card.name, card.cost, ...Object.keys(types).filter((type) => types[type])].join();
  });
  expect(defined.sort()).toEqual(printed.sort());
  expect(CARDS.map(({ id }) => id)).toEqual([...CARDS.keys()]);
});

describe("positions also run on pyminion", () => {
  it("Throne Room on Throne Room doubles two Actions", () => {
    const game = stage({ hand: "2 Throne Room, Smithy, Village", deck: "10 Copper" });
    const { state } = game.play("Throne Room").pick("Throne Room").pick("Smithy").pick("Village");
    expect([state.active.hand.length, state.actions, state.inPlay.length]).toEqual([8, 4, 4]);
  });

  it("a throned Merchant gives $2, on the first Silver only, and no card for it", () => {
    const game = stage({ hand: "Throne Room, Merchant, 2 Silver", deck: "2 Estate, Gold" });
    const { state } = game.play("Throne Room").pick("Merchant").cashIn();
    expect([state.coins, state.actions, game.zone("deck")]).toEqual([6, 2, "Gold"]);
  });

  it("a throned Vassal plays a Village", () => {
    const game = stage({ hand: "Throne Room, Vassal", deck: "Village, Estate, Copper" });
    const { state } = game.play("Throne Room").pick("Vassal").pick("Village");
    expect([state.coins, state.actions, game.zone("hand"), game.zone("discard")]).toEqual([
      4,
      2,
      "Estate",
      "Copper",
    ]);
  });

  it("Library keeps what it sets aside out of the shuffle", () => {
    const game = stage({ hand: "Library, Copper", deck: "Smithy", discard: "2 Gold" })
      .play("Library")
      .pick("Smithy");
    expect([game.zone("hand"), game.zone("discard")]).toEqual(["Copper, Gold, Gold", "Smithy"]);
  });

  it("Cellar draws back what it discarded", () => {
    expect(stage({ hand: "Cellar, 2 Estate" }).play("Cellar").pick("Estate", "Estate").zone("hand")).toBe(
      "Estate, Estate",
    );
  });

  it("Poacher discards no more than the hand", () => {
    const game = stage({ hand: "Poacher", deck: "Copper" })
      .leave(0, "Curse")
      .leave(0, "Estate")
      .play("Poacher");
    expect([game.zone("hand"), game.state.coins]).toEqual(["", 1]);
  });

  it("the last Curse goes to the next player", () => {
    const game = stage({ hand: "Witch" }, {}, {}).leave(1, "Curse").play("Witch");
    expect([game.zone("discard", 1), game.zone("discard", 2)]).toEqual(["Curse", ""]);
  });

  it("Bandit attacks with no Gold left", () => {
    const game = stage({ hand: "Bandit" }, { deck: "Copper", discard: "Gold" })
      .leave(0, "Gold")
      .play("Bandit");
    expect([trashOf(game), game.zone("discard", 1), game.zone("discard")]).toEqual(["Gold", "Copper", ""]);
  });

  it("a throned Bureaucrat moves no Curse", () => {
    const game = stage({ hand: "Throne Room, Bureaucrat" }, { hand: "Estate, Curse, Copper" })
      .play("Throne Room")
      .pick("Bureaucrat");
    expect([game.zone("deck"), game.zone("deck", 1), game.zone("hand", 1)]).toEqual([
      "Silver, Silver",
      "Estate",
      "Copper, Curse",
    ]);
  });

  it("Harbinger has nothing to choose after its draw shuffles", () => {
    const game = stage({ hand: "Harbinger", discard: "2 Gold" }).play("Harbinger");
    expect([game.zone("hand"), game.zone("deck"), game.decision]).toEqual(["Gold", "Gold", null]);
  });

  it("a throned Militia leaves three cards", () => {
    const game = stage({ hand: "Throne Room, Militia" }, { hand: "3 Copper, 2 Estate" });
    game.play("Throne Room").pick("Militia").pick("Estate", "Estate");
    expect([game.state.coins, game.zone("hand", 1), game.decision]).toEqual([
      4,
      "Copper, Copper, Copper",
      null,
    ]);
  });

  it("Moat stops both plays of a throned Witch", () => {
    const game = stage({ hand: "Throne Room, Witch" }, { hand: "Moat" }).play("Throne Room").pick("Witch");
    expect([game.zone("discard", 1), game.zone("hand", 1)]).toEqual(["", "Moat"]);
  });
});

describe("mistakes made by other programs", () => {
  it("a throned Feast is trashed once, gains twice, and spares a second Feast", () => {
    const game = stage({ hand: "Throne Room, 2 Feast" })
      .play("Throne Room")
      .pick("Feast")
      .pick("Duchy")
      .pick("Silver");
    expect([trashOf(game), game.zone("hand"), game.zone("discard"), namesOf(game.state.inPlay)]).toEqual([
      "Feast",
      "Feast",
      "Duchy, Silver",
      ["Throne Room"],
    ]);
  });

  it("a throned card is in play once", () => {
    const { state } = stage({ hand: "Throne Room, Market" }).play("Throne Room").pick("Market");
    expect([namesOf(state.inPlay), state.actions, state.buys]).toEqual([["Throne Room", "Market"], 2, 3]);
  });

  it.each(CARDS.filter((card) => card.isAction).map(({ name }) => name))(
    "%s can be played with no other card anywhere",
    (name) => {
      const game = stage({ hand: name }).play(name);
      while (game.decision) game.make(game.decision.answers[0].move);
      expect(game.make({ kind: "end-turn" }).state.active.seat).toBe(1);
    },
  );

  it("Moat is asked about once, and blocks Militia", () => {
    const seats = [0, 1].map(() => ({ piles: [], opening: "4/3", alwaysShowMoat: false }));
    const game = new Staged([{ hand: "Militia" }, { hand: "Moat, 4 Copper" }], { seats })
      .play("Militia")
      .pick("Moat");
    expect([toAct(game.state), game.state.players[1].hand.length, game.state.coins]).toEqual([0, 5, 2]);
  });

  it("Mine does nothing without a Treasure, or when declined", () => {
    expect(stage({ hand: "Mine, Estate" }).play("Mine").decision).toBeNull();
    const game = stage({ hand: "Mine, Copper" }).play("Mine").pick();
    expect([game.decision, game.zone("hand")]).toEqual([null, "Copper"]);
  });

  it("a throned Witch draws four with no Curse left", () => {
    const game = stage({ hand: "Throne Room, Witch", deck: "5 Copper" })
      .leave(0, "Curse")
      .play("Throne Room")
      .pick("Witch");
    expect(game.zone("deck")).toBe("Copper");
  });

  it("Bureaucrat goes on past a victim with no Victory card, and with no Silver left", () => {
    const game = stage({ hand: "Bureaucrat" }, { hand: "Copper" }, { hand: "Gardens, Duchy" })
      .leave(0, "Silver")
      .play("Bureaucrat");
    expect(toAct(game.state)).toBe(2);
    expect([game.pick("Gardens").zone("deck", 2), game.zone("deck")]).toEqual(["Gardens", ""]);
  });

  it("Library stops when the cards run out, and trashes nothing", () => {
    const game = stage({ hand: "Library", deck: "Village, Estate, Smithy" })
      .play("Library")
      .pick()
      .pick("Smithy");
    expect([game.zone("hand"), game.zone("discard"), trashOf(game)]).toEqual([
      "Estate, Village",
      "Smithy",
      "",
    ]);
  });

  it("Bandit's victim picks", () => {
    const game = stage({ hand: "Bandit" }, { deck: "Gold, Silver" }).play("Bandit");
    expect(toAct(game.state)).toBe(1);
    expect([trashOf(game.pick("Silver")), game.zone("discard", 1), game.zone("discard")]).toEqual([
      "Silver",
      "Gold",
      "Gold",
    ]);
  });

  it("a gain is compulsory, and never from an empty pile", () => {
    const { decision } = stage({ hand: "Workshop, Gold" }).leave(0, "Silver").play("Workshop");
    expect([decision.cards, decision.least]).toEqual([["Copper", "Curse", "Estate"], 1]);
  });
});

describe("edge cases", () => {
  it("Chapel trashes at most four", () => {
    expect(
      stage({ hand: "2 Chapel, 4 Copper" })
        .play("Chapel")
        .pick("Chapel", "Copper", "Copper", "Copper")
        .zone("hand"),
    ).toBe("Copper");
  });

  it("a Moat uses up no Curse, and does not stop Council Room", () => {
    const game = stage({ hand: "Village, Witch, Council Room" }, { hand: "Moat", deck: "Gold" }, {}).leave(
      1,
      "Curse",
    );
    game.play("Village").play("Witch").play("Council Room");
    expect([game.zone("hand", 1), game.zone("hand", 2)]).toEqual(["Gold, Moat", "Curse"]);
  });

  it("Militia takes three from a hand of six", () => {
    expect(stage({ hand: "Militia" }, { hand: "5 Copper, Gold" }).play("Militia").decision).toMatchObject({
      least: 3,
      most: 3,
    });
  });

  it("Gardens rounds down", () => {
    const { state } = new Staged([{ hand: "2 Gardens", deck: "30 Copper", discard: "7 Copper" }], {
      shared: [{ name: "Gardens", copies: 8 }],
    });
    expect(pointsOf(state, state.active)).toBe(6);
  });

  it("Moneylender pays only for a Copper", () => {
    const coins = (hand, ...picks) =>
      stage({ hand })
        .play("Moneylender")
        .pick(...picks).state.coins;
    expect([coins("Moneylender, Copper", "Copper"), coins("Moneylender, Copper")]).toEqual([3, 0]);
  });

  it("Remodel may turn a Province into a Province", () => {
    const game = stage({ hand: "Remodel, Province" }).play("Remodel").pick("Province");
    expect([trashOf(game), game.zone("discard")]).toEqual(["Province", "Province"]);
  });

  it("Mine climbs to Gold when throned, and from Gold to Platinum", () => {
    const game = stage({ hand: "Throne Room, Mine, Copper" }).play("Throne Room").pick("Mine").pick("Copper");
    expect(game.decision.cards).toEqual(["Copper", "Silver"]);
    expect(game.pick("Silver").pick("Silver").pick("Gold").zone("hand")).toBe("Gold");
    expect(
      new Staged([{ hand: "Mine, Gold" }], { colonies: true })
        .play("Mine")
        .pick("Gold")
        .pick("Platinum")
        .zone("hand"),
    ).toBe("Platinum");
  });

  it("Harbinger moves a card from the discard pile", () => {
    expect(
      stage({ hand: "Harbinger", deck: "2 Copper", discard: "Estate, Gold" })
        .play("Harbinger")
        .pick("Gold")
        .zone("deck"),
    ).toBe("Gold, Copper");
  });

  it("Merchant's bonus ends with the turn", () => {
    const game = stage({ hand: "Merchant" }, { hand: "Silver" }).play("Merchant").make({ kind: "end-turn" });
    expect(game.cashIn().state.coins).toBe(2);
  });

  it("Sentry trashes, discards and orders", () => {
    const sentry = () => stage({ hand: "Sentry", deck: "Copper, Estate, Gold, Duchy" }).play("Sentry");
    expect(sentry().pick().pick().pick("Gold").zone("deck")).toBe("Gold, Estate, Duchy");
    const game = sentry().pick("Estate").pick("Gold");
    expect([trashOf(game), game.zone("discard"), game.zone("deck")]).toEqual(["Estate", "Gold", "Duchy"]);
  });

  it("Artisan may put back what it gained", () => {
    expect(stage({ hand: "Artisan, Copper" }).play("Artisan").pick("Duchy").pick("Duchy").zone("deck")).toBe(
      "Duchy",
    );
  });

  it("Chancellor discards the deck and does not shuffle", () => {
    const game = stage({ hand: "Chancellor", deck: "Gold" }).play("Chancellor").pick("Chancellor");
    expect([game.zone("deck"), game.zone("discard")]).toEqual(["", "Gold"]);
  });

  it("Spy's player decides for everyone but a Moat's holder", () => {
    const game = stage(
      { hand: "Spy", deck: "Copper, Gold" },
      { hand: "Moat", deck: "Gold" },
      { deck: "Silver" },
    )
      .play("Spy")
      .pick();
    expect([toAct(game.state), game.decision.target]).toEqual([0, 2]);
    expect([game.pick("Silver").zone("discard", 2), game.zone("deck"), game.zone("deck", 1)]).toEqual([
      "Silver",
      "Gold",
      "Gold",
    ]);
  });

  it("Thief must trash even a Copper, and gains only from this play", () => {
    const game = stage(
      { hand: "Village, Chapel, Thief, Silver" },
      { deck: "Copper, Estate" },
      { deck: "Gold, Silver" },
    );
    game.play("Village").play("Chapel").pick("Silver").play("Thief").pick("Gold");
    expect(game.decision.cards).toEqual(["Copper", "Gold"]);
    expect([trashOf(game.pick("Gold")), game.zone("discard"), game.zone("discard", 2)]).toEqual([
      "Silver, Copper",
      "Gold",
      "Silver",
    ]);
  });

  it("Adventurer keeps what it has shown out of the shuffle, and may find one Treasure", () => {
    const game = stage({ hand: "Adventurer", deck: "Estate", discard: "Gold, Duchy" }).play("Adventurer");
    expect([game.zone("hand"), game.zone("discard")]).toEqual(["Gold", "Duchy, Estate"]);
  });

  it("choices nest", () => {
    const game = stage(
      { hand: "Throne Room, Vassal, Militia", deck: "Throne Room, Gold" },
      { hand: "4 Copper, Estate" },
    );
    game.play("Throne Room").pick("Vassal").pick("Throne Room").pick("Militia").pick("Estate", "Copper");
    expect([game.state.coins, game.zone("discard"), game.decision]).toEqual([8, "Gold", null]);
  });
});
