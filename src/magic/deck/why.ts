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

export function strongest(spells: readonly Card[], amount: number): string {
  const names = spells
    .toSorted((a, b) => supportedRatingOf(b) - supportedRatingOf(a))
    .map(({ name }) => name);
  return listed([...new Set(names)].slice(0, amount));
}

/** The spells that a deck casts, as opposed to its Moxen. */
export function realSpells({ cards }: Deck): Card[] {
  return spellsOf(cards).filter((card) => !plays(card, "mox"));
}

function sourcesIn({ cards, basics }: Deck): Sources {
  return sourcesOf(
    traitsAmong(cards),
    COLOURS.map((colour) => basics[colour]),
  );
}

/** Of a hundred of these spells, how many have their colours on time in this deck. */
export function onTime(spells: readonly Card[], deck: Deck): number {
  const sources = sourcesIn(deck);
  return Math.round((100 * sumOf(spells, (spell) => castability(traitsOf(spell), sources))) / spells.length);
}

interface Coloured {
  readonly deck: Deck;
  readonly main: readonly Colour[];
  readonly splash: readonly Colour[];
}

/** More colours get the credit only for cards that the plain deck lacks. */
function gain(
  spells: readonly Card[],
  { deck, main, splash }: Coloured,
  plain: readonly Card[] | null,
): string {
  const added = spells.filter((spell) => !plain?.includes(spell));
  const [splashed] = splash;
  if (splashed) {
    const extras = spells.filter((spell) => !isCastableWith(spell, main));
    const from = count(
      Math.round(sourcesIn(deck)(colourSet(splash))),
      `${COLOUR_NAMES[splashed].toLowerCase()} source`,
    );
    const verb = extras.every((spell) => added.includes(spell)) ? "Adds" : "Splashes";
    return `${verb} ${strongest(extras, 3)} on ${from}`;
  }
  if (main.length === 1) return `Keeps to one colour around ${strongest(spells, 2)}`;
  const mana = `with your colours on time for ${onTime(spells, deck)}% of spells`;
  if (main.length === 2) return `Keeps to two colours around ${strongest(spells, 2)}, ${mana}`;
  if (!plain) return `Your best two colours are short of spells, so it plays three, ${mana}`;
  const coloured = added.filter((spell) => !isCastableWith(spell, []));
  return coloured.length > 0
    ? `Three colours make room for ${strongest(coloured, 2)}, ${mana}`
    : `Plays three colours, ${mana}`;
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

/** `plain` is the pool's deck in two colours or fewer, which the player sees beside this one, if it has one. */
export function whyBuild(build: Coloured, plain: readonly Card[] | null): string {
  const spells = realSpells(build.deck);
  const cast = spells.filter((spell) => !plays(spell, "huge"));
  if (cast.length === 0) return "There are no spells to build on.";
  const but = fault(spells, spellsOf(build.deck.cards).length - spells.length);
  return `${gain(cast, build, plain)}${but ? `, but ${but}` : ""}.`;
}
