import { parseArgs } from "node:util";
import { soak } from "./browser/soak.ts";
import { runCommand, wholeFlag } from "./command.ts";

const USAGE = `Usage: npm run soak -- [--kills N] [--seed S]

Kills the page, the workers or the browser at N random moments of play (200), across all formats,
and checks each time that the draft resumes at the last move shown.`;

await runCommand(USAGE, async () => {
  const { values } = parseArgs({
    options: { kills: { type: "string", default: "200" }, seed: { type: "string", default: "1" } },
  });
  const kills = wholeFlag("--kills", values.kills, 1, 10_000);
  const moves = await soak(kills, wholeFlag("--seed", values.seed, 0, 2 ** 32 - 1), console.error);
  if (moves === 0) throw new Error("No move was made, so nothing was shown.");
  console.log(`Killed ${kills} times in ${moves} moves. Every draft resumed at the last move shown.`);
});
