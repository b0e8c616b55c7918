import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "position-"));
afterAll(() => rmSync(folder, { recursive: true }));

function outcomesOf(text: string, encoding: BufferEncoding = "utf8") {
  const file = join(folder, "positions.jsonl");
  writeFileSync(file, text, encoding);
  const { stdout } = spawnSync(process.execPath, ["--import", "tsx", "tools/position.ts", file], {
    encoding: "utf8",
  });
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

function bolt(land: string): string {
  const script = [{ seat: 0, cast: "Lightning Bolt", targets: ["seat 1"] }, { resolve: "all" }];
  return JSON.stringify({
    game: "magic",
    seats: [{ hand: ["Lightning Bolt"], battlefield: [land] }, { life: 3 }],
    script,
  });
}

it("prints a line for each position, whatever came before, from a file saved on Windows", () => {
  const lines = ["{", "", bolt("Moon"), bolt("Island"), bolt("Mountain")];
  const empty = { hand: [], graveyard: [], exile: [], battlefield: [] };
  const battlefield = [{ name: "Mountain", token: false, tapped: true }];
  expect(outcomesOf(`\ufeff${lines.join("\r\n")}`, "utf16le")).toEqual([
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

it("names the fault in a Dominion position or step, and plays the next line", () => {
  const hand = ["Smithy", "Smithy", "Gold", "Copper", "Estate"];
  const steps = (...script) => ({ script });
  const [gold, smithy] = [{ play: "Gold" }, { play: "Smithy" }];
  const faults = [
    [{ seats: undefined }, /^line \d+: seats is missing/],
    [{ seats: [{}, {}, {}, {}, {}] }, /two to four seats/],
    [{ seats: [{ hnad: [] }, {}] }, /seats.0.hnad is not a known key/],
    [{ seats: [{ hand: "Smithy" }, {}] }, /^line \d+: seats.0.hand: /],
    [{ seats: [{ answers: [true] }, {}] }, /^line \d+: seats.0.answers.0: /],
    [{ seats: [{ deck: ["Smithey"] }, {}] }, /no card called "Smithey"/],
    [{ kingdom: ["Possession"] }, /"Possession"/],
    [{ piles: { Witch: 1 } }, /no pile of Witch/],
    [{ piles: { Curse: -1 } }, /^line \d+: piles.Curse: /],
    [steps({ cast: "Smithy" }), /script.0: A step needs one of these keys: play, buy, end/],
    [steps({ end: false }), /script.0.end: /],
    [steps({ play: "Witch" }), /^step 1: Seat 0 has no Witch in hand/],
    [steps({ play: "Estate" }), /^step 1: Estate is neither/],
    [steps(smithy, smithy), /^step 2: There is no Action left/],
    [steps(gold, smithy), /^step 2: The Action phase is over/],
    [steps(gold, { buy: "Duchy" }), /^step 2: Duchy costs \$5, and there is \$3/],
    [steps(gold, { buy: "Village" }), /^step 2: This game has no pile of Village/],
    [steps({ buy: "Moon" }), /^step 1: There is no card called "Moon"/],
    [{ piles: { Curse: 0 }, ...steps({ buy: "Curse" }) }, /^step 1: The Curse pile is empty/],
    [
      { seats: [{ hand: ["Market", "Gold"] }, {}], ...steps({ play: "Market" }, { buy: "Copper" }, gold) },
      /^step 3: No Treasure can be played after a purchase/,
    ],
  ];
  const lines = [...faults.map(([position]) => position), steps(gold, { buy: "Silver" }, { end: true })].map(
    (position) =>
      JSON.stringify({ game: "dominion", kingdom: ["Smithy"], seats: [{ hand }, {}], ...position }),
  );
  expect(outcomesOf(lines.join("\n"))).toMatchObject([
    ...faults.map(([, error]) => ({ error: expect.stringMatching(error) })),
    { active: 1, seats: [{ cards: expect.arrayContaining(["Silver"]), points: 1 }, { points: 0 }] },
  ]);
});
