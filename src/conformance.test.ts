import fc from "fast-check";
import * as v from "valibot";
import { afterAll, describe, expect, it } from "vitest";
import { oneOf, seededChance } from "./engine/chance.ts";
import { advance, deal, replay } from "./engine/replay.ts";
import { FORMATS } from "./formats.ts";
import { loadFormat } from "./load-format.ts";

const MOST_MOVES = 5000;
const sorted = (cards) => cards.toSorted((a, b) => a - b);
/** Evenly spaced, so that a game of a thousand moves costs no more than a draft. */
const sampleOf = (states) => states.filter((_, index) => index % Math.ceil(states.length / 200) === 0);
const throughJson = (value) => JSON.parse(JSON.stringify(value));

for (const { id, game: family, folder } of FORMATS) {
  const { probe } = await import(`./${family}/${folder}/probe.ts`);
  const format = await loadFormat(id);
  const { game } = format;

  describe.each(format.playerCounts)(`${id} for %i`, (players) => {
    function playOut(seed) {
      const chance = seededChance(seed);
      const dealt = deal(game, probe.setup(players, chance), chance);
      const states = [dealt.state];
      const steps = [];
      while (game.toAct(states.at(-1)) !== null && steps.length < MOST_MOVES) {
        const state = states.at(-1);
        const known = game.knowledge(state, game.toAct(state));
        const move = format.bots.random.choose(known, game.legalMoves(state), chance);
        const next = advance(game, state, move, chance).value;
        states.push(next.state);
        steps.push(next.step);
      }
      return { deal: dealt.deal, states, steps };
    }

    // The tests draw the same seeds, so each game is played once. None of them changes a state.
    const played = new Map();
    afterAll(() => played.clear());
    function gameOf(seed) {
      if (!played.has(seed)) played.set(seed, playOut(seed));
      return { ...played.get(seed), chance: seededChance(seed + 1) };
    }

    const forRandomGames = (numRuns, check) =>
      fc.assert(
        fc.property(fc.integer(), (seed) => void check(gameOf(seed))),
        { seed: players, numRuns },
      );

    it("accepts its own set-ups", () => {
      forRandomGames(3, ({ deal: { setup } }) => {
        expect(format.refuse(setup)).toBeNull();
        expect(v.parse(format.schemas.options, setup.options)).toEqual(setup.options);
        expect(v.parse(v.array(format.schemas.card), setup.cards)).toEqual(setup.cards);
      });
    });

    it("ends, with progress that runs from 0 to 1", () => {
      forRandomGames(25, ({ states }) => {
        expect(game.toAct(states.at(-1))).toBeNull();
        expect(game.legalMoves(states.at(-1))).toEqual([]);
        const progress = states.map((state) => format.progress(game.tableView(state)));
        expect(progress).toEqual(sorted(progress));
        expect([progress[0], progress.at(-1)]).toEqual([0, 1]);
      });
    });

    it("conserves cards", () => {
      forRandomGames(15, ({ states }) => {
        const dealt = sorted(probe.census(states[0])).join();
        for (const state of states) expect(sorted(probe.census(state)).join()).toBe(dealt);
      });
    });

    it("rejects what its probe says that the rules forbid, with a reason, and changes nothing", () => {
      forRandomGames(10, ({ states, steps }) => {
        for (const state of sampleOf(states.slice(0, -1))) {
          const before = game.clone(state);
          const [legal] = game.legalMoves(state);
          const junk = [null, "take", [], {}, { kind: "cheat" }, { ...legal, extra: 1 }];
          const mistyped = Object.keys(legal).map((detail) => ({ ...legal, [detail]: [[legal[detail]]] }));
          const forbidden = probe.illegalMoves(
            game.tableView(state),
            game.seatView(state, game.toAct(state)),
          );
          expect(forbidden).not.toEqual([]);
          const accepted = [...junk, ...mistyped, ...forbidden].filter(
            (move) => !game.check(state, move).error?.message,
          );
          expect(accepted).toEqual([]);
          expect(probe.census(state).join()).toBe(probe.census(before).join());
        }
        expect(steps.filter(({ move }) => game.check(states.at(-1), move).ok)).toEqual([]);
      });
    });

    it("accepts each move that it lists, and conserves cards after any other that it accepts", () => {
      forRandomGames(2, ({ states, steps, chance }) => {
        const dealt = sorted(probe.census(states[0])).join();
        for (const state of sampleOf(states)) {
          expect(game.legalMoves(state).filter((move) => !game.check(state, move).ok)).toEqual([]);
          const { value } = advance(game, state, oneOf(steps, chance).move, chance);
          if (value) expect(sorted(probe.census(value.state)).join()).toBe(dealt);
        }
      });
    });

    it("replays a stored log to the same state, at any point", () => {
      forRandomGames(10, ({ deal: dealt, states, steps, chance }) => {
        for (const length of [0, chance.below(steps.length), steps.length]) {
          expect(replay(format, throughJson(dealt), throughJson(steps.slice(0, length)))).toEqual(
            states[length],
          );
        }
      });
    });

    it("shows the same views and bot moves when the cards a seat cannot know are changed", () => {
      let [changed, decisions, games] = [0, 0, 0];
      forRandomGames(3, ({ states, chance }) => {
        games++;
        for (const state of sampleOf(states)) {
          const seat = chance.below(2) === 0 ? game.toAct(state) : chance.below(players);
          const other = game.clone(state);
          probe.disguise(other, seat, chance);
          if (probe.census(other).join() !== probe.census(state).join()) changed++;
          expect(game.tableView(other)).toEqual(game.tableView(state));
          if (seat === null) continue;
          expect(game.seatView(other, seat)).toEqual(game.seatView(state, seat));
          expect(game.knowledge(other, seat)).toEqual(game.knowledge(state, seat));
          if (seat !== game.toAct(state)) continue;
          expect(game.legalMoves(other)).toEqual(game.legalMoves(state));
          // A bot is given only the knowledge, which has just been compared, so a slow one sits out most positions.
          const isSlowTurn = games === 1 && seat === 0 && decisions++ % 2 === 0;
          for (const [name, bot] of Object.entries(format.bots)) {
            if (probe.slowBots?.includes(name) && !isSlowTurn) continue;
            const choose = (from) =>
              bot.choose(game.knowledge(from, seat), game.legalMoves(from), seededChance(1));
            const move = choose(state);
            expect(choose(other)).toEqual(move);
            expect(game.check(state, move).ok).toBe(true);
          }
        }
      });
      if (format.hasSecrets) expect(changed).toBeGreaterThan(0);
    });

    it("calls a move free to undo only if it showed its maker nothing new", () => {
      forRandomGames(3, ({ states, steps, chance }) => {
        steps.forEach(({ seat, move }, index) => {
          const [before, after] = states.slice(index);
          if (format.reveals(before, after)) return;
          const other = game.clone(before);
          probe.disguise(other, seat, chance);
          game.apply(other, move, chance);
          expect([game.tableView(other), game.seatView(other, seat)]).toEqual([
            game.tableView(after),
            game.seatView(after, seat),
          ]);
        });
      });
    });

    it("shows the table no private card", () => {
      forRandomGames(3, ({ states, chance }) => {
        for (const state of sampleOf(states)) {
          const other = game.clone(state);
          probe.disguise(other, null, chance);
          expect(game.tableView(other)).toEqual(game.tableView(state));
        }
      });
    });
  });
}
