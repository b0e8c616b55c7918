// Checks the starter cube against a file of real cards. It proves the facts and catches a summary
// that drops a number, cost or keyword; whether a summary means the right thing takes a reader.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { runCommand } from "./command.ts";

const HELP = `Usage: npx tsx tools/check-starter.ts CARDS.jsonl [--cube CUBE.json]

Checks every card of the starter cube against CARDS.jsonl: real cards in Scryfall's
field names, one JSON object a line.

  facts      name, cost, mana value, colours, type, stats and the colours produced
  summaries  every number, cost and keyword of the Oracle text is accounted for, none
             is invented, and no sentence or run of 7 words is copied

Prints each mismatch, and exits 1 if there are any.

  --cube CUBE.json  check this file instead of src/magic/starter/cube.json
  -h, --help        show this help`;

interface CubeCard {
  name: string;
  cost: string;
  manaValue: number;
  colours: string[];
  type: string;
  stats?: string;
  text: string;
  produces?: string[];
}

interface SourceCard {
  name: string;
  mana_cost?: string;
  cmc?: number;
  colors?: string[];
  type_line?: string;
  power?: string;
  toughness?: string;
  loyalty?: string;
  oracle_text?: string;
  keywords?: string[];
  produced_mana?: string[];
  card_faces?: unknown[];
  /** Marks a transcription, which is no authority. */
  _approx?: unknown;
}

const COLOURS = ["W", "U", "B", "R", "G"];
const BASIC_TYPES = ["Plains", "Island", "Swamp", "Mountain", "Forest"];
const NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split(" ");
const COPIED_RUN = 7;
/** A shorter sentence, such as "It can't block", has no other wording. */
const COPIED_SENTENCE = 4;

/** Looked for in the Oracle text too: Scryfall lists only the keywords a card has itself. */
const GRANTED_KEYWORDS = (
  "flying,trample,haste,vigilance,lifelink,deathtouch,first strike,double strike,reach,menace," +
  "flash,defender,hexproof,indestructible,protection,shroud,scry,regenerate"
).split(",");

/** Keywords that a summary spells out, and the words that stand for each. */
const PARAPHRASES: Record<string, string> = {
  enchant: "goes on",
  imprint: "exile",
  investigate: "clue",
  landcycling: "fetch",
  landwalk: "unblockable",
  typecycling: "fetch",
};

