import { bestOf, sumOf } from "../../engine/arrays.ts";
import { count, listed } from "../../engine/words.ts";
import { type Card, COLOUR_NAMES, COLOURS, type Colour } from "../cards/card.ts";
import { colourSet, isCastableWith } from "../cards/mana.ts";
import { supportedRatingOf } from "../cards/rating.ts";
import { plays } from "../cards/themes.ts";
import { traitsAmong, traitsOf } from "../cards/traits.ts";
import { castability, type Sources, sourcesOf } from "./castability.ts";
import { DECK_SIZE, type Deck, spellsOf } from "./deck.ts";
import { QUOTAS, quotaCost, USUAL_SPELLS } from "./judge.ts";

function strongest(spells: readonly Card[], amount: number): string {
  const names = spells
    .toSorted((a, b) => supportedRatingOf(b) - supportedRatingOf(a))
    .map(({ name }) => name);
  return listed([...new Set(names)].slice(0, amount));
}

function gain(
  spells: readonly Card[],
  main: readonly Colour[],
  splash: readonly Colour[],
  sources: Sources,
): string {
  const [splashed] = splash;
  if (splashed) {
    const extras = spells.filter((spell) => !isCastableWith(spell, main));
    const from = count(
      Math.floor(sources(colourSet(splash))),
      `${COLOUR_NAMES[splashed].toLowerCase()} source`,
    );
    return `Adds ${strongest(extras, 3)} on ${from}`;
  }
  if (main.length === 1) return `Keeps to one colour around ${strongest(spells, 2)}`;
  const onTime = sumOf(spells, (spell) => castability(traitsOf(spell), sources)) / spells.length;
  const mana = `your colours on time for ${Math.round(100 * onTime)}% of spells`;
  return `${main.length > 2 ? "Three colours make room for" : "Keeps to two colours around"} ${strongest(spells, 2)}, with ${mana}`;
}

/** The deck's worst fault, if it has one. */
function fault(spells: readonly Card[], moxen: number): string | null {
  if (spells.length < USUAL_SPELLS - 1)
    return `it needs ${DECK_SIZE - spells.length} ${moxen > 0 ? "mana sources" : "lands"} to reach ${DECK_SIZE} cards`;
  const traits = traitsAmong(spells);
  const tallies = QUOTAS.map((quota) => ({ quota, held: traits.filter(quota.counts).length }));
  const { quota, held } = bestOf(tallies, (tally) => quotaCost(tally.quota, tally.held));
  if (quotaCost(quota, held) === 0) return null;
  return `it is ${held < quota.least ? "short of" : "heavy on"} ${quota.name}`;
}

export function whyBuild(
  { cards, basics }: Deck,
  main: readonly Colour[],
  splash: readonly Colour[],
): string {
  const spells = spellsOf(cards).filter((card) => !plays(card, "mox"));
  if (spells.length === 0) return "There are no spells to build on.";
  const sources = sourcesOf(
    traitsAmong(cards),
    COLOURS.map((colour) => basics[colour]),
  );
  const but = fault(spells, spellsOf(cards).length - spells.length);
  const cast = spells.filter((spell) => !plays(spell, "huge"));
  return `${gain(cast, main, splash, sources)}${but ? `, but ${but}` : ""}.`;
}
