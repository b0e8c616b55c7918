import { parseArgs } from "node:util";
import { at, sumOf } from "../src/engine/arrays.ts";
import { count } from "../src/engine/words.ts";
import type { Card, Colour } from "../src/magic/cards/card.ts";
import { coloursOf, isCastableWith } from "../src/magic/cards/mana.ts";
import { ratingOf } from "../src/magic/cards/rating.ts";
import { PAIRS, SHAPES } from "../src/magic/deck/colours.ts";
import { spellsOf } from "../src/magic/deck/deck.ts";
import { USUAL_SPELLS } from "../src/magic/deck/judge.ts";
import { type Build, suggestDecks } from "../src/magic/deck/suggest.ts";
import { format } from "../src/magic/winston/format.ts";
import { magicSpec } from "./arena/drafts.ts";
import { draftRunner, playGames } from "./arena/play.ts";
import { runCommand, wholeFlag } from "./command.ts";

const PLAYABLE_RATING = 2;

const USAGE = `Usage: npx tsx tools/pools.ts [--cards FILE] [--games N]

Lets two strong bots draft Winston, and reports how deep their pools are and what decks they make.
A playable is a spell rated ${PLAYABLE_RATING} or more.

  --cards FILE   Magic cards in Scryfall's field names, one a line (the starter cube)
  --games N      how many drafts (500)`;

interface Drafted {
  readonly pool: readonly Card[];
  readonly build: Build;
  readonly milliseconds: number;
}

function isDeepIn(pool: readonly Card[], colours: readonly Colour[]): boolean {
  const playables = spellsOf(pool).filter(
    (card) => ratingOf(card) >= PLAYABLE_RATING && isCastableWith(card, colours),
  );
  return playables.length >= USUAL_SPELLS;
}

function printShare<T>(label: string, items: readonly T[], holds: (item: T) => boolean): void {
  console.log(`${((100 * items.filter(holds).length) / items.length).toFixed(1).padStart(5)}%  ${label}`);
}

await runCommand(USAGE, async () => {
  const { values } = parseArgs({
    options: { cards: { type: "string" }, games: { type: "string", default: "500" } },
  });
  const games = wholeFlag("--games", values.games, 1, 100_000);
  const spec = magicSpec(values.cards);
  const drafted: Drafted[] = [];
  const outcome: typeof spec.outcome = (_table, { pool }) => {
    const started = performance.now();
    const build = at(suggestDecks(pool), 0);
    drafted.push({ pool, build, milliseconds: performance.now() - started });
    return { score: build.score, cards: [] };
  };
  const drafts = Array.from(
    playGames(draftRunner(format, { ...spec, outcome }), ["strong", "strong"], games, 1),
    () => drafted.slice(-2),
  );

  console.log(`Of ${count(games, "draft")}, both players have ${USUAL_SPELLS} playables`);
  printShare("in some two colours", drafts, (both) =>
    both.every(({ pool }) => PAIRS.some((pair) => isDeepIn(pool, coloursOf(pair)))),
  );
  printShare("in the colours of their best deck", drafts, (both) =>
    both.every(({ pool, build }) => isDeepIn(pool, [...build.main, ...build.splash])),
  );
  console.log("The shape of a pool's best deck");
  for (const shape of SHAPES) printShare(shape, drafted, ({ build }) => build.shape === shape);
  const mean = sumOf(drafted, ({ milliseconds }) => milliseconds) / drafted.length;
  console.log(`Suggesting decks takes ${mean.toFixed(1)} ms a pool`);
});
