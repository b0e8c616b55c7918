import { expect, test } from "vitest";
import { range } from "../../../engine/arrays.ts";
import { oneOf, seededChance } from "../../../engine/chance.ts";
import { probe } from "../../../magic/play/probe.ts";
import { game } from "../../../magic/play/rules.ts";
import { play } from "../../../magic/play/testing.ts";
import { decide } from "./decide.ts";
import { cardAt, isOnTable } from "./decision.ts";
import { nextMoment, tableAt } from "./replay.ts";
import { sentence } from "./story.ts";

const PLAYERS = ["Ana", "Ben"];
const GAMES = 10;

/** All that a finger could do: each piece that stands out, each choice and each step of a stepper. */
function outcomesOf(decision, situation) {
  const { marks = new Map(), tap, tray = [], options = [], amounts = [], buttons } = decision;
  const isInReach = (id) =>
    isOnTable(situation, id) || situation.view?.actions.some(({ move }) => move.object === id);
  const pieces = [...marks].filter(([id, { look }]) => look !== "paying" && isInReach(id));
  return [
    ...pieces.map(([id]) => tap?.(id)),
    ...[...tray, ...options, ...buttons].map(({ outcome }) => outcome),
    ...amounts.flatMap(({ value, least, most, set }) =>
      [value - 1, value + 1]
        .filter((next) => next >= least && next <= most)
        .map((next) => ({ plan: set(next) })),
    ),
  ].filter(Boolean);
}

/** Taps at random until moves are made, and makes them. */
function tapUntilMoved(state, chance) {
  const seat = game.toAct(state);
  const situation = {
    table: game.tableView(state),
    view: game.seatView(state, seat),
    seat,
    players: PLAYERS,
  };
  let plan = {};
  for (let taps = 0; taps < 2000; taps++) {
    const decision = decide(situation, plan);
    const outcome = oneOf(outcomesOf(decision, situation), chance);
    if (outcome.read !== undefined) expect(cardAt(situation, outcome.read)).toBeDefined();
    plan = outcome.plan ?? plan;
    if (!outcome.moves || (outcome.warning && chance.below(4) > 0)) continue;
    const [first] = outcome.moves;
    // Only the game can tell whether mana that the player picked will do.
    if (
      (plan.casting?.sources || first.spent?.length > 0) &&
      /pay the mana/.test(game.check(state, first).error?.message)
    )
      continue;
    for (const move of outcome.moves) {
      const checked = game.check(state, move);
      expect(checked.error, `${decision.card?.face.name}: ${JSON.stringify(move)}`).toBeUndefined();
      game.apply(state, checked.value, chance);
    }
    return;
  }
  throw new Error(`No way on from: ${decide(situation, plan).prompt}`);
}

test.each(range(GAMES))(
  "random taps make only legal moves and finish game %i, which can be retold",
  (seed) => {
    const chance = seededChance(seed);
    const state = game.setup(probe.setup(2, chance), chance);
    let before = game.tableView(state);
    while (game.toAct(state) !== null) {
      tapUntilMoved(state, chance);
      const after = game.tableView(state);
      const everything = { entries: [], end: after.log.length, duration: 0 };
      const lives = (table) => table.players.map(({ life }) => life);
      expect(lives(tableAt(everything, before, after))).toEqual(lives(after));
      expect(nextMoment(after, after.log.length, [true, true])).toBeNull();
      before = after;
    }
    for (const entry of before.log) expect(sentence(entry, PLAYERS)).not.toMatch(/undefined|^ | {2}| \.$/);
  },
);

function situationWith(own, other = {}) {
  const state = play({ seats: [own, other], script: [] }).game;
  return { table: game.tableView(state), view: game.seatView(state, 0), seat: 0, players: PLAYERS };
}

test("ending a turn warns of an unused planeswalker, but not of a standing ability", () => {
  const warningWith = (card) =>
    decide(situationWith({ battlefield: [card] }), {}).buttons.at(-1).outcome.warning;
  expect(warningWith({ name: "Garruk Wildspeaker", counters: { loyalty: 3 } })).toBe(
    "You have not used Garruk Wildspeaker this turn.",
  );
  expect(warningWith("Renegade Map")).toBeUndefined();
});

test("the one sensible target is chosen, and named", () => {
  const situation = situationWith(
    { hand: ["Rancor"], battlefield: ["Forest", "River Boa"] },
    { battlefield: ["Kavu Titan"] },
  );
  const { plan } = decide(situation, {}).tap(situation.view.hand[0].id);
  expect(decide(situation, plan).prompt).toBe("It targets River Boa.");
});
