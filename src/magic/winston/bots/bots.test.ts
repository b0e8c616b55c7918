import { describe, expect, it } from "vitest";
import { range, sumOf } from "../../../engine/arrays.ts";
import { QuickChance, seededChance } from "../../../engine/chance.ts";
import { packTraits } from "../../cards/traits.ts";
import { suggestDecks } from "../../deck/suggest.ts";
import { starterCube } from "../../starter/starter.ts";
import { probe } from "../probe.ts";
import { DEFAULT_OPTIONS } from "../public.ts";
import { apply, clone, knowledge, legalMoves, setup, toAct } from "../rules.ts";
import { bots } from "./bots.ts";
import { advise, NOTABLE_MARGIN } from "./coach.ts";
import { Determinizer, emptyDeterminization, informationSetOf } from "./determinize.ts";
import { SampledPool } from "./evaluation.ts";
import { Rollout } from "./search.ts";

const BOTH = [{ kind: "take" }, { kind: "pass" }];
const card = (colour, rating = 2.8) => ({
  name: `${colour} ${rating}`,
  type: "Creature",
  cost: `{1}{${colour}}`,
  manaValue: 2,
  colours: [colour],
  rating,
});
const many = (amount, colour, rating) => Array(amount).fill(card(colour, rating));

/** Seat 0 faces a pile. It has seen the cards given, and the opponent has taken theirs as one pile. */
function position({
  piles,
  sizes = piles.map((pile) => Math.max(1, pile.length)),
  pool = [],
  theirs = [],
  stack = 20,
  facing = 0,
}) {
  const list = [...starterCube];
  const listed = (cards) => cards.map((each) => ({ ...each, id: list.push(each) - 1 }));
  const memory = { piles: piles.map(listed), pools: [pool, theirs].map(listed) };
  const events = (amount, seat, kind, pile, from = 1) =>
    range(amount).map((place) => ({ seat, kind, pile, size: from + place, grew: true, drew: false }));
  const history = [
    ...[pool, theirs].flatMap((cards, seat) =>
      cards.length === 0
        ? []
        : [
            ...events(cards.length - 1, 0, "pass", 0),
            ...(seat ? [{ ...events(1, 0, "pass", 0, cards.length)[0], grew: false }] : []),
            ...events(1, seat, "take", 0, cards.length),
          ],
    ),
    ...sizes.flatMap((size, pile) => events(size - 1, 0, "pass", pile)),
  ];
  const dealt = [stack, pool.length, theirs.length, ...sizes].reduce((a, b) => a + b);
  const table = { dealt, stack, pileSizes: sizes, poolSizes: [pool.length, theirs.length], facing, history };
  return { seat: 0, table, memory, list: list.map(packTraits) };
}

const decide = (bot, scene, seed = 1) => bots[bot].choose(position(scene), BOTH, seededChance(seed)).kind;

/** Yields the state before each move. `mover` chooses the moves. */
function* draft({ players = 2, cards = starterCube, seed = 1, ...options }, mover = () => bots.casual) {
  const chance = seededChance(seed);
  const state = setup({ players, cards, options: { ...DEFAULT_OPTIONS, firstSeat: 0, ...options } }, chance);
  for (let seat = 0; seat !== null; seat = toAct(state)) {
    yield state;
    apply(state, mover(seat).choose(knowledge(state, seat), legalMoves(state), chance));
  }
}

function stateWhen(reached, states) {
  for (const state of states) if (reached(state)) return state;
}

const settled = [...many(11, "W"), ...many(10, "U"), ...many(3, "B", 2), ...many(1, "G", 2)];

describe.each(["casual", "strong", "expert"])("%s", (bot) => {
  it("takes a strong card and passes a weak one", () => {
    const scene = (rating) => ({ pool: settled, theirs: settled, piles: [[card("W", rating)], [], []] });
    expect([decide(bot, scene(4.8)), decide(bot, scene(1))]).toEqual(["take", "pass"]);
  });

  it("keeps to its colours once it has some", () => {
    const scene = (colour) => ({ pool: settled, theirs: settled, piles: [[card(colour, 3.8)], [], []] });
    expect([decide(bot, scene("W")), decide(bot, scene("R"))]).toEqual(["take", "pass"]);
  });

  it("passes a fair card for a big pile further on", () => {
    expect(decide(bot, { stack: 80, sizes: [1, 5, 1], piles: [[card("R", 3)], [], []] })).toBe("pass");
  });

  it("counts cards when it knows only their names", () => {
    const cards = range(90).map((id) => ({ name: `Card ${id}` }));
    const last = [...draft({ cards }, (seat) => (seat === 0 ? bots[bot] : bots.random))].at(-1);
    expect(last.pools[0].length).toBeGreaterThan(45);
  });
});

