import { describe, expect, it } from "vitest";
import { namesOf } from "../core/card.ts";
import { pointsOf } from "../core/ending.ts";
import { Staged } from "../position/staged.ts";
import { toAct } from "../table/moves.ts";

const stage = (...holdings) => new Staged(holdings);
const trashOf = (game) => namesOf(game.state.trash).join(", ");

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
