import { groupBy } from "../../engine/arrays.ts";
import { type Card, type CardFacts, isLand, type ListEntry, type Printing } from "./card.ts";
import { nameKey, wholeNameKey } from "./names.ts";
import { compact, isScryfallPicture, scryfallSet } from "./printing.ts";

const MOST_FALLBACKS = 4;
/** These can bear a real card's name without being that card. */
const NOT_CARDS = ["token", "double_faced_token", "emblem", "art_series"];

export interface KnownCard {
  readonly facts: CardFacts;
  /** The facts are Scryfall's. Any others only fill gaps, and Scryfall is still worth asking. */
  readonly complete: boolean;
  /** In the order that they came. The first stands in where an entry chooses none. */
  readonly printings: readonly Printing[];
  /** The `wholeNameKey` of each other name that Scryfall answered with this card, such as a back half. */
  readonly aliases: readonly string[];
}

/** A record of the card store: all that the device knows under one `nameKey`. Several cards can share a key. */
export interface CardRecord {
  readonly key: string;
  readonly cards: readonly KnownCard[];
  /** The spellings and printings that Scryfall did not find, so that it is not asked again. */
  readonly misses: readonly string[];
}

export type CardRecords = ReadonlyMap<string, CardRecord>;

export function isRealCard({ layout }: { readonly layout?: string | null }): boolean {
  return !NOT_CARDS.includes(layout ?? "");
}

/** By spelling, since Scryfall misses a name for a wrong comma. */
export function nameMiss({ name }: ListEntry): string {
  return `name ${name.toLowerCase()}`;
}

function printingId({ scryfallId = "", set = "", collectorNumber = "" }: Printing): string {
  return `printing ${scryfallId}|${set}|${collectorNumber}`;
}

/** Half of a split card can be the whole name of another card, so it counts only as an alias. */
function answersTo({ facts, aliases }: KnownCard, name: string): boolean {
  const key = wholeNameKey(name);
  if (key === wholeNameKey(facts.name) || aliases.includes(key)) return true;
  return key === nameKey(facts.name) && facts.layout !== "split" && facts.layout !== "aftermath";
}

/** The known cards that an entry may mean, the likeliest first. */
function candidatesFor(entry: ListEntry, records: CardRecords): KnownCard[] {
  const cards = entry.custom ? [] : (records.get(nameKey(entry.name))?.cards ?? []);
  const named = cards.filter((card) => answersTo(card, entry.name));
  const rank = ({ complete, facts: { name } }: KnownCard): number =>
    4 * Number(complete) +
    2 * Number(name === entry.name) +
    Number(wholeNameKey(name) === wholeNameKey(entry.name));
  const byId = cards.filter(
    (card) => !named.includes(card) && entry.scryfallId && chosenPrinting(card, { ...entry, set: undefined }),
  );
  return [...named, ...byId].sort((a, b) => rank(b) - rank(a));
}

function choosesPrinting(entry: ListEntry): boolean {
  return !!(entry.scryfallId ?? scryfallSet(entry));
}

function chosenPrinting({ printings }: KnownCard, entry: ListEntry): Printing | undefined {
  const [set, number] = [scryfallSet(entry), entry.collectorNumber?.toLowerCase()];
  const isNumbered = (printing: Printing): boolean =>
    printing.set === set && (!number || printing.collectorNumber?.toLowerCase() === number);
  const byId = entry.scryfallId && printings.find(({ scryfallId }) => scryfallId === entry.scryfallId);
  return byId || (set ? printings.find(isNumbered) : undefined);
}

/** A list may miss with thousands of printings of one name. */
const missSets = new WeakMap<CardRecord, ReadonlySet<string>>();

function hasMiss(entry: ListEntry, records: CardRecords, miss: string): boolean {
  const record = records.get(nameKey(entry.name));
  if (!record) return false;
  const misses = missSets.get(record) ?? new Set(record.misses);
  missSets.set(record, misses);
  return misses.has(miss);
}

export function lacksFacts(card: Card): boolean {
  return !card.lookedUp && !card.unknown && !card.custom;
}

/** Whether Scryfall has still to be asked for the printing that an entry should show. */
export function lacksPrinting(entry: Card, records: CardRecords): boolean {
  const known = candidatesFor(entry, records).filter(({ printings }) => printings.length > 0);
  if (known.length === 0) return !entry.custom && !entry.unknown && !hasMiss(entry, records, nameMiss(entry));
  if (!choosesPrinting(entry) || hasMiss(entry, records, printingId(entry))) return false;
  return !known.some((card) => chosenPrinting(card, entry));
}

/** The owner's pictures come first, then the chosen printing's, then any other printing's. */
function withPictures<T extends Card>(card: T, known: readonly KnownCard[]): T {
  const chosen = known[0] && chosenPrinting(known[0], card);
  const others = known.flatMap(({ printings }) => printings.slice(0, MOST_FALLBACKS + 1));
  const printings = [...new Set(chosen ? [chosen, ...others] : others)].filter(({ picture }) => picture);
  const picture = card.picture ?? printings[0]?.picture;
  const fallbacks = printings
    .filter((printing) => printing.picture !== picture)
    .slice(0, MOST_FALLBACKS)
    .map((printing) => compact({ picture: printing.picture, backPicture: printing.backPicture }));
  const backPicture = card.backPicture ?? printings[0]?.backPicture;
  return compact({
    ...card,
    picture,
    backPicture,
    fallbackPictures: fallbacks.length > 0 ? fallbacks : undefined,
  });
}

