import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { layoutFor } from "../src/dominion/bots/simulator.ts";
import { kingdom } from "../src/dominion/cards/kingdom.ts";
import { BOOK, bookOf } from "../src/dominion/play/bots/book.ts";
import { cardsFor, type Hunches, type Style, stylesFor } from "../src/dominion/play/bots/styles.ts";
import { settingOf } from "../src/dominion/play/cards/catalogue.ts";
import type { PlayOptions } from "../src/dominion/play/core/options.ts";
import { canBePlayed, KINGDOM_SIZE, ordinaryOptions, playSetup } from "../src/dominion/play/public.ts";
import { pileDraftLayout } from "../src/dominion/table/layout.ts";
import { at, groupBy, range, sumOf } from "../src/engine/arrays.ts";
import { drawAtRandom, oneOf, QuickChance } from "../src/engine/chance.ts";
import { runCommand, wholeFlag } from "./command.ts";
import { BATCH, Breeder } from "./dominion/breeder.ts";
import { dealCopies } from "./dominion/matches.ts";

const USAGE = `Usage: npm run -s breed-plans -- [--games N] [--seed S] [--afresh | --grid]

Improves the Dominion bots' book of plans by about N simulated games (5,000,000), and rewrites it.
With --afresh it starts from nothing. With --grid it plays only games after a grid draft, and changes only their rows.`;

const FILE = new URL("../src/dominion/play/bots/book.json", import.meta.url);
const PLAYABLE = kingdom.filter(canBePlayed);
const BASE = PLAYABLE.filter(({ set }) => set === "Base");
/** An engine or a rush is only played where it is good, so it gets further batches where it does this well. */
const PROMISING = 0.45;
const MOST_BATCHES = 5;
const REPORTS = 20;
/** How much of the usual doubt a book that is already bred leaves. */
const DOUBT_OF_BOOK = 0.6;

/** In coins: enough for the first games to be played to an end. */
const FIRST_GUESS: Hunches = {
  any: { moreIncome: 0.6, moreNeededIncome: 0.3 },
  useful: { always: -0.8, late: 0.4 },
  green: { always: -2, late: 2 },
  points: { always: 5, late: 2.4, early: -3 },
  grows: { always: 1, grownPoints: 3.5 },
  coins: { always: 2.6, late: -1.3 },
  cards: { always: 2, late: -1.1, overdraw: -1 },
  actions: { always: 1.4, late: -1 },
  buys: { shortOfBuys: 1 },
  terminal: { firstCopy: 0.5, load: -1.5, collisions: -1 },
  village: { always: -1, load: 1.5 },
  repeater: { actionCards: 1.5 },
  "only a trasher": { early: 2, trashers: -3, junk: 1, turns: -1 },
  text: { always: 1.5, late: -1, copies: -0.5 },
  Copper: { always: -1.5 },
  Gold: { always: 1 },
};

function gridOptions(chance: QuickChance): PlayOptions {
  const players = chance.below(10) === 0 ? 3 + chance.below(2) : 2;
  const { options } = playSetup(layoutFor(dealCopies(players, chance), "copies", 0));
  return { ...options, colonies: chance.below(8) === 0 };
}

/** Ordinary games, some with the base set alone or more than two players, and games after each kind of draft. */
function randomOptions(chance: QuickChance): PlayOptions {
  const kind = chance.below(20);
  if (kind === 0) return gridOptions(chance);
  const piles = drawAtRandom(kind % 5 === 1 ? BASE : PLAYABLE, 12, chance);
  const options =
    kind < 6
      ? playSetup(pileDraftLayout([piles.slice(0, 6), piles.slice(6)], 0, false)).options
      : ordinaryOptions(kind === 7 ? 3 + chance.below(2) : 2, piles.slice(0, KINGDOM_SIZE));
  return { ...options, colonies: chance.below(8) === 0 };
}

await runCommand(USAGE, () => {
  const { values } = parseArgs({
    options: {
      games: { type: "string", default: "5000000" },
      seed: { type: "string", default: "1" },
      afresh: { type: "boolean", default: false },
      grid: { type: "boolean", default: false },
    },
  });
  if (values.afresh && values.grid)
    throw new Error("--grid adds to a whole book, so it cannot start --afresh.");
  const games = wholeFlag("--games", values.games, 1, 1e10);
  const chance = new QuickChance(wholeFlag("--seed", values.seed, 0, 2 ** 32 - 1));
  const breeder = values.afresh
    ? new Breeder(bookOf(FIRST_GUESS), 1, games)
    : new Breeder(BOOK, DOUBT_OF_BOOK, games);
  let played = 0;
  for (let report = 1; report <= REPORTS; report++) {
    const results: { style: Style; mean: number }[] = [];
    while (played < (games * report) / REPORTS) {
      const options = values.grid ? gridOptions(chance) : randomOptions(chance);
      const setting = settingOf({ ...options, firstSeat: chance.below(options.seats.length) });
      // The only rivals are the book's own styles, and mostly its money.
      const styles = range(options.seats.length).map((seat) => {
        const allowed = stylesFor(cardsFor(setting, seat));
        if (seat > 0) return chance.below(4) === 0 ? oneOf(allowed, chance) : "money";
        return allowed.length > 1 && chance.below(5) > 0 ? oneOf(allowed.slice(1), chance) : "money";
      });
      const style = at(styles, 0);
      for (let batch = 0; batch < MOST_BATCHES; batch++) {
        const mean = breeder.play(setting, styles, chance);
        played += BATCH;
        if (batch === 0) results.push({ style, mean });
        if (style === "money" || mean < PROMISING) break;
      }
    }
    if (3 * report > REPORTS) breeder.note();
    const means = [...groupBy(results, ({ style }) => style)].map(
      ([style, all]) => `${style} ${(sumOf(all, ({ mean }) => mean) / all.length).toFixed(2)}`,
    );
    console.error(`${played} games, with mean results of ${means.sort().join(", ")}`);
  }
  writeFileSync(FILE, breeder.text);
});
