import { COLOUR_NAMES, COLOURS } from "../cards/card.ts";

const COPY = "Copy of a card";
const UNREAD = "Other: see the card";

/** Scryfall's cards "create" tokens, and the starter cube's summaries "make" them. */
const CLAUSE = /\b(creates?|makes?) ([^.;\n(]{1,300})/gi;
const KEYWORDS =
  "flying|first strike|double strike|deathtouch|defender|haste|hexproof|indestructible|lifelink|menace|prowess|reach|trample|vigilance";
const KEYWORD = new RegExp(KEYWORDS, "g");
const TYPES = "[A-Z][a-z-]{1,20}(?: [A-Z][a-z-]{1,20}){0,3}";
/** Figures, adjectives, types, the word "token", and keywords. Only the types are always there. */
const TOKEN = new RegExp(
  `(?:([\\dX]{1,2}/[\\dX]{1,2}) )?((?:\\b[a-z]{1,12},? ){0,7})(${TYPES})( (?:[a-z]{1,12} ){0,2}tokens?)?( (?:with|that has)(?:,? (?:and )?(?:${KEYWORDS})){1,4})?`,
  "g",
);
const ARTIFACTS = /^(?:Clue|Food|Treasure)/;
const IS_COPY = /\btokens? (?:that's a |that are )?cop(?:y|ies)\b/i;

/** Keywords that make a token, which Scryfall often prints with no reminder text. */
const BY_KEYWORD: readonly (readonly [RegExp, string])[] = [
  [/\binvestigates?\b/i, "Clue"],
  [/\bliving weapon\b/i, "0/0 black Phyrexian Germ"],
  [/\bfabricate \d/i, "1/1 colourless Servo"],
  [/\bafterlife \d/i, "1/1 white and black Spirit with flying"],
  [/\bfor Mirrodin!/i, "2/2 red Rebel"],
  [/\bamass(?:es)? Orcs\b/i, "0/0 black Orc Army"],
  [/\bamass(?:es)? Zombies\b/i, "0/0 black Zombie Army"],
  [/\bincubates? [\dX]/i, "Incubator"],
  [/\bmobilize [\dX]/i, "1/1 red Warrior"],
  [/\bjob select\b/i, "1/1 colourless Hero"],
  [/\b(?:embalm|eternalize|encore|offspring|squad) \{|\bmyriad\b/i, COPY],
];

function coloursNamed(words: string): string {
  if (/colou?rless/.test(words)) return "colourless";
  return COLOURS.map((colour) => COLOUR_NAMES[colour].toLowerCase())
    .filter((name) => words.split(/,? /).includes(name))
    .join(" and ");
}

function tokensInClause(verb: string, clause: string): string[] {
  const isSummary = /^m/i.test(verb);
  // What a token says in quotes is its own text.
  const [words = ""] = clause.split('"');
  if (IS_COPY.test(words)) return [COPY];
  const found = [...words.matchAll(TOKEN)].flatMap(([, stats, before = "", types = "", noun, after]) => {
    const colours = coloursNamed(before);
    const isToken = isSummary ? stats || colours || ARTIFACTS.test(types) : noun;
    if (!isToken) return [];
    const name = isSummary && !/^an? |, an? /.test(words) ? types.replace(/s$/, "") : types;
    const keywords = `${before}${after}`.match(KEYWORD)?.join(" and ");
    const isCreature = stats || !noun || noun.includes("creature");
    return [stats, isCreature && colours, name, keywords && `with ${keywords}`].filter(Boolean).join(" ");
  });
  const isUnread = found.length === 0 && !isSummary && /\btokens?\b/.test(words);
  return isUnread && !/those tokens|one or more/.test(words) ? [UNREAD] : found;
}

/** The tokens that a card's text makes, each named so that both wordings of one token agree. */
export function tokensOf(text: string): string[] {
  const written = [...text.matchAll(CLAUSE)].flatMap(([, verb = "", clause = ""]) =>
    tokensInClause(verb, clause),
  );
  const implied = BY_KEYWORD.filter(([keyword]) => keyword.test(text)).map(([, token]) => token);
  return [...new Set([...written, ...implied])];
}
