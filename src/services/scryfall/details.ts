import * as v from "valibot";
import { at } from "../../engine/arrays.ts";
import type { ListEntry } from "../../magic/cards/card.ts";
import { nameKey, partsOf, wholeNameKey } from "../../magic/cards/names.ts";
import { printingKey, scryfallId, scryfallSet } from "../../magic/cards/printing.ts";
import { type CardRecord, isRealCard, missOf, recordsOf } from "../../magic/cards/records.ts";
import { fromScryfall, type ScryfallCard } from "../../magic/cards/scryfall.ts";
import { type Failure, ok, type Result } from "../../protocol/result.ts";
import type { Job } from "../network.ts";
import type { Service } from "../service.ts";
import { cardsSchema, post } from "./api.ts";

const BATCH = 75;
/** Enough to halve a batch down to the one name at fault. More in a row mean that nothing would be accepted. */
const MOST_REFUSALS = 10;

const collectionSchema = v.object({ data: cardsSchema });

interface Identifier {
  readonly id?: string;
  readonly name?: string;
  readonly set?: string;
  readonly collector_number?: string;
}

interface Lookup {
  readonly entry: ListEntry;
  /** The ways still to be tried, the most exact first. */
  readonly ways: readonly Identifier[];
  /** The card of the entry's id, if it bears another name. It is taken only if the name leads nowhere. */
  readonly byId?: ScryfallCard;
}

function identifiersOf(entry: ListEntry): Identifier[] {
  // Scryfall finds no "Fire // Ice", only either half, and now writes "Aetherling".
  const [name = entry.name, back] = partsOf(entry.name.replaceAll("Æ", "Ae").replaceAll("æ", "ae"));
  const [id, set] = [scryfallId(entry.scryfallId ?? ""), scryfallSet(entry)];
  const printing = entry.collectorNumber ? { set, collector_number: entry.collectorNumber } : { name, set };
  return [...(id ? [{ id }] : []), ...(set ? [printing] : []), { name }, ...(back ? [{ name: back }] : [])];
}

/** Every part of the name must be one that this printing shows. A melded back is a card of its own at Scryfall. */
function bearsName(card: ScryfallCard, name: string): boolean {
  const printed = [card, ...(card.card_faces ?? [])].flatMap((side) => [side.printed_name, side.flavor_name]);
  const shown = [card.name, ...printed].flatMap((each) => (each ? partsOf(each) : [])).map(nameKey);
  return partsOf(name)
    .slice(0, card.layout === "meld" ? 1 : undefined)
    .every((part) => shown.includes(nameKey(part)));
}

/** Pairs a request with a reply's card by what it is, since a miss shifts every later place. */
function answerTo({ entry, ways }: Lookup, reply: readonly ScryfallCard[]): ScryfallCard | undefined {
  const { id, set, collector_number: number } = at(ways, 0);
  // A wrong id or number finds some other real card, so the name has to agree too.
  const fits = reply.filter(
    (card) =>
      (!id || card.id === id) &&
      (!set || card.set === set) &&
      (!number || card.collector_number?.toLowerCase() === number.toLowerCase()) &&
      bearsName(card, entry.name),
  );
  // A half can share its name with a card of its own, which is then the one meant.
  return (
    fits.find(({ name }) => name.toLowerCase() === entry.name.toLowerCase()) ??
    fits.find(({ name }) => wholeNameKey(name) === wholeNameKey(entry.name)) ??
    fits.find(({ name }) => nameKey(name) === nameKey(entry.name)) ??
    fits[0]
  );
}

/** What one reply teaches, and the lookups that must be tried another way. */
function readReply(
  batch: readonly Lookup[],
  reply: readonly ScryfallCard[],
): { records: CardRecord[]; again: Lookup[] } {
  const again: Lookup[] = [];
  const records = batch.flatMap((lookup) => {
    const { entry, ways } = lookup;
    const hit = answerTo(lookup, reply);
    if (hit) return recordsOf(fromScryfall(hit), true, entry);
    const byId = lookup.byId ?? reply.find(({ id }) => id && id === entry.scryfallId);
    if (ways.length > 1) {
      again.push({ entry, ways: ways.slice(1), byId });
      return [];
    }
    // Without an alias, only entries that give this id will take the card.
    const filed = byId
      ? recordsOf(fromScryfall(byId), true).map((record) => ({ ...record, key: nameKey(entry.name) }))
      : [];
    return [...filed, missOf(entry)];
  });
  return { records, again };
}

/** One bad identifier fails its whole batch. It is asked again by name alone, and failing that in halves. */
function afterRefusal(batch: readonly Lookup[]): Lookup[][] {
  const isName = ({ name, set }: Identifier): boolean => !!name && !set;
  if (!batch.every(({ ways }) => ways.every(isName)))
    return [batch.map((lookup) => ({ ...lookup, ways: lookup.ways.filter(isName) }))];
  const half = Math.ceil(batch.length / 2);
  return batch.length > 1 ? [batch.slice(0, half), batch.slice(half)] : [];
}

/** Looks entries up in order of name, and saves each reply before it asks for the next. */
export async function fetchDetails(
  scryfall: Service,
  entries: readonly ListEntry[],
  save: (records: readonly CardRecord[]) => Promise<void>,
  job: Job = {},
): Promise<Result<null>> {
  const queue: Lookup[] = [...new Map(entries.map((entry) => [printingKey(entry), entry])).values()]
    .sort((a, b) => a.name.localeCompare(b.name, "en"))
    .map((entry) => ({ entry, ways: identifiersOf(entry) }));
  const total = queue.length;
  const retries: Lookup[][] = [];
  const refusedNames: ListEntry[] = [];
  let refusals: Failure[] = [];
  let wasAnswered = false;

  job.onProgress?.({ done: 0, total });
  while (queue.length + retries.length > 0) {
    const batch = retries.shift() ?? queue.splice(0, BATCH);
    const identifiers = batch.map(({ ways }) => at(ways, 0));
    const reply = await post(scryfall, "/cards/collection", { identifiers }, collectionSchema, job);
    if (reply.ok) {
      const cards = reply.value.data.filter((card) => card !== null).filter(isRealCard);
      const { records, again } = readReply(batch, cards);
      await save(records);
      queue.push(...again);
      [refusals, wasAnswered] = [[], true];
    } else {
      if (reply.error.code !== "bad-request" || refusals.push(reply) >= MOST_REFUSALS) return reply;
      const parts = afterRefusal(batch);
      if (parts.length === 0) refusedNames.push(at(batch, 0).entry);
      retries.unshift(...parts);
    }
    job.onProgress?.({ done: total - queue.length - retries.flat().length, total });
  }
  // A name is at fault only if others were accepted.
  if (!wasAnswered && refusals[0]) return refusals[0];
  await save(refusedNames.map(missOf));
  return ok(null);
}
