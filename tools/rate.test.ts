import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "rate-"));
afterAll(() => rmSync(folder, { recursive: true }));

function rate(...cards: object[]) {
  const file = join(folder, "cards.jsonl");
  writeFileSync(file, cards.map((card) => JSON.stringify(card)).join("\n"));
  return spawnSync(process.execPath, ["--import", "tsx", "tools/rate.ts", file], { encoding: "utf8" });
}

it("prints a name and a rating for each card, in order", () => {
  const faces = [
    {
      mana_cost: "{1}{R}",
      type_line: "Instant",
      oracle_text: "Fire deals 2 damage divided as you choose among one or two targets.",
    },
    { mana_cost: "{1}{U}", type_line: "Instant", oracle_text: "Tap target permanent.\nDraw a card." },
  ];
  const { stdout } = rate({ name: "Fire // Ice", card_faces: faces }, { name: "Nameless" });
  expect(stdout).toMatch(/^Fire \/\/ Ice\t[2-4]\.\d{5}\nNameless\t\d\.\d{5}\n$/);
});

it("refuses a line that is not a card, in one line", () => {
  const { status, stdout, stderr } = rate({ name: "Shock" }, { title: "Shock" });
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^Line 2 .*\n$/);
});
