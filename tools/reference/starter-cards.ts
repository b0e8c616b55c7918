import * as v from "valibot";
import { BASIC_NAMES, type Card, COLOURS, coloursIn } from "../../src/magic/cards/card.ts";
import { scryfallCardSchema } from "../../src/magic/cards/scryfall.ts";
import { copiedRun } from "./compare.ts";

/** `_approx` marks a transcription, which is no authority. */
export const sourceSchema = v.object({ ...scryfallCardSchema.entries, _approx: v.optional(v.unknown()) });
type SourceCard = v.InferOutput<typeof sourceSchema>;

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split(" ");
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
function coloursProduced(source: SourceCard): readonly string[] {
  const oracle = source.oracle_text ?? "";
  const rules = withoutReminders(oracle);
  if (/add one mana of (any|the chosen) color|your library for [^.]*basic land/i.test(rules)) {
    return COLOURS;
  }
  if (/basic landcycling/i.test(rules)) return COLOURS;
  const added = (rules.match(/\badd [^.]*/gi) ?? []).join(" ");
  return COLOURS.filter(
    (colour) =>
      source.produced_mana?.includes(colour) ||
      added.includes(`{${colour}}`) ||
      rules.includes(`${BASIC_NAMES[colour]}cycling`),
  );
}

function factMismatches(card: Card, source: SourceCard): string[] {
  const stats = source.power === undefined ? source.loyalty : `${source.power}/${source.toughness}`;
  const produces = coloursProduced(source);
  const facts: [field: keyof Card, expected: unknown][] = [
    ["cost", source.mana_cost],
    ["manaValue", source.cmc],
    ["colours", source.colors && coloursIn(source.colors.join(""))],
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
  const run = copiedRun(words(summary), [words(oracle)]);
  if (run) return [`summary copies "${run}"`];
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

/** It catches a summary that drops a number, cost or keyword. Whether one means the right thing takes a reader. */
export function mismatches(card: Card, source: SourceCard | undefined): string[] {
  if (!source) return ["no exact record has this name"];
  if (source.card_faces) return ["has more than one face"];
  const { text = "" } = card;
  return [
    ...factMismatches(card, source),
    ...summaryMismatches(text, source),
    ...copiedWording(text, source.oracle_text ?? ""),
  ];
}
