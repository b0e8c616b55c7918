import type { Pile } from "../../src/dominion/cards/pile.ts";
import { copiedRun } from "./compare.ts";

/** Amounts that a summary rightly lacks or adds, next to the reference text. An unused entry fails. */
const EXPLAINED: Record<string, { lacks?: string[]; adds?: string[]; why: string }> = {
  Apprentice: { adds: ["$1"], why: "the reference has a blank for the $1" },
  Augurs: { adds: ["2"], why: 'Sibyl puts back "a card" and "another"' },
  Bishop: { adds: ["$2"], why: "half the cost is 1 VP per $2" },
  "Border Guard": { adds: ["3"], why: "tells what the Lantern does" },
  Butcher: { lacks: ["2"], adds: ["$1"], why: "old wording, with coin tokens" },
  Capital: { lacks: ["$6"], adds: ["+$6"], why: "the Treasure's value is not marked up" },
  Castles: { adds: ["$3", "$10"], why: "the reference lacks the single Castles" },
  "Chariot Race": { adds: ["+1 card"], why: "old wording: the card is now drawn" },
  Exorcist: { adds: ["$2", "$4"], why: "gives the Spirits' costs" },
  Hermit: { adds: ["+2 action"], why: "tells what Madman does" },
  Leprechaun: { adds: ["$6"], why: "tells what a Wish does" },
  "Merchant Guild": { adds: ["+1 buy"], why: "the reference omits it in error" },
  Outpost: { lacks: ["5", "2"], why: "old wording" },
  "Philosopher's Stone": { lacks: ["$1"], adds: ["+$1"], why: "old wording" },
  Pooka: { adds: ["$3"], why: "tells what Cursed Gold does" },
  Remake: { adds: ["$1"], why: "the reference has no coin sign" },
  Storyteller: { lacks: ["+$1"], adds: ["$1"], why: "old wording: the +$1 is now +1 Card" },
  Tracker: { adds: ["+1 buy"], why: "tells what Pouch does" },
  Treasurer: { adds: ["+$1"], why: "tells what the Key does" },
  Vampire: { adds: ["2"], why: "tells what Bat does" },
  "Young Witch": { lacks: ["3"], adds: ["$2", "$3"], why: "the reference has no coin signs" },
};

/** Lower case without markup, with coins as "$2" and a Treasure's value as "+$2". */
function plain(text: string): string {
  return text
    .replace(/(\d+) <\*COIN\*>/g, "+$$$1")
    .replace(/<\*?VP\*?>/g, "VP")
    .replace(/<[^>]*>/g, " ")
    .replace(/(\d+) coins?\b/gi, "$$$1")
    .replace(/SunToken/g, "Sun")
    .replace(/’/g, "'")
    .toLowerCase()
    .trim();
}

const BONUS = /\+\$\d+|\+\d+ (?:card|action|buy|vp|coffer|villager|favor|debt|sun)s?\b/g;
const LEADING_BONUSES = new RegExp(`^(?:(?:${BONUS.source})(?! per)[\\s,.]*)+`);
const NUMBER_WORDS: Record<string, string> = { two: "2", twice: "2", three: "3", third: "3" };

const bonuses = (text: string): string[] => (text.match(BONUS) ?? []).map((bonus) => bonus.replace(/s$/, ""));
const leadingBonuses = (text: string): string[] => bonuses(text.match(LEADING_BONUSES)?.[0] ?? "");

/** A bare 1 is usually written "a", and $0 is mostly the reminder that costs stop there. */
const UNCHECKED = ["1", "$0", "+$0"];

/** Bonuses ("+2 card"), sums ("$4") and other numbers. */
function amounts(text: string): Set<string> {
  const rest = text.replace(BONUS, " ").replace(/no two|[a-z]+/g, (word) => NUMBER_WORDS[word] ?? " ");
  return new Set(
    [...bonuses(text), ...(rest.match(/\$?\d+/g) ?? [])].filter((amount) => !UNCHECKED.includes(amount)),
  );
}

function words(text: string): string[] {
  return text.replace(BONUS, " ").match(/[a-z0-9$']+/g) ?? [];
}

export function checkSummary(pile: Pile, texts: Map<string, string>): string[] {
  const sources = [pile.name, ...(pile.members ?? [])].flatMap((name) => texts.get(name) ?? []).map(plain);
  if (sources.length === 0) return ["has no card text to check against"];
  const summary = plain(pile.text);
  const problems: string[] = [];

  const copied = copiedRun(words(summary), sources.map(words));
  if (copied) problems.push(`shares "${copied}" with the card`);

  // An older wording in square brackets repeats the card, and is no source of amounts.
  const source = sources.join(" ").replace(/\[.*?\]/g, " ");
  // The reference has neither the costs of a mixed pile's cards, "($4)", nor their counts, "5 Rocks".
  const ours = amounts(pile.members ? summary.replace(/\(\$\d[^)]*\)|(?:^|then )5 /g, " ") : summary);
  const theirs = amounts(source);
  // Four or more different cards cannot be told in full, but what is told must be right.
  const lacks = (pile.members?.length ?? 0) > 2 ? [] : [...theirs].filter((amount) => !ours.has(amount));
  const adds = [...ours].filter((amount) => !theirs.has(amount));
  const explained = EXPLAINED[pile.name];
  for (const [verb, found] of [["lacks", lacks] as const, ["adds", adds] as const]) {
    const expected = explained?.[verb] ?? [];
    for (const amount of found) if (!expected.includes(amount)) problems.push(`summary ${verb} "${amount}"`);
    for (const amount of expected)
      if (!found.includes(amount)) problems.push(`summary no longer ${verb} "${amount}"`);
  }

  if (!pile.members) {
    const first = leadingBonuses(summary);
    for (const bonus of leadingBonuses(source)) {
      if (ours.has(bonus) && !first.includes(bonus)) problems.push(`summary does not open with "${bonus}"`);
    }
  }
  return problems;
}