/** Scryfall's facts win, but the colours that the owner gave a colourless card stay as its leaning. */
function withFacts(card: Card, known: KnownCard): Card {
  const { facts } = known;
  const isColourless = facts.colours?.length === 0 && !isLand(facts) && !/[WUBRG]/.test(facts.cost ?? "");
  const leans = card.leans ?? (isColourless && card.colours?.length ? card.colours : undefined);
  const printing = card.set || card.scryfallId ? chosenPrinting(known, card) : known.printings[0];
  const { set, collectorNumber, scryfallId } = printing ?? {};
  const rarity = card.rarity ?? (printing ?? known.printings[0])?.rarity;
  const fetched = compact({ ...facts, set, collectorNumber, scryfallId, rarity, leans });
  return { ...card, ...fetched, lookedUp: true, unknown: undefined };
}

/** An entry with all that the device knows of its card. `builtIn` adds what comes with the app. */
export function joinEntry(entry: Card, records: CardRecords, builtIn = (card: Card): Card => card): Card {
  const known = candidatesFor(entry, records);
  const [best] = known;
  if (entry.lookedUp) return withPictures(entry, known);
  if (best?.complete) return withPictures(withFacts(builtIn(entry), best), known);
  const unknown = entry.unknown || (!entry.custom && hasMiss(entry, records, nameMiss(entry))) || undefined;
  return withPictures(builtIn({ ...best?.facts, ...compact(entry), unknown }), known);
}

/** A card of a draft or of the starter cube. One that can be read keeps its words, and gains only pictures. */
export function joinDealt(card: Card, records: CardRecords): Card {
  const isReadable = card.text !== undefined && (card.cost !== undefined || isLand(card));
  if (isReadable) return withPictures(card, candidatesFor(card, records));
  return { ...joinEntry(card, records), ...compact({ produces: card.produces }) };
}

/** The records of a card that a service sent. `asked` is the entry that Scryfall answered with it. */
export function recordsOf(card: Card, complete: boolean, asked: ListEntry = card): CardRecord[] {
  if (!isRealCard(card)) return [];
  const { name, cost, manaValue, colours, type, stats, text, produces, layout } = card;
  const { set, collectorNumber, scryfallId, rarity, picture, backPicture } = card;
  const found: KnownCard = {
    facts: compact({ name, cost, manaValue, colours, type, stats, text, produces, layout }),
    complete,
    printings:
      complete || picture
        ? [compact({ set, collectorNumber, scryfallId, rarity, picture, backPicture })]
        : [],
    aliases: [],
  };
  const known = answersTo(found, asked.name) ? found : { ...found, aliases: [wholeNameKey(asked.name)] };
  const misses = choosesPrinting(asked) && !chosenPrinting(known, asked) ? [printingId(asked)] : [];
  return [...new Set([nameKey(asked.name), nameKey(name)])].map((key, place) => ({
    key,
    cards: [known],
    misses: place === 0 ? misses : [],
  }));
}

export function missOf(entry: ListEntry): CardRecord {
  return { key: nameKey(entry.name), cards: [], misses: [nameMiss(entry)] };
}

/** What a list of version 1 holds of Scryfall's answers. */
export function recordsInOldList(cards: readonly Card[]): CardRecord[] {
  return cards.flatMap((card) => {
    if (card.custom || !card.lookedUp) return card.unknown && !card.custom ? [missOf(card)] : [];
    const [picture, backPicture] = [card.picture, card.backPicture].map((address = "") =>
      isScryfallPicture(address) ? address : undefined,
    );
    // The starter cube and its copies kept their own words, and took only pictures.
    if (!card.set && !card.layout)
      return picture ? recordsOf({ name: card.name, picture, backPicture }, false) : [];
    const records = recordsOf({ ...card, picture, backPicture }, true);
    if (picture === card.picture) return records;
    // The owner's picture took the place of Scryfall's, so the printing is still to be asked for.
    return records.map((record) => ({
      ...record,
      cards: record.cards.map((known) => ({ ...known, printings: [] })),
    }));
  });
}

function mergedCard(versions: readonly KnownCard[]): KnownCard {
  const printings = groupBy(
    versions.flatMap((version) => version.printings),
    printingId,
  );
  const complete = versions.find((version) => version.complete);
  return {
    facts: complete?.facts ?? Object.assign({}, ...versions.map(({ facts }) => facts).reverse()),
    complete: !!complete,
    printings: [...printings.values()].flatMap(
      (same) => same.find(({ picture }) => picture) ?? same.slice(0, 1),
    ),
    aliases: [...new Set(versions.flatMap(({ aliases }) => aliases))],
  };
}

/** Joins records of one key. What came first stands, so merging a record twice changes nothing. */
export function mergedRecord(key: string, records: readonly CardRecord[]): CardRecord {
  const versions = groupBy(
    records.flatMap(({ cards }) => cards),
    ({ facts }) => facts.name,
  );
  return {
    key,
    cards: [...versions.values()].map(mergedCard),
    misses: [...new Set(records.flatMap(({ misses }) => misses))],
  };
}
