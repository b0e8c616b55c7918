/** What can be said of finished decks: their strengths and weaknesses, and how far simulated games can be trusted. */
import { count } from "../../engine/words.ts";
import { isNameOnly } from "../cards/card.ts";
import { type Traits, traitsAmong } from "../cards/traits.ts";
import { DECK_SIZE, type Deck, deckSize } from "./deck.ts";
import { landsNeeded, QUOTAS } from "./judge.ts";
import { onTime, realSpells, strongest } from "./why.ts";

export interface Assessment {
  readonly strengths: readonly string[];
  readonly weaknesses: readonly string[];
}

/** From these counts, a deck has plenty. */
const PLENTY = { removal: 6, creatures: 16, early: 9 };
/** In a hundred spells, how many have their colours on time. */
const ON_TIME = { steady: 97, shaky: 92 };
const FILLER = { below: 2, most: 2 };
/** By how many a deck's lands may miss what its curve asks. */
const LAND_SLACK = 1.5;

const told = (lines: readonly (string | false)[]): string[] => lines.filter((line) => line !== false);

export function assess(deck: Deck): Assessment {
  const cards = realSpells(deck);
  if (cards.length === 0) return { strengths: [], weaknesses: ["No spells"] };
  if (cards.some(isNameOnly)) return { strengths: [], weaknesses: [] };
  const spells = traitsAmong(cards);
  const held = (counts: (spell: Traits) => boolean): number => spells.filter(counts).length;
  const removal = held((spell) => spell.removal);
  const creatures = held((spell) => spell.body);
  const early = held((spell) => spell.manaValue <= 2);
  const filler = held((spell) => spell.rating < FILLER.below);
  const [mana, size] = [onTime(cards, deck), deckSize(deck)];
  const lands = size - spells.length;
  const spare = (lands * DECK_SIZE) / size - landsNeeded(spells);
  const missed = QUOTAS.map(({ name, counts, least, most }) => {
    const amount = held(counts);
    return (
      (amount < least || amount > most) && `${amount < least ? "Short of" : "Heavy on"} ${name}: ${amount}`
    );
  });
  const isPlenty = (name: string, amount: number, plenty: number): boolean =>
    amount >= plenty && QUOTAS.every((quota) => quota.name !== name || amount <= quota.most);
  return {
    strengths: told([
      `Led by ${strongest(cards, 2)}`,
      isPlenty("removal", removal, PLENTY.removal) && count(removal, "removal spell"),
      isPlenty("creatures", creatures, PLENTY.creatures) && count(creatures, "creature"),
      isPlenty("early plays", early, PLENTY.early) && `A quick start: ${early} spells at two mana or less`,
      mana >= ON_TIME.steady && `Steady mana: colours on time for ${mana}% of spells`,
    ]),
    weaknesses: told([
      mana < ON_TIME.shaky && `Shaky mana: colours on time for ${mana}% of spells`,
      Math.abs(spare) > LAND_SLACK && `Too ${spare > 0 ? "many" : "few"} lands for its curve: ${lands}`,
      ...missed,
      filler > FILLER.most && count(filler, "weak card"),
      size > DECK_SIZE + 1 && `${size} cards, so its best come up less often`,
    ]),
  };
}

export interface Tally {
  /** The first deck's. A draw counts as half. */
  readonly wins: number;
  readonly games: number;
}

const Z = 1.96;

/** Half the width of a 95% interval for the share of wins, by Agresti and Coull, which a clean sweep does not shrink to nothing. */
export function marginOf({ wins, games }: Tally): number {
  const trials = games + Z ** 2;
  const share = (wins + Z ** 2 / 2) / trials;
  return Z * Math.sqrt((share * (1 - share)) / trials);
}

/** Whether the games tell the decks apart. */
export function isClear(tally: Tally): boolean {
  return Math.abs(tally.wins / tally.games - 0.5) > marginOf(tally);
}
