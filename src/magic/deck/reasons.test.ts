import { expect, it } from "vitest";
import { requestFor } from "../../../tools/browser/staging.ts";
import { drawAtRandom, seededChance } from "../../engine/chance.ts";
import { loadFormat } from "../../load-format.ts";
import { starterCube } from "../starter/starter.ts";
import { suggestDecks } from "./suggest.ts";

const namedIn = (text, cards) => cards.filter(({ name }) => text.includes(name));

it("credits more colours only with cards that the two-colour deck lacks", () => {
  const claims = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].flatMap((seed) => {
    const builds = suggestDecks(drawAtRandom(starterCube, 55, seededChance(seed)));
    const plain = builds.find(({ shape }) => shape === "two")?.deck.cards;
    if (!plain) return [];
    return builds.filter(({ why }) => /^Adds|make room/.test(why)).map(({ why }) => namedIn(why, plain));
  });
  expect(claims.length).toBeGreaterThan(7);
  expect(claims.flat()).toEqual([]);
});

it.each(["winston", "winchester", "magic-grid"])("%s hints agree with the builder", async (id) => {
  const { game, bots, coach } = await loadFormat(id);
  const chance = seededChance(3);
  const state = game.setup({ players: 2, options: requestFor(id, []).options, cards: starterCube }, chance);
  let claims = 0;
  for (let seat = game.toAct(state); seat !== null; seat = game.toAct(state)) {
    const asked = [game.knowledge(state, seat), game.legalMoves(state), chance];
    const pool = coach.poolsOf(state)[seat];
    const { move, reason = "" } =
      pool.length >= 20 ? coach.advise(...asked) : { move: bots.casual.choose(...asked) };
    const offered = coach.expose(state, move).find(({ inHand }) => inHand).cards;
    const named = namedIn(reason, offered);
    expect(reason).not.toMatch(/but.*but/);
    if (/deck/.test(reason) && named.length > 0) {
      const [{ deck }] = suggestDecks([...pool, ...offered]);
      for (const card of named)
        expect(deck.cards.includes(card), reason).toBe(!/misses|Nothing/.test(reason));
      claims++;
    }
    game.apply(state, move, chance);
  }
  expect(claims).toBeGreaterThan(3);
});
