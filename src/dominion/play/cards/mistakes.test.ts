import { describe, expect, it } from "vitest";
import { namesOf } from "../core/card.ts";
import { Staged } from "../position/staged.ts";
import { legalMoves, toAct } from "../table/moves.ts";
import { KINGDOM_CARDS } from "./catalogue.ts";

const stage = (...holdings) => new Staged(holdings);
const trashOf = (game) => namesOf(game.state.trash).join(", ");

describe("mistakes made by other programs", () => {
  it("a throned Feast is trashed once, gains twice, and spares a second Feast", () => {
    const game = stage({ hand: "Throne Room, 2 Feast" })
      .play("Throne Room")
      .pick("Feast")
      .pick("Duchy")
      .pick("Silver");
    expect([
      trashOf(game),
      game.zone("hand"),
      game.zone("discard"),
      namesOf(game.state.active.inPlay),
    ]).toEqual(["Feast", "Feast", "Duchy, Silver", ["Throne Room"]]);
  });

  it("a throned card is in play once", () => {
    const { state } = stage({ hand: "Throne Room, Market" }).play("Throne Room").pick("Market");
    expect([namesOf(state.active.inPlay), state.actions, state.buys]).toEqual([
      ["Throne Room", "Market"],
      2,
      3,
    ]);
  });

  it.each(KINGDOM_CARDS.filter((card) => card.isAction).map(({ name }) => name))(
    "%s can be played with no other card anywhere",
    (name) => {
      const game = stage({ hand: name }).play(name);
      const answerAll = () => {
        while (game.decision) game.make(legalMoves(game.state)[0]);
      };
      answerAll();
      game.make({ kind: "end-turn" });
      answerAll();
      expect(game.state.log).toHaveLength(2);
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
