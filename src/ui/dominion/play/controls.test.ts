import { expect, test } from "vitest";
import { kingdom } from "../../../dominion/cards/kingdom.ts";
import { format } from "../../../dominion/play/format.ts";
import { canBePlayed, ordinaryOptions } from "../../../dominion/play/public.ts";
import { range } from "../../../engine/arrays.ts";
import { oneOf, seededChance } from "../../../engine/chance.ts";
import { controlsOf } from "./answers.ts";
import { gistOf } from "./gist.ts";
import gists from "./gists.json" with { type: "json" };
import { recapsOf } from "./story.ts";

const { game } = format;
const PLAYABLE = kingdom.filter(canBePlayed);

/** A table whose controls are those of whoever must act. */
function sitDown(cards, players, seed) {
  const chance = seededChance(seed);
  const state = game.setup({ players, cards, options: ordinaryOptions(players, cards) }, chance);
  return {
    chance,
    isOver: () => game.toAct(state) === null,
    look(picks = []) {
      const seat = game.toAct(state);
      const [table, view] = [game.tableView(state), game.seatView(state, seat)];
      return {
        seat,
        table,
        view,
        ...controlsOf(table, { seat, view, moves: game.legalMoves(state) }, picks),
      };
    },
    isLegal: (move) => game.check(state, move).ok,
    play: (move) => game.apply(state, move, chance),
  };
}

test("with every card, each control is a legal move on a card in view, and there is always one to tap", () => {
  const faults = [];
  for (const seed of range(Math.ceil(PLAYABLE.length / 10))) {
    const cards = [...PLAYABLE, ...PLAYABLE].slice(seed * 10, seed * 10 + 10);
    const seats = sitDown(cards, 2 + (seed % 3), seed);
    let picks = [];
    for (let taps = 0; taps < 250 && !seats.isOver(); taps++) {
      const { seat, table, view, hand, piles, tray, options, buttons } = seats.look(picks);
      const pieces = [...hand.values(), ...piles.values(), ...tray.flatMap(({ control }) => control ?? [])];
      const all = [...pieces, ...options, ...buttons].filter(({ outcome }) => outcome);
      const isSound =
        all.length > 0 &&
        all.every(({ outcome }) => outcome.picks || seats.isLegal(outcome.move)) &&
        [...hand.keys()].every((name) => view.hand.includes(name)) &&
        recapsOf(table, seat)
          .flat()
          .every(({ text }) => text !== "");
      if (!isSound) faults.push({ seed, decision: view.decision, picks });
      const lit = pieces.filter(({ look }) => look === "open");
      const { outcome } = oneOf(lit.length > 0 && !view.decision ? lit : all, seats.chance);
      picks = outcome.picks ?? [];
      if (outcome.move) seats.play(outcome.move);
    }
  }
  expect(faults).toEqual([]);
});

test("a Laboratory deck takes a tap for each Action and a tap for each turn, and is warned only before it loses", () => {
  const cards = PLAYABLE.filter(({ name }) => name === "Laboratory");
  let warned = 0;
  for (const seed of range(10)) {
    const seats = sitDown(cards, 2, seed);
    let [taps, last] = [0, null];
    while (!seats.isOver()) {
      const { seat, table, hand, piles, buttons } = seats.look();
      const wanted = ["Province", "Laboratory", "Gold", "Silver"].map((name) => piles.get(name));
      const { outcome } = [hand.get("Laboratory"), ...wanted, buttons[0]].find(Boolean);
      const isLastProvince =
        outcome.move.card === "Province" &&
        table.shared.some(({ name, left }) => name === "Province" && left === 1);
      const [own, other] = [seat, 1 - seat].map((place) => table.seats[place]);
      const lead = own.points + 6 - other.points;
      const loses = isLastProvince && (lead < 0 || (lead === 0 && own.turns > other.turns));
      expect(outcome.warning || null).toBe(loses ? "This ends the game, and you are behind." : null);
      if (loses) warned++;
      seats.play(outcome.move);
      [taps, last] = [taps + 1, table];
    }
    const plays = last.log
      .flatMap(({ events }) => events)
      .flatMap(({ kind, cards }) => (kind === "play" ? cards : []));
    const laboratories = plays.filter((name) => name === "Laboratory").length;
    expect(laboratories).toBeGreaterThan(10);
    expect(taps).toBe(laboratories + last.log.length);
  }
  expect(warned).toBeGreaterThan(0);
});

test("a purchase under Embargo asks first, and says what it costs", () => {
  const seats = sitDown(
    PLAYABLE.filter(({ name }) => name === "Embargo"),
    2,
    1,
  );
  for (;;) {
    const { table, view, hand, piles, buttons } = seats.look();
    const isEmbargoed = table.shared.some(({ name, tokens }) => name === "Silver" && tokens.length > 0);
    if (isEmbargoed && piles.has("Silver") && !view.decision) {
      expect(piles.get("Silver").outcome.warning).toContain("Embargo will give you 1 Curse.");
      expect(piles.get("Estate").outcome.warning).not.toContain("Curse");
      return;
    }
    const control = view.decision ? piles.get("Silver") : (hand.get("Embargo") ?? piles.get("Embargo"));
    seats.play((control ?? buttons[0]).outcome.move);
  }
});

test("every playable card has a gist that suits a small face, and no other card has one", () => {
  expect(PLAYABLE.filter((pile) => gistOf(pile).length > 42).map(({ name }) => name)).toEqual([]);
  expect(Object.keys(gists).filter((name) => !PLAYABLE.some((pile) => pile.name === name))).toEqual([]);
});
