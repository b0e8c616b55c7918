import { expect, it } from "vitest";
import { seededChance } from "../../../engine/chance.ts";
import { bots } from "../bots/bots.ts";
import { cardNamed } from "../cards/catalogue.ts";
import { winnersOf } from "../core/ending.ts";
import { Staged } from "../position/staged.ts";
import { ordinaryOptions } from "../public.ts";
import { knowledge } from "../table/knowledge.ts";
import { legalMoves, toAct } from "../table/moves.ts";
import { apply, setup } from "../table/rules.ts";
import { hint } from "./hint.ts";
import { swings } from "./swings.ts";

const options = ordinaryOptions(
  2,
  ["Village", "Smithy", "Chapel", "Witch", "Militia", "Steward"].map(cardNamed),
);
const DECK = "7 Copper, 2 Silver";
const staged = (hand, rival = {}) =>
  new Staged(
    [
      { hand, deck: DECK },
      { deck: DECK, ...rival },
    ],
    options,
  );
const hintAt = (state) => hint(knowledge(state, toAct(state)), seededChance(1));
const hintIn = ({ state }) => {
  const { advice, reason } = hintAt(state);
  return `${advice}. ${reason}`;
};

it("plays the village first, and says what for", () => {
  expect(hintIn(staged("Smithy, Village, Witch"))).toMatch(
    /^Play Village\. It gives an Action back, so Smithy and Witch/,
  );
});

it("points at a pile only when it says to take from one", () => {
  expect(hintAt(staged("Silver, 3 Copper, Estate").state).pile).toBe("Witch");
  expect(hintAt(staged("Smithy, Village, Witch").state).pile).toBeUndefined();
});

it("goes past the Treasures to the purchase", () => {
  expect(hintIn(staged("Silver, 3 Copper, Estate"))).toMatch(/^Buy Witch\. Its attack/);
});

it.each([
  ["Duke", "Workshop", "Silver, 3 Copper", "Duchy"],
  ["Gardens", "War Chest", "Copper", "Copper"],
])("says that a purchase is for the sake of %s", (name, gainer, hand, bought) => {
  const holdings = [{ hand, deck: `6 ${name}, 18 Copper, 4 ${gainer}` }, { deck: DECK }];
  const game = new Staged(holdings, ordinaryOptions(2, [name, gainer].map(cardNamed))).leave(2, name);
  expect(hintIn(game)).toBe(`Buy ${bought}. It counts towards the points of your ${name}.`);
});

it("tells a winning Province from a losing one", () => {
  expect(hintIn(staged("3 Gold").leave(1, "Province"))).toBe(
    "Buy Province. You can end the game this turn, ahead.",
  );
  // In so young a game, a Witch would be as good a way to catch up.
  expect(hintIn(staged("3 Gold", { hand: "2 Province" }).leave(1, "Province").leave(0, "Witch"))).toMatch(
    /^Buy Duchy\..*would end the game with you behind/,
  );
});

it("answers a card's question, for a victim too", () => {
  expect(hintIn(staged("Chapel, 2 Estate, Gold").play("Chapel"))).toMatch(/^Trash 2 Estates\./);
  expect(hintIn(staged("Militia", { hand: "Estate, Duchy, 3 Silver" }).play("Militia"))).toMatch(
    /^Discard (Duchy and Estate|Estate and Duchy)\./,
  );
  expect(hintIn(staged("Steward, 2 Curse").play("Steward"))).toMatch(/^Choose “Trash 2 cards”/);
});

it("finds the turns that moved the odds, which end with the winner's", async () => {
  const chance = seededChance(3);
  const state = setup({ players: 2, options, cards: [] }, chance);
  function* positions() {
    for (let seat = toAct(state); seat !== null; seat = toAct(state)) {
      apply(state, bots.casual.choose(knowledge(state, seat), legalMoves(state), chance), chance);
      yield state;
    }
  }
  const found = await swings(positions(), ["Ana", "Ben"], async () => {});
  expect(found.map(({ seat }) => seat)).toContain(winnersOf(state)[0]);
  for (const { odds, story } of found) {
    expect(odds[1]).toBeGreaterThan(odds[0]);
    expect(story).toMatch(/^(Ana|Ben) .*bought .*\.$/);
  }
});

it("takes no concession for a swing", async () => {
  const game = staged("Province").make({ kind: "end-turn" });
  function* positions() {
    yield game.state;
    yield game.make({ kind: "concede" }).state;
  }
  expect(await swings(positions(), ["Ana", "Ben"], async () => {})).toEqual([]);
});
