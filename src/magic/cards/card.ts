import { at } from "../../engine/arrays.ts";

export const COLOURS = ["W", "U", "B", "R", "G"] as const;
export type Colour = (typeof COLOURS)[number];

export const COLOUR_NAMES: Readonly<Record<Colour, string>> = {
  W: "White",
  U: "Blue",
  B: "Black",
  R: "Red",
  G: "Green",
};

export const BASIC_NAMES: Readonly<Record<Colour, string>> = {
  W: "Plains",
  U: "Island",
  B: "Swamp",
  R: "Mountain",
  G: "Forest",
};

export const RARITIES = ["common", "uncommon", "rare", "mythic"] as const;
export type Rarity = (typeof RARITIES)[number];

export const ROLES = ["removal", "ramp", "draw", "trick", "tokens"] as const;
export type Role = (typeof ROLES)[number];

/** Where a rating comes from, best first. A guess is made with no rules text to read. */
export const RATED_BY = ["list", "elo", "staple", "starter", "model", "guess"] as const;
export type RatedBy = (typeof RATED_BY)[number];

/** What is true of every copy of a card. Only the name is certain: an absent fact is unknown. */
export interface CardFacts {
  readonly name: string;
  /** Such as "{1}{W/U}". */
  readonly cost?: string;
  readonly manaValue?: number;
  readonly colours?: readonly Colour[];
  readonly type?: string;
  /** Power and toughness, or loyalty. */
  readonly stats?: string;
  readonly text?: string;
  /** The colours of mana that it gives access to. */
  readonly produces?: readonly Colour[];
  /** Scryfall's word for how the parts share the card, with "aftermath" told apart from "split". */
  readonly layout?: string;
}

/** HTTPS addresses. */
export interface Pictures {
  readonly picture?: string;
  readonly backPicture?: string;
}

export interface Printing extends Pictures {
  readonly set?: string;
  readonly collectorNumber?: string;
  readonly scryfallId?: string;
  readonly rarity?: string;
}

/** One copy in a list, as its owner wrote it: a name, and any printing, pictures and facts that they gave. */
export interface ListEntry extends CardFacts, Printing {
  /** For a card of unknown cost: any one of its colours is enough to cast it. */
  readonly hybrid?: boolean;
  /** The colours that a colourless card needs to be worth playing. */
  readonly leans?: readonly Colour[];
  /** The owner's own rating, on whatever scale their list uses. */
  readonly listRating?: number;
  /** CubeCobra's Elo. */
  readonly elo?: number;
  /** Its owner made it up, so it is never looked up by name. */
  readonly custom?: boolean;
}

/** What is dealt and shown: an entry joined with the card store, and then rated. */
export interface Card extends ListEntry {
  /** Its facts are Scryfall's. */
  readonly lookedUp?: boolean;
  /** Scryfall knows no card of this name. */
  readonly unknown?: boolean;
  /** What to show if its own picture is not stored, the best first. Never saved. */
  readonly fallbackPictures?: readonly Pictures[];
  readonly roles?: readonly Role[];
  /** Its parts in combos and themes, such as "reanimate" or "fatty". `themes.ts` gives them meaning. */
  readonly themes?: readonly string[];
  /** Strength from 0 to 5, where 2.5 is an average playable. */
  readonly rating?: number;
  readonly ratedBy?: RatedBy;
}

/** One physical card of a draft. `id` is its place in the list that the draft was dealt from. */
export interface DraftCard extends Card {
  readonly id: number;
  /** Set once the draft is over, on a card that cannot be played in the app. Never saved. */
  readonly unplayable?: true;
}

export function facesOf(list: readonly Card[], ids: readonly number[]): DraftCard[] {
  return ids.map((id) => ({ ...at(list, id), id }));
}

/** The colours named by letter in a text, in the usual order. */
export function coloursIn(letters: string): Colour[] {
  return COLOURS.filter((colour) => letters.includes(colour));
}

/** A two-faced card counts as its front. */
function hasType(card: Card, type: string): boolean {
  return card.type?.split("//")[0]?.includes(type) ?? false;
}

export function isLand(card: Card): boolean {
  return hasType(card, "Land");
}

export function isCreature(card: Card): boolean {
  return hasType(card, "Creature");
}

export function isNameOnly(card: Card): boolean {
  return card.type === undefined && card.colours === undefined;
}

const LAND_TYPES = COLOURS.map((colour) => ({
  colour,
  pattern: new RegExp(`\\b${BASIC_NAMES[colour]}`, "i"),
}));

/** The colours of the basic land types that a text names. */
export function landTypesIn(text: string): Colour[] {
  return LAND_TYPES.filter(({ pattern }) => pattern.test(text)).map(({ colour }) => colour);
}
