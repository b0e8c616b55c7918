import { expect, it } from "vitest";
import { seededChance } from "../../../engine/chance.ts";
import { namesOf } from "../core/card.ts";
import { cardsOf } from "../core/state.ts";
import { Staged } from "../position/staged.ts";
import { determinize, knowledge } from "./knowledge.ts";
import { seatView, tableView } from "./views.ts";

const stage = (...holdings) => new Staged(holdings);
const option = (game, place) => game.make({ kind: "option", options: [place] });
const zonesOf = ({ state }, owner, seat) => knowledge(state, seat).players[owner].zones;

/** Two games that differ only in a secret must look the same to a seat that was not shown it. */
function expectHidden(seat, play) {
  const [one, other] = [play("Gold", "Duchy"), play("Duchy", "Gold")].map(({ state }) => [
    knowledge(state, seat),
    seatView(state, seat),
    tableView(state),
  ]);
  expect(one).toEqual(other);
}

it("keeps Harbinger's card for its player alone", () => {
  const play = (card) =>
    stage({ hand: "Harbinger", deck: "3 Copper", discard: "Estate, Gold, Duchy" })
      .play("Harbinger")
      .pick(card);
  expect(zonesOf(play("Gold"), 0, 0).deck).toEqual([null, null, "Gold"]);
  expectHidden(1, play);
});

it("imagines a known top card in every game, until a shuffle", () => {
  const game = stage({ hand: "Courtyard, Gold, 2 Silver, Copper", deck: "20 Copper" })
    .play("Courtyard")
    .pick("Gold");
  for (const seed of [1, 2, 3]) {
    const imagined = determinize(knowledge(game.state, 0), game.state.setting, seededChance(seed));
    expect(imagined.active.deck.at(-1).name).toBe("Gold");
  }
  const shuffled = new Staged([{ hand: "Courtyard, Gold, 2 Silver", deck: "9 Copper" }], {
    shared: [{ name: "Inn", copies: 10 }],
  });
  shuffled.play("Courtyard").pick("Gold").buy("Inn").pick();
  expect(new Set(zonesOf(shuffled, 0, 0).deck)).toEqual(new Set([null]));
});

it("shows a card passed among three to its giver and taker alone", () => {
  const play = (card) =>
    stage({ hand: "Masquerade, Gold, Duchy" }, { hand: "Estate" }, { hand: "Curse" })
      .play("Masquerade")
      .pick(card)
      .pick();
  const game = play("Gold");
  expect(zonesOf(game, 1, 1).hand).toEqual(["Gold"]);
  expect(knowledge(game.state, 0).players[1].unplaced).toContain("Gold");
  const [one, other] = [game, play("Duchy")].map(({ state }) => knowledge(state, 2));
  expect(one).toEqual(other);
  const imagined = determinize(one, game.state.setting, seededChance(1));
  expect(namesOf(imagined.players.flatMap(cardsOf)).sort()).toEqual([
    "Curse",
    "Duchy",
    "Estate",
    "Gold",
    "Masquerade",
  ]);
});

it("does not show a player the card coming before they pass", () => {
  expectHidden(1, (card) =>
    stage({ hand: "Masquerade, Gold, Duchy" }, { hand: "Estate, Copper" }).play("Masquerade").pick(card),
  );
});

it("places a card passed between two in its new hand", () => {
  const game = stage({ hand: "Masquerade, Gold, Duchy" }, { hand: "Estate, Copper", deck: "Silver" });
  expect(zonesOf(game.play("Masquerade").pick("Duchy").pick("Estate"), 1, 0).hand).toEqual(["Duchy", null]);
});

it("shows the Native Village mat to its owner alone, and hides what comes back", () => {
  const store = (top, next) =>
    option(stage({ hand: "2 Native Village", deck: `${top}, ${next}` }).play("Native Village"), 0);
  const game = store("Gold", "Duchy");
  expect([zonesOf(game, 0, 0).nativeVillage, zonesOf(game, 0, 1).nativeVillage]).toEqual([["Gold"], [null]]);
  expectHidden(1, store);
  expectHidden(1, (top, next) => option(store(top, next).play("Native Village"), 1));
});

it("shows Haven's card to its owner alone, on both turns", () => {
  const keep = (card, next) =>
    stage({ hand: `Haven, Copper, ${card}`, deck: `6 Copper, ${next}` })
      .play("Haven")
      .pick(card)
      .make({ kind: "end-turn" });
  expect(zonesOf(keep("Gold", "Duchy"), 0, 0).faceDown).toEqual(["Gold"]);
  expectHidden(1, keep);
  expectHidden(1, (card, next) => keep(card, next).make({ kind: "end-turn" }));
});

it("hides Secret Passage's card, and Pearl Diver's", () => {
  const insert = (card) =>
    option(
      stage({ hand: "Secret Passage, Gold, Duchy", deck: "4 Copper" }).play("Secret Passage").pick(card),
      1,
    );
  const dive = (card, next) =>
    stage({ hand: "Pearl Diver", deck: `Copper, ${next}, ${card}` })
      .play("Pearl Diver")
      .pick();
  expect(zonesOf(insert("Gold"), 0, 0).deck).toEqual([null, "Gold", null]);
  expect(zonesOf(dive("Gold", "Duchy"), 0, 0).deck).toEqual(["Gold", null]);
  expectHidden(1, insert);
  expectHidden(1, dive);
});

it("hides the order in which revealed cards go back", () => {
  const game = (top) => stage({ hand: "Rabble" }, { deck: "Estate, Duchy" }).play("Rabble").pick(top);
  expect(zonesOf(game("Duchy"), 1, 1).deck).toEqual(["Estate", "Duchy"]);
  expect(knowledge(game("Duchy").state, 0)).toEqual(knowledge(game("Estate").state, 0));
});

it("shows everyone an Island mat, a revealed hand, and a card gained onto a deck", () => {
  const game = stage({ hand: "Shanty Town, Island, Sea Hag, Duchy, Gold" }, { deck: "2 Copper" }, {});
  game.play("Shanty Town").play("Island").pick("Duchy").play("Sea Hag");
  expect(zonesOf(game, 0, 2)).toMatchObject({ island: ["Island", "Duchy"], hand: ["Gold"] });
  expect(zonesOf(game, 1, 2).deck).toEqual([null, "Curse"]);
});
