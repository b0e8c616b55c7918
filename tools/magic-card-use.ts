import { parseArgs } from "node:util";
import { range } from "../src/engine/arrays.ts";
import { QuickChance } from "../src/engine/chance.ts";
import { CUBE_CARDS } from "../src/magic/play/cards/catalogue.ts";
import { apply } from "../src/magic/play/core/moves.ts";
import { newGame, run, toAct } from "../src/magic/play/core/run.ts";
import { objectAt, objectsAt, playerAt } from "../src/magic/play/core/state.ts";
import { format } from "../src/magic/play/format.ts";
import { knowledge } from "../src/magic/play/knowledge.ts";
import { randomDeck } from "../src/magic/play/probe.ts";
import { botNamed } from "./arena/play.ts";
import { runCommand, wholeFlag } from "./command.ts";

const USAGE = `Usage: npx tsx tools/magic-card-use.ts [--bot NAME] [--games N] [--seed S]

Plays N games (1,000) of Magic between two of a bot (casual) with random decks, from seed S (1000).
Lists the cards that were used least often once drawn, and the abilities used least once in play.`;

const LISTED = 20;

class Tally {
  private readonly counts = new Map<string, { had: number; used: number }>();

  add(had: ReadonlySet<string>, used: ReadonlySet<string>): void {
    for (const name of had) {
      const count = this.counts.get(name) ?? { had: 0, used: 0 };
      this.counts.set(name, { had: count.had + 1, used: count.used + Number(used.has(name)) });
    }
  }

  print(heading: string): void {
    console.log(heading);
    const rows = [...this.counts].sort(([, a], [, b]) => a.used / a.had - b.used / b.had);
    for (const [name, { had, used }] of rows.slice(0, LISTED))
      console.log(`${Math.round((100 * used) / had)}%`.padStart(5), `of ${had}`.padEnd(7), name);
  }
}

await runCommand(USAGE, () => {
  const { values } = parseArgs({
    options: {
      bot: { type: "string", default: "casual" },
      games: { type: "string", default: "1000" },
      seed: { type: "string", default: "1000" },
    },
  });
  const bot = botNamed(format, values.bot);
  const chance = new QuickChance(wholeFlag("--seed", values.seed, 0, 2 ** 32 - 1));
  const [cards, abilities] = [new Tally(), new Tally()];
  for (const _ of range(wholeFlag("--games", values.games, 1, 1_000_000))) {
    const [drawn, offered, used] = [new Set<string>(), new Set<string>(), new Set<string>()];
    const seating = () => ({ deck: randomDeck(chance), isBot: true }) as const;
    const game = newGame([seating(), seating()], 0, chance, false);
    run(game);
    for (let seat = toAct(game); seat !== null; seat = toAct(game)) {
      if (game.turn > 0)
        for (const { card } of objectsAt(game, playerAt(game, seat).hand))
          if (CUBE_CARDS.includes(card)) drawn.add(card.name);
      for (const { card } of objectsAt(game, game.battlefield))
        for (const { zone, script } of card.abilities.activated)
          if (zone === "battlefield") offered.add(`${card.name}: ${script.label}`);
      const move = bot.choose(knowledge(game, seat), [], chance);
      if ("object" in move) {
        const { card, abilities } = objectAt(game, move.object);
        used.add(card.name);
        if (move.kind === "activate")
          used.add(`${card.name}: ${abilities.activated[move.index]?.script.label}`);
      }
      apply(game, move);
    }
    cards.add(drawn, used);
    abilities.add(offered, used);
  }
  cards.print("Cards, by the share of the games in which they were drawn:");
  abilities.print("Abilities, by the share of the games in which they were on the battlefield:");
});
