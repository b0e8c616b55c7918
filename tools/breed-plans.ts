import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { kingdom } from "../src/dominion/cards/kingdom.ts";
import { BOOK, geneFor } from "../src/dominion/play/bots/book.ts";
import type { Gene } from "../src/dominion/play/bots/gene.ts";
import { isVillage } from "../src/dominion/play/bots/outlook.ts";
import { PlanPolicy } from "../src/dominion/play/bots/plan.ts";
import { SOFTNESS } from "../src/dominion/play/bots/planner.ts";
import { resultOf } from "../src/dominion/play/bots/race.ts";
import { type GeneSource, PlanSearch } from "../src/dominion/play/bots/search.ts";
import { cardsFor, STYLES, type Style, stylesFor, TERM_VALUES } from "../src/dominion/play/bots/styles.ts";
import { settingOf } from "../src/dominion/play/cards/catalogue.ts";
import type { Card } from "../src/dominion/play/core/card.ts";
import { newGame } from "../src/dominion/play/core/setup.ts";
import { playOut } from "../src/dominion/play/core/simulate.ts";
import type { Setting } from "../src/dominion/play/core/state.ts";
import { canBePlayed, KINGDOM_SIZE, ordinaryOptions, playSetup } from "../src/dominion/play/public.ts";
import { pileDraftLayout } from "../src/dominion/table/layout.ts";
import { drawAtRandom, QuickChance } from "../src/engine/chance.ts";
import { runCommand, wholeFlag } from "./command.ts";

const USAGE = `Usage: npm run -s breed-plans -- [--games N] [--seed S] [--afresh]

Improves the Dominion bots' book of plans by about N simulated games (5,000,000), and rewrites it.
With --afresh it starts from nothing.`;

const FILE = new URL("../src/dominion/play/bots/book.json", import.meta.url);
const PLAYABLE = kingdom.filter(canBePlayed);
const GAMES_IN_KINGDOM = 24;
/** How often a gene tries a value other than its best. */
const RATE = 0.22;
/** How often the genes take their best values. */
const ROUNDS = 20;

/** Half are ordinary games and half drafted ones, and one in six has Colonies. */
function randomSetting(chance: QuickChance): Setting {
  const piles = drawAtRandom(PLAYABLE, 12, chance);
  const options =
    chance.below(2) === 0
      ? ordinaryOptions(2, piles.slice(0, KINGDOM_SIZE))
      : playSetup(pileDraftLayout([piles.slice(0, 6), piles.slice(6)], 0, false)).options;
  return settingOf({ ...options, firstSeat: chance.below(2), colonies: chance.below(6) === 0 });
}

/** What makes a style what it is stays as guessed, or every style would end as the one that is best on average. */
function isFixed(style: Style, key: string, guess: number): boolean {
  if (style === "engine")
    return key in TERM_VALUES || key.startsWith("Silver") || key.endsWith("copies as a part");
  return style === "rush" && key.endsWith(" from") && guess > 8;
}

/** An engine is bred only where it has a village, draw and trashing, as it is only played where it is good. */
function suits(style: Style, cards: readonly Card[]): boolean {
  const hasParts = [
    isVillage,
    ({ advice }: Card) => advice.typical.cards >= 2,
    ({ advice }: Card) => advice.trashes,
  ];
  return style === "engine"
    ? hasParts.every((isPart) => cards.some(isPart))
    : stylesFor(cards).includes(style);
}

/** The genes of one style, shared by all kingdoms. */
class Chapter {
  readonly style: Style;
  readonly genes = new Map<string, Gene>();
  private readonly isAfresh: boolean;

  constructor(style: Style, isAfresh: boolean) {
    this.style = style;
    this.isAfresh = isAfresh;
  }

  readonly source: GeneSource = (key, values, guess) => {
    if (values.length === 1 || isFixed(this.style, key, guess)) return geneFor(values, guess, undefined);
    const gene =
      this.genes.get(key) ?? geneFor(values, guess, this.isAfresh ? undefined : BOOK[this.style][key]);
    this.genes.set(key, gene);
    return gene;
  };

  get text(): string {
    const kept = this.isAfresh ? {} : BOOK[this.style];
    const bred = [...this.genes].map(([key, { beliefs }]) => [
      key,
      beliefs.map((belief) => Math.floor(1000 * belief)),
    ]);
    const lines = Object.entries({ ...kept, ...Object.fromEntries(bred) }).map((entry) =>
      entry.map((part) => JSON.stringify(part)).join(":"),
    );
    return `"${this.style}":{\n${lines.sort().join(",\n")}\n}`;
  }
}

await runCommand(USAGE, () => {
  const { values } = parseArgs({
    options: {
      games: { type: "string", default: "5000000" },
      seed: { type: "string", default: "1" },
      afresh: { type: "boolean", default: false },
    },
  });
  const games = wholeFlag("--games", values.games, 1, 1e10);
  const chance = new QuickChance(wholeFlag("--seed", values.seed, 0, 2 ** 32 - 1));
  const chapters = STYLES.map((style) => new Chapter(style, values.afresh));
  let played = 0;
  for (let round = 1; round <= ROUNDS; round++) {
    const results = new Map<Style, number[]>(STYLES.map((style) => [style, []]));
    while (played < (games * round) / ROUNDS) {
      const setting = randomSetting(chance);
      // The only rival is the book's own money.
      const rival = new PlanPolicy(PlanSearch.start(setting, 1, "money", chapters[0]?.source).plan, setting);
      for (const { style, source } of chapters) {
        if (!suits(style, cardsFor(setting, 0))) continue;
        const mean = PlanSearch.start(setting, 0, style, source).tryOut(
          (plan) =>
            resultOf(playOut(newGame(setting, chance), [new PlanPolicy(plan, setting), rival]), 0, SOFTNESS),
          GAMES_IN_KINGDOM,
          RATE,
          chance,
        );
        results.get(style)?.push(mean);
        played += GAMES_IN_KINGDOM;
      }
    }
    for (const { genes } of chapters) for (const gene of genes.values()) gene.settle();
    const means = [...results].map(
      ([style, all]) => `${style} ${(all.reduce((a, b) => a + b, 0) / all.length).toFixed(2)}`,
    );
    console.error(`${played} games, with mean results of ${means.join(", ")}`);
  }
  writeFileSync(FILE, `{${chapters.map(({ text }) => text).join(",\n")}}\n`);
});
