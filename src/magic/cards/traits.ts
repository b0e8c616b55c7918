import { groupBy } from "../../engine/arrays.ts";
import { type Card, isCreature, isLand } from "./card.ts";
import { type ColourSet, colourSet, pipsOf } from "./mana.ts";
import { ratingOf } from "./rating.ts";

/** So many mana, each paid by any one of these colours. */
export interface Need {
  readonly colours: ColourSet;
  readonly amount: number;
}

/** All that the judge reads of a card. */
export interface Traits {
  readonly rating: number;
  readonly manaValue: number;
  readonly land: boolean;
  /** A creature, or a spell that makes some. */
  readonly body: boolean;
  readonly removal: boolean;
  readonly ramp: boolean;
  readonly produces: ColourSet;
  readonly needs: readonly Need[];
}

/** A card's traits in a few characters, one for each number, so that a long list is cheap to send. */
export type PackedTraits = string;

const USUAL_MANA_VALUE = 3;
const MOST_MANA = 20;

export function packTraits(card: Card): PackedTraits {
  const { roles = [] } = card;
  const body = isCreature(card) || roles.includes("tokens");
  const kinds = [isLand(card), body, roles.includes("removal"), roles.includes("ramp")];
  return String.fromCharCode(
    Math.round(100 * Math.min(5, Math.max(0, ratingOf(card)))),
    Math.ceil(Math.min(MOST_MANA, Math.max(0, card.manaValue ?? USUAL_MANA_VALUE))),
    kinds.reduce((bits, is, place) => bits | (Number(is) << place), 0),
    colourSet(card.produces ?? []),
    ...pipsOf(card).slice(0, MOST_MANA).map(colourSet),
  );
}

const packedLists = new WeakMap<readonly Card[], readonly PackedTraits[]>();

/** A list may hold thousands of cards and never changes, so it is packed once. */
export function packList(cards: readonly Card[]): readonly PackedTraits[] {
  const list = packedLists.get(cards) ?? cards.map(packTraits);
  packedLists.set(cards, list);
  return list;
}

export function unpackTraits(packed: PackedTraits): Traits {
  const [rating = 0, manaValue = 0, kinds = 0, produces = 0, ...pips] = [...packed].map((character) =>
    character.charCodeAt(0),
  );
  return {
    rating: rating / 100,
    manaValue,
    land: (kinds & 1) > 0,
    body: (kinds & 2) > 0,
    removal: (kinds & 4) > 0,
    ramp: (kinds & 8) > 0,
    produces,
    needs: [...groupBy(pips, (pip) => pip)].map(([colours, same]) => ({ colours, amount: same.length })),
  };
}

export function traitsOf(card: Card): Traits {
  return unpackTraits(packTraits(card));
}

export function isCastable({ needs }: Traits, colours: ColourSet): boolean {
  return needs.every((need) => need.colours & colours);
}
