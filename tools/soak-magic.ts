import { parseArgs } from "node:util";
import { count } from "../src/engine/words.ts";
import { CUBE_CARDS } from "../src/magic/play/cards/catalogue.ts";
import { isolation, soakGame } from "../src/magic/play/soak.ts";
import type { Card, Script } from "../src/magic/play/vocabulary/types.ts";
import { runCommand, wholeFlag } from "./command.ts";

const USAGE = `Usage: npx tsx tools/soak-magic.ts [--games 1000] [--seed 0] [--deep]

Plays random games of Magic over the whole starter cube, one for each seed from the given one, and checks
invariants after every move. Prints each fault with its seed, the memory in use, and the cards and
abilities that were never used. --deep also checks copies and the log, and is far slower.`;

const REPORTS = 10;

function scriptsOf({ ways, modes, abilities }: Card): Script[] {
  return [
    ...(ways.length > 0 ? modes : []),
    ...abilities.triggered.flatMap((ability) => ability.modes),
    ...abilities.activated.flatMap(({ isSpecialAction, script }) => (isSpecialAction ? [] : script)),
  ];
}

await runCommand(USAGE, () => {
  const { values } = parseArgs({
    options: {
      games: { type: "string", default: "1000" },
      seed: { type: "string", default: "0" },
      deep: { type: "boolean", default: false },
    },
  });
  const games = wholeFlag("--games", values.games, 1, 10_000_000);
  const first = wholeFlag("--seed", values.seed, 0, 2 ** 30);
  const [used, played] = [new Set<Script>(), new Set<Card>()];
  let [faults, loops] = [0, 0];
  for (let place = 1; place <= games; place++) {
    const seed = first + place - 1;
    try {
      const game = soakGame(seed, { used, around: values.deep ? isolation : undefined });
      for (const { zone, printed } of game.objects)
        if (zone === "battlefield" || zone === "stack") played.add(printed);
      if (game.ending?.cause === "loop") loops++;
    } catch (error) {
      faults++;
      console.log(`Seed ${seed}: ${(error as Error).message}`);
    }
    if (place % Math.ceil(games / REPORTS) === 0)
      console.error(`${count(place, "game")}, ${Math.round(process.memoryUsage.rss() / 2 ** 20)} MB in use`);
  }
  const unused = CUBE_CARDS.filter(
    (card) => !played.has(card) || scriptsOf(card).some((script) => !used.has(script)),
  );
  const seconds = (process.cpuUsage().user / 1e6).toFixed(1);
  console.log(
    `${count(games, "game")} in ${seconds} s of processor time: ${count(faults, "fault")}, ${loops} drawn by a loop.`,
  );
  console.log(
    `Never played, or with an ability never used: ${unused.map(({ name }) => name).join("; ") || "none"}`,
  );
  if (faults > 0) process.exitCode = 1;
});
