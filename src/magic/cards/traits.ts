import { groupBy } from "../../engine/arrays.ts";
import { type Card, COLOURS, isCreature, isLand } from "./card.ts";
import { type ColourSet, colourSet, pipsOf } from "./mana.ts";
import { ratingOf, supportedRatingOf } from "./rating.ts";
import { plays, supportedAmong, withFetchedColours } from "./themes.ts";

/** So many mana, each paid by any one of these colours. */
export interface Need {
  readonly colours: ColourSet;
  readonly amount: number;
}

/** All that the judge reads of a card. */
export interface Traits {
  readonly rating: number;
  readonly manaValue: number;
  /** A land, or a Mox that takes the place of one. */
  readonly land: boolean;
  readonly mox: boolean;
  /** Such a card that is better than a basic land by more than its colours. */
  readonly utility: boolean;
  /** A land of every colour that keeps costing life, such as City of Brass. */
  readonly painful: boolean;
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

/** What a huge creature costs a deck that cheats it into play. */
const CHEATED_MANA_VALUE = 4;

/** In Scryfall's wording and the starter cube's. */
const PAIN = /1 damage|pay 1 life: (?:add|gives)/i;

/** A card that needs a theme is marked down, unless it is known to be `supported`. */
function pack(card: Card, supported: boolean): PackedTraits {
  const { roles = [] } = card;
  const body = isCreature(card) || roles.includes("tokens");
  const [mox, cheated] = [plays(card, "mox"), supported && plays(card, "huge")];
  const utility = plays(card, "mox", "utility");
  const painful = isLand(card) && card.produces?.length === COLOURS.length && PAIN.test(card.text ?? "");
  const [removal, ramp] = [roles.includes("removal"), roles.includes("ramp")];
  const kinds = [mox || isLand(card), body, removal, ramp, mox, utility, painful];
  const rating = supported ? supportedRatingOf(card) : ratingOf(card);
  const manaValue = cheated ? CHEATED_MANA_VALUE : (card.manaValue ?? USUAL_MANA_VALUE);
  return String.fromCharCode(
    Math.round(100 * Math.min(5, Math.max(0, rating))),
    Math.ceil(Math.min(MOST_MANA, Math.max(0, manaValue))),
    kinds.reduce((bits, is, place) => bits | (Number(is) << place), 0),
    colourSet(card.produces ?? []),
    ...(cheated ? [] : pipsOf(card)).slice(0, MOST_MANA).map(colourSet),
  );
}

/** As a drafter sees it, with no support. */
export function packTraits(card: Card): PackedTraits {
  return pack(card, false);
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
    mox: (kinds & 16) > 0,
    utility: (kinds & 32) > 0,
    painful: (kinds & 64) > 0,
    produces,
    needs: [...groupBy(pips, (pip) => pip)].map(([colours, same]) => ({ colours, amount: same.length })),
  };
}

export function traitsOf(card: Card, supported = false): Traits {
  return unpackTraits(pack(card, supported));
}

/** The traits of each card as part of this deck or pool, which may or may not support its theme. */
export function traitsAmong(cards: readonly Card[]): Traits[] {
  const supported = new Set(supportedAmong(cards));
  return cards.map((card) => traitsOf(withFetchedColours(card, cards), supported.has(card)));
}

export function isCastable({ needs }: Traits, colours: ColourSet): boolean {
  return needs.every((need) => need.colours & colours);
}
