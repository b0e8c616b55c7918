import { boardNamed } from "./list.ts";
import { isColourWord, isSpreadsheetError } from "./values.ts";

/** The words that people sort cards under. No real card's name is made of these alone. */
const GROUP_WORD = new RegExp(
  `^(${[
    "(creature|instant|artifact|enchantment|planeswalker|battle|land|spell|permanent|vehicle|token|card)s?",
    "sorcery|sorceries|sorc|equipment|non-?(creature|land|basic)s?|(basic|dual|companion|name)s?",
    "mono|gold|hybrid|multi|(multi|mono)?-?colou?r(ed|s)?|(guild|shard|wedge)s?",
    "(common|uncommon|rare|mythic)s?|removal|ramp|fixing|utility|counterspells|others?|misc",
    "kreaturen|créatures?|criaturas?|artefakte|artefacts?|artefactos|artefatt?(i|os)|länder|terrains|tierras|terre(nos)?",
    "spontanzauber|éphémères|instantáneos|istantanei|instantâneas|hexereien|rituels|conjuros|stregonerie|feitiços",
    "verzauberungen|enchantements|encantami?entos|incantesimi|zauber(sprüche)?|sorts|hechizos|magie|mágicas",
    "cmc|mv|mana|drops?|totals?|and|\\d+\\+?",
  ].join("|")})$`,
);

const COMMENT = /^(#+|\/\/+|;)(.*)$/;
const SECTION = /^\[(\d* ?\p{L}[^[\]]*)\]$/u;
/** "== Red ==". */
const DECORATED = /^(?=.*[-=*~]{2}:?$)([-=*~]{2})(\P{L}*\p{L}.*)$/u;
/** The "(15)" of "Sideboard (15)", or the "24" of "24 Lands". */
const TALLY = /^\d+ |[([]?(?<!\d)\d+( cards?)?[)\]]?:?$/gi;
/** Arena's headings that name no board, in each of its languages. */
const COMPANION =
  /^(companion|compañero|compagnon|gefährte|compagno|companheiro|спутник|相棒|단짝|行[侣侶])$/;
const ABOUT = /^(About|Acerca de|À propos|Über|Informazioni|Sobre)$/;

export interface Heading {
  /** In lower case, without its marks or its tally. */
  readonly title: string;
  /** "#", "[", ":" and so on. Empty when only its words show it to be a heading. */
  readonly mark: string;
}

export function isGroup(title: string): boolean {
  const words = title.split(/[ /&,()]+|(?<!non|multi|mono)-/).filter((word) => word !== "");
  return /\p{L}/u.test(title) && words.every((word) => isColourWord(word) || GROUP_WORD.test(word));
}

function titleOf(text: string): string {
  return text
    .trim()
    .replace(TALLY, "")
    .replace(/(?<![ :–—-])[ :–—-]+$/, "")
    .trim()
    .toLowerCase();
}

/** The heading or comment that a line is, going by that line alone. */
export function headingIn(line: string): Heading | null {
  const text = line.trim().slice(0, 200);
  if (isSpreadsheetError(text)) return null;
  const [, mark, marked] = COMMENT.exec(text) ?? DECORATED.exec(text) ?? [];
  if (mark) return { title: titleOf(marked?.replace(/[-=*~#]{2,}/g, "") ?? ""), mark };
  const section = SECTION.exec(text)?.[1];
  if (section) return { title: titleOf(section), mark: "[" };
  const title = titleOf(text);
  if (text.endsWith(":")) return { title, mark: ":" };
  if (ABOUT.test(text)) return { title: "about", mark: "" };
  return boardNamed(title) || isGroup(title) || isCompanion(title) ? { title, mark: "" } : null;
}

export function isCompanion(title: string): boolean {
  return COMPANION.test(title);
}

export function isRule(line: string): boolean {
  // Five underscores are a real card's name.
  return /^[-=*~_—–─ ]{3,}$/.test(line) && line !== "_____";
}

const LABELS = "name|deck( name)?|title|author|owner|by|format|date|source|notes?|description|layout \\w+";
const PROPERTY = new RegExp(
  `^(${LABELS}|total( cards)?|(generated|exported|created|(last )?updated)( on| by| at)?) ?:|^[a-z ]+=|^https?://`,
  "i",
);

/** "Author: Ana", XMage's "LAYOUT MAIN:…", Forge's "Name=…" or a link. */
export function isProperty(line: string): boolean {
  return PROPERTY.test(line);
}

/** Whether an opening line reads like a list's title. A few real cards do too. */
export function soundsLikeTitle(line: string): boolean {
  const isCard =
    /^(doubling|gelatinous|cosmic|delif's) cube|^construct a cosmic cube|^the deck of many/i.test(line);
  return (
    !isCard && /\b(cube|(?<!-)deck(list)?|(card|my) ?list|export(ed)?|v\d+)\b|\d{4}-\d\d-\d\d/i.test(line)
  );
}