const withoutReminders = (text: string): string => text.replace(/ ?\([^)]*\)/g, "");
const inOrder = (colours: string[]): string[] => COLOURS.filter((c) => colours.includes(c));
const words = (text: string): string[] => text.toLowerCase().match(/[a-z0-9'+\-−/{}]+/g) ?? [];
const mentions = (text: string, stem: string): boolean =>
  text.toLowerCase().includes(stem.toLowerCase().replace(/e$/, ""));

/** Whole costs ({2}{R}), stat pairs (+1/+1), loyalty costs (−3), X and plain numbers. */
function quantities(text: string): Set<string> {
  const digits = text.replace(/[a-z]+/gi, (word) => {
    const value = NUMBER_WORDS.indexOf(word.toLowerCase());
    return value < 0 ? word : String(value);
  });
  return new Set(digits.match(/(?:\{[^}]+\})+|[+-]?[\dX]+\/[+-]?[\dX]+|[+−]?\d+|\bX\b/g));
}

/** Most records lack `produced_mana`, and it never covers land searches, so read the text too. */
function coloursProduced(source: SourceCard): string[] {
  const oracle = source.oracle_text ?? "";
  const rules = withoutReminders(oracle);
  if (/add one mana of (any|the chosen) color|your library for [^.]*basic land/i.test(rules)) {
    return COLOURS;
  }
  if (/basic landcycling/i.test(rules)) return COLOURS;
  const added = (rules.match(/\badd [^.]*/gi) ?? []).join(" ");
  return COLOURS.filter(
    (colour, i) =>
      source.produced_mana?.includes(colour) ||
      added.includes(`{${colour}}`) ||
      rules.includes(`${BASIC_TYPES[i]}cycling`),
  );
}

function factMismatches(card: CubeCard, source: SourceCard): string[] {
  const stats = source.power === undefined ? source.loyalty : `${source.power}/${source.toughness}`;
  const produces = coloursProduced(source);
  const facts: [field: keyof CubeCard, expected: unknown][] = [
    ["cost", source.mana_cost],
    ["manaValue", source.cmc],
    ["colours", source.colors && inOrder(source.colors)],
    ["type", source.type_line],
    ["stats", stats],
    ["produces", produces.length > 0 ? produces : undefined],
  ];
  const show = (value: unknown): string => JSON.stringify(value) ?? "absent";
  return facts
    .filter(([field, expected]) => show(card[field]) !== show(expected))
    .map(([field, expected]) => `${field} is ${show(card[field])}, expected ${show(expected)}`);
}

function summaryMismatches(summary: string, source: SourceCard): string[] {
  const oracle = (source.oracle_text ?? "").replaceAll(source.name, "this");
  const rules = withoutReminders(oracle);
  const found: string[] = [];
  if ((rules.trim() === "") !== (summary === "")) found.push("only one of the two texts is empty");

  // "One" is as often a pronoun or an article as a number, so a bare 1 may come and go.
  const ours = quantities(summary);
  const hasDigitOne = /(?<![\d{/+−-])1(?![\d}/])/.test(rules);
  for (const quantity of quantities(rules)) {
    if (quantity === "1" && !hasDigitOne) continue;
    if (!ours.has(quantity)) found.push(`summary lacks ${quantity}`);
  }
  const theirs = quantities(oracle);
  for (const quantity of ours) {
    if (quantity !== "1" && !theirs.has(quantity)) found.push(`summary invents ${quantity}`);
  }

  const listed = (source.keywords ?? []).map((keyword) => keyword.toLowerCase());
  const has = (text: string, keyword: string): boolean => new RegExp(`\\b${keyword}\\b`, "i").test(text);
  for (const keyword of new Set([...listed, ...GRANTED_KEYWORDS.filter((k) => has(rules, k))])) {
    const stem = PARAPHRASES[keyword] ?? keyword;
    if (!mentions(summary, stem)) found.push(`summary lacks the keyword ${keyword}`);
  }
  for (const keyword of GRANTED_KEYWORDS) {
    if (has(summary, keyword) && !has(oracle, keyword)) found.push(`summary invents ${keyword}`);
  }
  return found;
}

function copiedWording(summary: string, oracle: string): string[] {
  const ours = words(summary);
  const theirs = ` ${words(oracle).join(" ")} `;
  for (let i = 0; i + COPIED_RUN <= ours.length; i++) {
    const run = ours.slice(i, i + COPIED_RUN).join(" ");
    if (theirs.includes(` ${run} `)) return [`summary copies "${run}"`];
  }
  const sentences = (text: string): string[] =>
    text
      .split(/[.\n]/)
      .map(words)
      .filter((sentence) => sentence.length >= COPIED_SENTENCE)
      .map((sentence) => sentence.join(" "));
  const original = sentences(oracle);
  return sentences(summary)
    .filter((sentence) => original.includes(sentence))
    .map((sentence) => `summary copies the sentence "${sentence}"`);
}

function mismatches(card: CubeCard, source: SourceCard | undefined): string[] {
  if (!source) return ["no exact record has this name"];
  if (source.card_faces) return ["has more than one face"];
  return [
    ...factMismatches(card, source),
    ...summaryMismatches(card.text, source),
    ...copiedWording(card.text, source.oracle_text ?? ""),
  ];
}

function read(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    throw new Error(`cannot read ${path} (${(error as NodeJS.ErrnoException).code})`);
  }
}

function parse(json: string, where: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new Error(`${where} is not JSON`);
  }
}

const hasString = (value: unknown, key: string): boolean =>
  typeof (value as Record<string, unknown> | null)?.[key] === "string";

function readSource(path: string): Map<string, SourceCard> {
  const cards = new Map<string, SourceCard>();
  for (const [index, line] of read(path).split("\n").entries()) {
    if (line.trim() === "") continue;
    const where = `line ${index + 1} of ${path}`;
    const value = parse(line, where);
    if (!hasString(value, "name")) throw new Error(`${where} is not a card with a name`);
    const card = value as SourceCard;
    if (card._approx === undefined) cards.set(card.name, card);
  }
  if (cards.size === 0) throw new Error(`${path} holds no cards`);
  return cards;
}

function readCube(path: string): CubeCard[] {
  const cube = parse(read(path), path);
  if (Array.isArray(cube) && cube.every((c) => hasString(c, "name") && hasString(c, "text"))) {
    return cube;
  }
  throw new Error(`${path} is not an array of cards, each with a name and a text`);
}

function main(): void {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { cube: { type: "string" } },
  });
  const [sourcePath, ...extra] = positionals;
  if (!sourcePath || extra.length > 0) throw new Error("give one file of cards; see --help");

  const starter = fileURLToPath(new URL("../src/magic/starter/cube.json", import.meta.url));
  const cube = readCube(values.cube ?? starter);
  const source = readSource(sourcePath);
  const lines = cube.flatMap((card) =>
    mismatches(card, source.get(card.name)).map((problem) => `${card.name}: ${problem}`),
  );
  for (const line of lines) console.log(line);
  console.log(`Cards checked: ${cube.length}. Mismatches: ${lines.length}.`);
  if (lines.length > 0) process.exitCode = 1;
}

await runCommand(HELP, main);