it("only the searching levels remember that a big pile is weak", () => {
  const piles = [[card("W", 3.8)], many(3, "G", 0.5), []];
  const scene = { pool: settled, theirs: settled, sizes: [1, 4, 1], piles };
  expect(["casual", "strong", "expert"].map((bot) => decide(bot, scene))).toEqual(["pass", "take", "take"]);
});

describe("the expert", () => {
  const theirs = [...many(12, "R", 2.4), ...many(12, "G", 2.4)];
  const pool = [...many(12, "W", 2.6), ...many(12, "U", 2.6)];
  const hate = { pool, theirs, stack: 0, piles: [[card("R", 5)], [card("W", 3.2)]] };

  it("gives up a small gain to deny a bomb, which strong does not", () => {
    expect([decide("expert", hate), decide("strong", hate)]).toEqual(["take", "pass"]);
    const { reason, margin } = advise(position(hate), BOTH, seededChance(1));
    expect(reason).toMatch(/R 5 .*from your opponent\.$/);
    const [{ deck }] = suggestDecks([...pool, ...hate.piles[0]]);
    expect(reason.includes("makes your best deck")).toBe(deck.cards.includes(hate.piles[0][0]));
    expect(margin).toBeGreaterThan(NOTABLE_MARGIN);
  });

  it.each(["R", "U"])("sees that an opponent who takes every %s card likes that colour", (liked) => {
    const cards = [..."WUBRG"].flatMap((colour) => many(30, colour));
    const fan = {
      choose: ({ table, memory }, moves) =>
        memory.piles[table.facing]?.some(({ colours }) => colours[0] === liked) ? moves[0] : moves.at(-1),
    };
    const state = stateWhen(
      ({ stack }) => stack.length < 10,
      draft({ cards }, (seat) => (seat ? fan : bots.size)),
    );
    const known = knowledge(state, 0);
    const { opponents, cardIndex } = informationSetOf(known, true, new QuickChance(1));
    const value = (colour) =>
      opponents[1].preferences[
        cardIndex.indicesOf(known.memory.pools[0].filter(({ colours }) => colours[0] === colour))[0]
      ];
    expect([..."WUBRG"].sort((a, b) => value(b) - value(a))[0]).toBe(liked);
  });

  it("drafts from a list of 5,400 cards, which stays small to send", () => {
    const [state] = draft({ cards: range(15).flatMap(() => starterCube) });
    const known = knowledge(state, 0);
    expect(known.list.join("").length).toBeLessThan(6 * 5400);
    expect(BOTH).toContainEqual(bots.expert.choose(known, BOTH, seededChance(1)));
  });
});

