import { describe, expect, it } from "vitest";
import { kingdom } from "../../cards/kingdom.ts";
import { BASIC_CARDS } from "../core/basic.ts";
import { namesOf } from "../core/card.ts";
import { Staged } from "../position/staged.ts";
import { BASIC_FACES, canBePlayed } from "../public.ts";
import { KINGDOM_CARDS } from "./catalogue.ts";

const stage = (...holdings) => new Staged(holdings);
const trashOf = (game) => namesOf(game.state.trash).join(", ");

it("defines exactly the playable cards, with their printed costs and types", () => {
  const printed = [...BASIC_FACES, ...kingdom.filter(canBePlayed)].map(({ name, cost, types }) =>
    [name, cost.coins, ...types.toSorted()].join(),
  );
  const defined = [...BASIC_CARDS, ...KINGDOM_CARDS].map(({ name, cost, types }) =>
    [name, cost, ...types.toSorted()].join(),
  );
  expect(defined.sort()).toEqual(printed.sort());
});

describe("positions also run on pyminion", () => {
  it("Throne Room on Throne Room doubles two Actions", () => {
    const game = stage({ hand: "2 Throne Room, Smithy, Village", deck: "10 Copper" });
    const { state } = game.play("Throne Room").pick("Throne Room").pick("Smithy").pick("Village");
    expect([state.active.hand.length, state.actions, state.active.inPlay.length]).toEqual([8, 4, 4]);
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
