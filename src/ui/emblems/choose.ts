import { at } from "../../engine/arrays.ts";
import { hashOf } from "../../engine/words.ts";
import dominion from "./dominion.json" with { type: "json" };
import kinds from "./kinds.json" with { type: "json" };
import magic from "./magic.json" with { type: "json" };
import words from "./words.json" with { type: "json" };

/** What an emblem is chosen from. */
export interface Subject {
  readonly game: "magic" | "dominion";
  readonly name: string;
  /** The whole type line, such as "Artifact Creature — Golem". Empty if it is not known. */
  readonly type: string;
}

const BY_NAME = { magic: new Map(Object.entries(magic)), dominion: new Map(Object.entries(dominion)) };

const BY_WORD = new Map(
  Object.entries(words).flatMap(([synonyms, icons]) => synonyms.split(" ").map((word) => [word, icons])),
);

const SHORTEST_PART = 4;
const LONGEST_PART = 10;

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[a-z]{2,}/g) ?? [];
}

/** English puts the noun last, but before any "of": "Elvish Archer" is an archer, and "Sword of Fire" a sword. */
function nounFirst(name: string): string[] {
  return name.split(/,| of | the | to /).flatMap((phrase) => wordsIn(phrase).reverse());
}

/** The ends of a compound, longest first: "Thoughtseize" has "thought". */
function partsOf(word: string): string[] {
  // "Enduring" is no ring, and "Lurking" no king.
  if (word.endsWith("ing")) return [];
  const parts: string[] = [];
  for (let length = Math.min(word.length - 2, LONGEST_PART); length >= SHORTEST_PART; length--) {
    parts.push(word.slice(-length), word.slice(0, length));
  }
  return parts;
}

function iconsFor(candidates: readonly string[]): string | undefined {
  return candidates.map((word) => BY_WORD.get(word) ?? BY_WORD.get(word.replace(/s$/, ""))).find(Boolean);
}

/** The name of a card's icon: its own, or else one for a word of its name, its creature type, or its kind. */
export function emblemOf({ game, name, type }: Subject): string {
  const [front = ""] = name.split(" // ");
  const [kind = "", subtypes = ""] = type.split(/ [—-] | \/\/ /);
  const nouns = nounFirst(front);
  const icons =
    BY_NAME[game].get(front) ??
    iconsFor(nouns) ??
    iconsFor(wordsIn(subtypes)) ??
    iconsFor(nouns.flatMap(partsOf)) ??
    Object.entries(kinds).find(([word]) => `${kind} ${subtypes}`.includes(word))?.[1] ??
    kinds.Unknown;
  const choices = icons.split(" ");
  return at(choices, hashOf(front) % choices.length);
}