describe.each([
  { players: 2, piles: 3, cardsPerPlayer: 20 },
  { players: 3, piles: 5, cardsPerPlayer: 8, cards: starterCube.slice(100, 124) },
  { players: 4, piles: 2, cardsPerPlayer: 10 },
])("with $players seats and $piles piles", (options) => {
  it("a rollout hands out each card once, and a finished pool keeps the cards that were seen", () => {
    for (const state of draft(options)) {
      if (legalMoves(state).length < 2) continue;
      const known = knowledge(state, state.seat);
      const rng = new QuickChance(1);
      const info = informationSetOf(known, true, rng);
      const world = emptyDeterminization(known, info);
      const determinizer = new Determinizer(world, info, rng);
      const pools = state.pools.map(() => new SampledPool(info.cardIndex));
      determinizer.finishPools(pools);
      const finished = pools.map(({ cards, size }) => [...cards.subarray(0, size)]);
      expect(new Set(finished.flat()).size).toBe(finished.flat().length);
      known.memory.pools.forEach((cards, seat) => {
        expect(finished[seat]).toEqual(expect.arrayContaining([...info.cardIndex.indicesOf(cards)]));
      });

      determinizer.resample();
      const piles = [...world.sizes].flatMap((size, pile) => [
        ...world.piles.subarray(pile * world.capacity, pile * world.capacity + size),
      ]);
      const inPlay = [...piles, ...world.stack.subarray(0, world.stackSize)];
      expect(inPlay).toEqual(
        expect.arrayContaining([...info.cardIndex.indicesOf(known.memory.piles.flat())]),
      );
      const worths = Float32Array.from(range(info.cardIndex.size), (card) => 1 + card ** 2);
      const rollout = new Rollout(
        world,
        state.seat,
        pools.map(() => worths),
      );
      for (const move of ["take", "pass"]) {
        rollout.play(state.facing, move);
        expect(sumOf([...rollout.scores], Number)).toBe(sumOf(inPlay, (card) => worths[card]));
      }
    }
  });

  it("the coach gives the expert's move, whatever the unseen cards are, and names none of them", () => {
    for (const state of draft(options)) {
      const { seat } = state;
      const adviceOn = (from) => advise(knowledge(from, seat), legalMoves(from), seededChance(2));
      const advice = adviceOn(state);
      const other = clone(state);
      probe.disguise(other, seat, seededChance(3));
      expect(adviceOn(other)).toEqual(advice);
      expect(advice.move).toEqual(
        bots.expert.choose(knowledge(state, seat), legalMoves(state), seededChance(2)),
      );
      expect(advice.margin).toBeGreaterThanOrEqual(0);
      const rest = [...state.seen[seat]].reduce(
        (text, id) => text.replaceAll(state.cards[id].name, ""),
        advice.reason,
      );
      expect(state.cards.filter(({ name }) => rest.includes(name))).toEqual([]);
    }
  });
});

describe("the baselines", () => {
  const plain = (sizes, facing = 0) => ({ sizes, facing, piles: sizes.map(() => []) });

  it("dice takes a pile of three on three rolls of ten", () => {
    const moves = range(10).map((roll) =>
      bots.dice.choose(position(plain([3, 1, 1])), BOTH, { below: () => roll }),
    );
    expect(moves.filter(({ kind }) => kind === "take")).toHaveLength(3);
  });

  it.each([
    [[1, 2, 3], "take"],
    [[1, 3, 1], "pass"],
    [[1, 1, 4], "pass"],
  ])("size answers piles of %j with %s", (sizes, move) => {
    expect(decide("size", plain(sizes))).toBe(move);
  });

  // With few cards in view, a next pile of two is worth 2 × 1.5 − 0.75, and the blind draw 1.5 − 0.75.
  it.each([
    [3.3, 0, "take"],
    [3.2, 0, "pass"],
    [1.8, 2, "take"],
    [1.7, 2, "pass"],
  ])("surplus answers a card rated %d in pile %i with %s", (rating, facing, move) => {
    const piles = range(3).map((pile) => (pile === facing ? [card("R", rating)] : []));
    expect(decide("surplus", { sizes: [1, 2, 1], facing, piles })).toBe(move);
  });

  it("surplus favours its two commonest colours late in the draft", () => {
    const scene = (colour) => ({
      pool: settled,
      theirs: settled,
      stack: 2,
      piles: [[card(colour, 2.5)], [], []],
    });
    expect([decide("surplus", scene("U")), decide("surplus", scene("B"))]).toEqual(["take", "pass"]);
  });
});

it("passes a good gold card that neither seat is likely to cast, and says why", () => {
  const gold = { ...card("R", 3.6), name: "Gold", cost: "{R}{G}", colours: ["R", "G"] };
  const pool = [...many(8, "W"), ...many(8, "U")];
  const { reason } = advise(position({ pool, theirs: pool, piles: [[gold], [], []] }), BOTH, seededChance(1));
  expect(reason).toMatch(/Gold is good, but you are unlikely to end in colours that cast it/);
});

it("passes a combo piece whatever its rating, and says why", () => {
  const doomsday = { ...card("B", 4.5), name: "Doomsday", themes: ["combo"] };
  expect(advise(position({ piles: [[doomsday], [], []] }), BOTH, seededChance(1))).toMatchObject({
    move: { kind: "pass" },
    reason: expect.stringContaining("Doomsday needs other cards around it"),
  });
});
