import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "position-"));
afterAll(() => rmSync(folder, { recursive: true }));

function bolt(land: string): string {
  const script = [{ seat: 0, cast: "Lightning Bolt", targets: ["seat 1"] }, { resolve: "all" }];
  return JSON.stringify({
    game: "magic",
    seats: [{ hand: ["Lightning Bolt"], battlefield: [land] }, { life: 3 }],
    script,
  });
}

it("prints a line for each position, whatever came before, from a file saved on Windows", () => {
  const file = join(folder, "positions.jsonl");
  const lines = ["{", "", bolt("Moon"), bolt("Island"), bolt("Mountain")];
  writeFileSync(file, `\ufeff${lines.join("\r\n")}`, "utf16le");
  const { stdout } = spawnSync(process.execPath, ["--import", "tsx", "tools/position.ts", file], {
    encoding: "utf8",
  });
  const empty = { hand: [], graveyard: [], exile: [], battlefield: [] };
  const battlefield = [{ name: "Mountain", token: false, tapped: true }];
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { error: expect.stringMatching(/^line 1: It is not JSON/) },
    { error: 'line 3: "Moon" is not a card that can be played here.' },
    { error: expect.stringMatching(/^step 1: .*cannot pay/) },
    {
      winner: 0,
      seats: [
        { ...empty, life: 20, graveyard: ["Lightning Bolt"], battlefield },
        { ...empty, life: 0 },
      ],
    },
  ]);
});
