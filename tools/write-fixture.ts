import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { DraftTable } from "../src/dominion/table/layout.ts";
import { freshTracker } from "../src/dominion/table/score.ts";
import { at, range } from "../src/engine/arrays.ts";
import { formatIds } from "../src/formats.ts";
import { firstSuggestion } from "../src/magic/deck/saved.ts";
import type { MagicDraft } from "../src/magic/draft.ts";
import { starterCube } from "../src/magic/starter/starter.ts";
import { FORMAT_VERSION } from "../src/protocol/draft.ts";
import { after, bot, person, requestFor, Stage, sure } from "./browser/staging.ts";
import { runCommand } from "./command.ts";

const TABLE = [person("Ana"), bot()];
const SHORT = { cardsPerPlayer: 9, packs: 2 };
const CARDS = starterCube.filter((_, place) => place % 18 === 0);

const SET = { code: "own", name: "A set", released: "2024-06-01", size: 30 };
const SET_CARDS = range(SET.size).map((place) => ({
  name: `Card ${place}`,
  set: SET.code,
  rarity: place < 20 ? "common" : place < 26 ? "uncommon" : place < 29 ? "rare" : "mythic",
}));

async function addNotes({ engine }: Stage, id: string): Promise<void> {
  const { draft, table, own } = await sure(engine.reveal(id, 0));
  const { layout } = table as DraftTable;
  if (layout) {
    const score = { firstSeat: 0, lastSeat: 1, tallies: [{ Province: 5 }, { Duchy: 3, Curse: 1 }] };
    await sure(engine.saveTableNote(id, { pulled: ["Moat"], tracker: freshTracker(layout), score }));
  } else if (own && draft.preparing.length > 0) {
    const cards = [at((own.view as MagicDraft["seatView"]).pool, 0).id];
    await sure(
      engine.saveSeatNote(id, 0, { cards, basics: { W: 39, U: 0, B: 0, R: 0, G: 0 }, pulled: cards }, true),
    );
    await sure(engine.saveTableNote(id, { matches: [{ seats: [0, 1], life: [12, -1], wins: [1, 0] }] }));
  }
}

/** A match against a bot: its first game played out, and its second begun. */
async function addMatch(stage: Stage): Promise<void> {
  const { engine } = stage;
  const cards = starterCube.filter((_, place) => place % 6 === 0);
  const draft = await stage.draft(requestFor("winston", TABLE, { cardsPerPlayer: 30 }, cards));
  const { own } = await sure(engine.reveal(draft, 0));
  await sure(
    engine.saveSeatNote(
      draft,
      0,
      firstSuggestion((own?.view as MagicDraft["seatView"] | undefined)?.pool ?? []),
      true,
    ),
  );
  const first = await sure(engine.startMatch(draft, [0, 1], 3));
  await stage.playOn(first);
  const second = await stage.playOn(await sure(engine.playAgain(first)), after(10));
  await sure(engine.undo(second.draft.id, second.draft.sequence, true));
  await sure(engine.savePreference("match", { bestOf: 1, level: "strong" }));
}

const USAGE = `Usage: npx tsx tools/write-fixture.ts [FORMAT]

Saves a running and a finished game of every format, or of one new one, as a fixture of this format version.`;

await runCommand(USAGE, async () => {
  const only = parseArgs({ allowPositionals: true }).positionals.slice(0, 1);
  const stage = new Stage(FORMAT_VERSION);
  const { engine } = stage;
  for (const format of only.length > 0 ? only : formatIds) {
    if (format === "magic") {
      await addMatch(stage);
      continue;
    }
    const request = requestFor(format, TABLE, SHORT, CARDS);
    const running = await stage.draft(request, after(3));
    await sure(engine.undo(running, (await sure(engine.open(running))).draft.sequence, true));
    await addNotes(stage, await stage.draft(request));
  }
  await stage.draft(requestFor("winston", TABLE, { ...SHORT, boosters: [SET] }, SET_CARDS));
  const list = new Blob(["name,CMC,Type,Color\nShock,1,Instant,R\nOwn Card,2,Creature,G"]);
  const preview = await sure(engine.previewList(list));
  await sure(engine.savePreview(preview.id, "Small cube", preview.boards));
  await sure(engine.savePreference("magic", { players: TABLE }));
  await sure(engine.savePreference("dominion", { format: "grid", savedPools: [] }));
  // A fixture is never rewritten, so this fails if it is there.
  writeFileSync(
    `src/store/fixtures/${["version", FORMAT_VERSION, ...only].join("-")}.json`,
    await stage.backup(),
    { flag: "wx" },
  );
});
