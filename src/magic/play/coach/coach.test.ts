import { describe, expect, it } from "vitest";
import { seededChance } from "../../../engine/chance.ts";
import { bots } from "../bots/bots.ts";
import { copyGame } from "../core/copy.ts";
import { probe } from "../probe.ts";
import { game as rules } from "../rules.ts";
import { play } from "../testing.ts";
import { explain, hint } from "./hint.ts";
import { swings } from "./swings.ts";

const MOUNTAINS = ["Mountain", "Mountain", "Mountain"];
const library = Array(8).fill("Forest");

function gameOf(mine, theirs, script = []) {
  return play({ seats: [mine, theirs].map((seat) => ({ library, ...seat })), script }).game;
}

const hintAt = (...position) => hintIn(gameOf(...position));

function hintIn(game) {
  const { advice, reason } = hint(rules.knowledge(game, rules.toAct(game)), seededChance(1));
  return `${advice}. ${reason}`;
}

describe("a hint", () => {
  it("names what removal kills", () => {
    const game = gameOf(
      { hand: ["Lightning Bolt"], battlefield: MOUNTAINS },
      { battlefield: ["Phantom Monster"] },
    );
    const bolt = {
      ...rules.legalMoves(game).find(({ kind }) => kind === "cast"),
      targets: [[game.battlefield.at(-1)]],
    };
    expect(explain(rules.knowledge(game, 0), bolt, seededChance(1))).toEqual({
      advice: "Cast Lightning Bolt on their Phantom Monster",
      reason: "It kills their 3/3 Phantom Monster.",
    });
  });

  it("sees a win", () => {
    expect(hintAt({ battlefield: ["Serra Angel"] }, { life: 4, battlefield: ["Typhoid Rats"] })).toBe(
      "Attack with Serra Angel. Nothing of theirs can block, so it wins the game, unless they have an answer.",
    );
  });

  it("promises no win that a block would prevent", () => {
    const game = gameOf(
      { battlefield: ["Charging Monstrosaur", "Phantom Monster", "Su-Chi"] },
      { life: 9, battlefield: ["Typhoid Rats"] },
    );
    const attackers = game.battlefield.slice(0, 3).map((id) => [id, 1]);
    const { reason } = explain(
      rules.knowledge(game, 0),
      { kind: "attack", attackers, exerted: [] },
      seededChance(1),
    );
    expect(reason).toMatch(/takes them down to 1 life/);
  });

  it("tells a block as a trade, even while the defender still has priority", () => {
    const game = gameOf({ battlefield: ["Su-Chi"] }, { battlefield: ["Typhoid Rats"] }, [
      { attack: ["Su-Chi"] },
    ]);
    rules.apply(game, { kind: "pass" }, seededChance(1));
    expect([rules.toAct(game), game.question]).toEqual([1, null]);
    expect(hintIn(game)).toBe(
      "Block their Su-Chi with your Typhoid Rats. It trades your 1/1 Typhoid Rats for their 4/4 Su-Chi and spares you 4 damage.",
    );
  });

  it("says what an attack would lose", () => {
    expect(hintAt({ battlefield: ["Alloy Myr"] }, { battlefield: ["Su-Chi"] })).toMatch(
      /without attacking\. Your 2\/2 Alloy Myr could be blocked and killed\./,
    );
  });

  it("does not blame the mana for a card that could be cycled", () => {
    const game = gameOf({ hand: ["Striped Riverwinder"], battlefield: ["Island"] }, {});
    expect(explain(rules.knowledge(game, 0), { kind: "end-turn" }, seededChance(1)).reason).toBe(
      "You could cycle Striped Riverwinder, but the card is worth keeping.",
    );
  });

  it("does not call the way clear while a Vehicle can be crewed to block", () => {
    const game = gameOf({ battlefield: ["Serra Angel"] }, { battlefield: ["Sky Skiff", "Llanowar Elves"] });
    const attack = { kind: "attack", attackers: [[game.battlefield[0], 1]], exerted: [] };
    expect(explain(rules.knowledge(game, 0), attack, seededChance(1)).reason).not.toMatch(
      /Nothing of theirs/,
    );
  });

  it("is given for every decision, and is the same whatever the cards that the seat cannot know", () => {
    const kinds = new Set();
    for (const seed of [1, 2, 3]) {
      const chance = seededChance(seed);
      const game = rules.setup(probe.setup(2, chance), chance);
      for (let seat = rules.toAct(game); seat !== null; seat = rules.toAct(game)) {
        const move = bots.casual.choose(rules.knowledge(game, seat), [], chance);
        if (seat === 0) {
          const other = rules.clone(game);
          probe.disguise(other, seat, seededChance(seed));
          const [told, disguised] = [game, other].map((each) =>
            explain(rules.knowledge(each, seat), move, seededChance(1)),
          );
          expect(disguised).toEqual(told);
          expect(`${told.advice}. ${told.reason}`).toMatch(/^[A-Z].+\. [A-Z].+\.$/);
          expect(`${told.advice}. ${told.reason}`).not.toMatch(/undefined|false|NaN| {2}| \./);
          kinds.add(move.kind);
        }
        rules.apply(game, rules.check(game, move).value, chance);
      }
    }
    expect([...kinds]).toEqual(
      expect.arrayContaining(["answer", "play", "cast", "attack", "block", "end-turn"]),
    );
  });
});

it("a swing is the turn of the sweeper", () => {
  const seats = [
    { hand: ["Damnation"], battlefield: ["Swamp", "Swamp", "Swamp", "Swamp"] },
    { battlefield: ["Serra Angel", "Su-Chi"] },
  ];
  const before = gameOf(...seats);
  const after = gameOf(...seats, [{ cast: "Damnation" }, { resolve: "all" }, { until: "next turn" }]);
  const cast = { kind: "cast", seat: 0, objects: [{ id: 2, name: "Damnation" }], amount: 0, detail: "" };
  const positions = [
    copyGame({ ...before, log: [] }),
    copyGame({ ...after, log: [cast, { ...cast, detail: "copy" }] }),
  ];
  const [{ odds, ...swing }, ...others] = swings(positions, ["You", "Bot"]);
  expect([swing, ...others]).toEqual([
    { turn: before.turn, seat: 0, story: "You cast Damnation. Bot lost Serra Angel and Su-Chi." },
  ]);
  expect(odds[1]).toBeGreaterThan(odds[0] + 0.1);
});
