import { sumOf } from "../../engine/arrays.ts";
import { count } from "../../engine/words.ts";
import type { Card, Pictures } from "../../magic/cards/card.ts";
import { isScryfallPicture } from "../../magic/cards/printing.ts";
import { joinDealt, lacksPrinting } from "../../magic/cards/records.ts";
import { starterCube } from "../../magic/starter/starter.ts";
import type { PictureStatus } from "../../protocol/lists.ts";
import { fail, ok, type Result } from "../../protocol/result.ts";
import type { Job, Network } from "../../services/network.ts";
import { fetchPictures, type PictureCache, picturesOf, storedSizes } from "../../services/pictures.ts";
import { namedCards, readRecords } from "../../store/cards.ts";
import type { Database } from "../../store/database.ts";
import type { JoinedList } from "./saved.ts";

/** All that a card may show, the best first. */
function choicesOf(card: Card): Pictures[] {
  return [card, ...(card.fallbackPictures ?? [])];
}

function shownBy(card: Card, stored: ReadonlyMap<string, number>): Pictures | undefined {
  return choicesOf(card).find(({ picture }) => stored.has(picture ?? ""));
}

export async function pictureStatus(
  cache: PictureCache,
  { entries, records, cards }: JoinedList,
): Promise<PictureStatus> {
  const stored = await storedSizes(cache, cards.flatMap(choicesOf));
  const shown = cards
    .flatMap((card) => shownBy(card, stored) ?? [])
    .filter(({ backPicture }) => !backPicture || stored.has(backPicture));
  const wanted = cards.filter(
    (card, place) =>
      picturesOf([card]).some((address) => !stored.has(address)) ||
      lacksPrinting(entries[place] ?? card, records),
  );
  const bytes = sumOf([...stored.values()], (size) => size);
  return { shown: shown.length, wanted: wanted.length, bytes };
}

/** Where an owner's own picture does not come, Scryfall's is fetched in its place. */
export async function downloadPictures(
  network: Network,
  cache: PictureCache,
  cards: readonly Card[],
  job: Job,
): Promise<Result<null>> {
  const own = await fetchPictures(network, cache, cards, job);
  if (own.stopped && own.stopped.code !== "unreachable") return { ok: false, error: own.stopped };
  const failed = new Set(own.missing);
  const isScryfallDown = !!own.stopped && own.missing.every(isScryfallPicture);
  const dead = cards.filter(({ picture }) => !isScryfallDown && failed.has(picture ?? ""));
  const standIns = dead.flatMap(({ fallbackPictures }) => fallbackPictures?.[0] ?? []);
  const fallback = await fetchPictures(network, cache, standIns, job);

  const stored = await storedSizes(cache, standIns);
  for (const card of dead)
    if (shownBy(card, stored)) for (const address of picturesOf([card])) failed.delete(address);
  if (failed.size === 0) return ok(null);
  const stopped = fallback.stopped ?? own.stopped;
  const lack = `${count(failed.size, "picture")} did not come. A card without one is shown as text.`;
  return stopped ? { ok: false, error: stopped } : fail("unreachable", lack);
}

/** Removes the pictures that `cards` show, but for those that the `kept` cards show too. */
export async function removePictures(
  cache: PictureCache,
  cards: readonly Card[],
  kept: readonly Card[],
): Promise<void> {
  const stored = await storedSizes(cache, kept.flatMap(choicesOf));
  const shared = new Set(picturesOf(kept.flatMap((card) => shownBy(card, stored) ?? [])));
  for (const address of picturesOf(cards.flatMap(choicesOf)))
    if (!shared.has(address)) await cache.delete(address);
}

/** The cards of every list and draft, deleted ones too. */
async function allCards(database: Database): Promise<Card[]> {
  const lists = await database.getAll("listCards");
  const shared = await database.getAll("draftCards");
  const deals = await database.getAll("deals");
  const held = [...lists, ...shared, ...deals.map(({ setup }) => setup)].flatMap(
    (record) => record?.cards ?? [],
  );
  return [...starterCube, ...namedCards(held)];
}

export async function removeUnusedPictures(cache: PictureCache, database: Database): Promise<void> {
  const stored = await cache.keys();
  if (stored.length === 0) return;
  const cards = await allCards(database);
  const records = await readRecords(database, cards);
  const used = new Set(picturesOf(cards.flatMap((card) => choicesOf(joinDealt(card, records)))));
  for (const { url } of stored) if (!used.has(url)) await cache.delete(url);
}
