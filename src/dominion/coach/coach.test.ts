import { expect, it } from "vitest";
import { seededChance } from "../../engine/chance.ts";
import { loadFormat } from "../../load-format.ts";
import { kingdom, standardPool } from "../cards/kingdom.ts";
import { DEFAULT_POOL } from "../pool.ts";
import { pileDraftLayout } from "../table/layout.ts";
import { poolPlan } from "./pool-plan.ts";
import { whyTake } from "./reasons.ts";

const piles = (...names) => names.map((name) => kingdom.find((pile) => pile.name === name));
const planFor = (...names) =>
  poolPlan(pileDraftLayout([piles(...names), piles("Smithy", "Cultist")], 0, false), 0);

it.each(["rotisserie", "booster", "grid"])(
  "a hint in the %s is the expert's move, with a reason",
  async (id) => {
    const { game, bots, loadGameCoach } = await loadFormat(id);
    const options = { ...DEFAULT_POOL, firstSeat: 0, repeat: false };
    const state = game.setup({ players: 2, cards: standardPool, options }, seededChance(1));
    const [known, moves] = [game.knowledge(state, 0), game.legalMoves(state)];
    const { advice, reason } = (await loadGameCoach()).hint(known, seededChance(1), moves);
    expect(advice).toMatch(
      bots.expert.choose(known, moves, seededChance(1)).card ?? /^Take the \w+ (row|column)$/,
    );
    expect(reason).toMatch(/^[A-Z].{20,}\.$/);
  },
);

it("says what a card brings to a hand that lacks it", () => {
  expect(whyTake(piles("Witch")[0], 0, [piles("Cellar"), piles("Mountebank")])).toMatch(
    /^It fills the others’ decks with junk/,
  );
});

it("gives a playable pool a plan from games, with its cards before its Provinces", () => {
  const { sentence, order, isSimulated } = planFor("Witch", "Woodcutter", "Scout");
  const cards = order.map(({ cards: named }) => named).join();
  expect([sentence, isSimulated]).toEqual([
    expect.stringMatching(/^Play for money: junk their decks with Witch/),
    true,
  ]);
  expect(cards).toMatch(/Witch.*Provinces/);
  expect(cards).not.toMatch("Scout");
});

it("gives a pool that needs the box a guess, and says so", () => {
  const { sentence, order, isSimulated } = planFor("Cultist", "Woodcutter");
  expect([sentence, isSimulated]).toEqual([expect.stringContaining("Cultist"), false]);
  expect(order.map(({ cards }) => cards).join()).toMatch(/Silvers.*Cultists.*Provinces/);
});

it("guesses an engine for a village, draw and trashing that need the box", () => {
  expect(planFor("Wandering Minstrel", "Catacombs", "Junk Dealer").sentence).toMatch(
    /^Build an engine: thin the deck with Junk Dealer/,
  );
});
