import type { Card } from "../cards/card.ts";

/** When an ability does its work. */
export type Timing =
  | "spell"
  | "enters"
  | "dies"
  | "attacks"
  | "each-turn"
  | "trigger"
  | "loyalty"
  | "activated"
  | "once"
  | "static";

export interface Ability {
  readonly timing: Timing;
  /** In plain wording: lower case, figures for numbers, "~" for the card itself, and no reminders. */
  readonly text: string;
  /** 0 for the front. */
  readonly face: number;
}

/** The model reads no further into a card's rules text. No printed card has as much. */
export const LONGEST_TEXT = 2000;
const MOST_FACES = 5;

const NUMBERS = "zero one two three four five six seven eight nine ten".split(" ");
const NUMBER = new RegExp(`\\b(${NUMBERS.join("|")})\\b`, "g");

/** Old and new printings say the same thing in different words. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/[−–]/g, "-"],
  [/’/g, "'"],
  [
    /\bthis (creature|artifact|enchantment|land|permanent|spell|card|aura|equipment|vehicle|saga|class|case|siege|spacecraft|planeswalker)\b/g,
    "~",
  ],
  [/\b(enters?) the battlefield|\b(come)s? into play/g, "enters"],
  [/\benters under your control/g, "you control enters"],
  [/converted mana cost/g, "mana value"],
  [/ to your mana pool/g, ""],
  [/shuffle your library/g, "shuffle"],
  [/his or her/g, "their"],
  [/\b(he|she) (?=deals|gets|gains|has)/g, "it "],
  [/target creature or player/g, "any target"],
  [/^\[([+-]?[\dx]+)\]:/gm, "$1:"],
  [/^(?![ivx, ]+ —|choose)[a-z' !-]+ — (?=\S)/gm, ""],
  [/\n(?=•|\+ \{)/g, " "],
];

const TIMINGS: readonly (readonly [Timing, RegExp])[] = [
  ["loyalty", /^[+-]?[\dx]+:/],
  ["once", /^(?=[^:."]*:)[^:."]*(sacrifice|discard|exile) ~/],
  ["activated", /^[^:."]*:/],
  ["enters", /^when(ever)? (~ enters|you cast ~|you unlock this door)|^[iv, ]+ —/],
  ["dies", /^when ~ (dies|leaves|is put into)/],
  ["attacks", /^whenever (~|you|equipped creature) (attack|deals combat)/],
  ["each-turn", /^at the beginning/],
  ["trigger", /^when/],
];

/** Legends call themselves by the first part of their name. */
function namesOf({ name, type }: Card): string[] {
  const faces = name
    .replaceAll("A-", "")
    .split("//", MOST_FACES)
    .map((face) => face.trim());
  const short = type?.includes("Legendary")
    ? faces.map((face) => face.split(/, | the | of /)[0] ?? face)
    : [];
  return [...faces, ...short].filter((part) => part.length > 2);
}

/** The card's rules text with its reminders, in the one wording that every pattern expects. */
export function plainText(card: Card): string {
  const read = card.text?.slice(0, LONGEST_TEXT) ?? "";
  const unnamed = namesOf(card).reduce((text, name) => text.replaceAll(name, "~"), read);
  const reworded = REWORDINGS.reduce((text, [old, plain]) => text.replace(old, plain), unnamed.toLowerCase());
  return reworded.replace(NUMBER, (word) => String(NUMBERS.indexOf(word)));
}

export function abilitiesOf(card: Card): Ability[] {
  const types = card.type?.split("//") ?? [];
  return plainText(card)
    .replace(/ ?\([^()]*\)/g, "")
    .split("\n//\n")
    .flatMap((side, face) => {
      const isSpell = /Instant|Sorcery/.test(types[face] ?? "");
      const timingOf = (text: string): Timing =>
        TIMINGS.find(([, pattern]) => pattern.test(text))?.[0] ?? (isSpell ? "spell" : "static");
      return side
        .split("\n")
        .filter((text) => text !== "")
        .map((text) => ({ timing: timingOf(text), text, face }));
    });
}
