import { range, sumOf } from "../engine/arrays.ts";
import type { Card } from "../magic/cards/card.ts";
import { pictureAddress, pictureLabel } from "../magic/cards/printing.ts";
import type { PictureStatus } from "../protocol/lists.ts";
import type { Refusal } from "../protocol/result.ts";
import { CANCELLED, type Job, type Network, OFFLINE, request } from "./network.ts";

const AT_ONCE = 4;
/** After this many pictures in a row go unanswered, a site is left alone until the player asks again. */
const MOST_SILENCES = 4;

const FULL: Refusal = { code: "storage", message: "There is no room on this device for more pictures." };

/** The part of the Cache API that pictures need. */
export interface PictureCache {
  match(address: string): Promise<Response | undefined>;
  put(address: string, picture: Response): Promise<void>;
  delete(address: string): Promise<boolean>;
  keys(): Promise<readonly { readonly url: string }[]>;
}

/** Sorted, so that the order of the requests says nothing about a deal. */
export function picturesOf(cards: readonly Card[]): string[] {
  const addresses = cards.flatMap((card) => [card.picture ?? "", card.backPicture ?? ""]);
  return [...new Set(addresses)].filter(pictureAddress).sort();
}

export async function pictureStatus(cache: PictureCache, cards: readonly Card[]): Promise<PictureStatus> {
  const pictures = await Promise.all(picturesOf(cards).map((address) => cache.match(address)));
  const stored = pictures.filter((picture) => picture !== undefined);
  const bytes = sumOf(stored, (picture) => Number(picture.headers.get("Content-Length")));
  return { total: pictures.length, stored: stored.length, bytes };
}

/** Removes the pictures of `cards`, except those that the `kept` cards share. */
export async function removePictures(
  cache: PictureCache,
  cards: readonly Card[],
  kept: readonly Card[],
): Promise<void> {
  const shared = new Set(picturesOf(kept));
  await Promise.all(picturesOf(cards).map((address) => shared.has(address) || cache.delete(address)));
  await Promise.all(cards.map((card) => cache.delete(pictureLabel(card))));
  const freed = new Set(cards.map(pictureLabel));
  await labelPictures(
    cache,
    kept.filter((card) => freed.has(pictureLabel(card))),
  );
}

function storePicture(cache: PictureCache, address: string, picture: Blob): Promise<void> {
  const headers = { "Content-Type": picture.type, "Content-Length": String(picture.size) };
  return cache.put(address, new Response(picture, { headers }));
}

export async function removeAllPicturesBut(cache: PictureCache, kept: readonly Card[]): Promise<void> {
  const wanted = new Set([...picturesOf(kept), ...kept.map(pictureLabel)]);
  for (const { url } of await cache.keys()) if (!wanted.has(url)) await cache.delete(url);
}

/** Files stored pictures under their cards' names too, for drafts dealt before the addresses were known. */
export async function labelPictures(cache: PictureCache, cards: readonly Card[]): Promise<void> {
  for (const card of cards) {
    const { picture, backPicture, custom } = card;
    if (custom || !picture || !(await cache.match(picture))) continue;
    await cache.put(pictureLabel(card), new Response(JSON.stringify({ picture, backPicture })));
  }
}

async function fetchPicture(
  network: Network,
  address: string,
  { signal }: Job,
): Promise<Blob | "bad" | "silence"> {
  // The browser's own cache may hold a copy without the CORS header, left by a plain <img>.
  const reply =
    (await request(network, address, { signal })) ??
    (await request(network, address, { signal, cache: "reload" }));
  if (!reply || reply.status === 429) return "silence";
  // An SVG can hold a script, which would run as ours if it were opened from our cache.
  const isPicture = /^image\/(jpe?g|png|webp|gif|avif)\b/.test(reply.body.type) && reply.body.size > 0;
  return reply.status === 200 && isPicture ? reply.body : "bad";
}

export interface Pictures {
  /** The addresses that are still not stored. Calling again fetches only these. */
  readonly missing: readonly string[];
  readonly stopped?: Refusal;
}

/** Stores the pictures of a whole list. Never pass one deal's cards: the requests would give it away. */
export async function fetchPictures(
  network: Network,
  cache: PictureCache,
  cards: readonly Card[],
  job: Job = {},
): Promise<Pictures> {
  const all = picturesOf(cards);
  const stored = await Promise.all(all.map((address) => cache.match(address)));
  const missing = new Set(all.filter((_, index) => !stored[index]));
  const queue = [...missing].values();
  const silences = new Map<string, number>();
  let done = all.length - missing.size;
  let stopped: Refusal | undefined;

  async function store(address: string): Promise<void> {
    const { host } = new URL(address);
    if ((silences.get(host) ?? 0) >= MOST_SILENCES) return;
    const picture = await fetchPicture(network, address, job);
    silences.set(host, picture === "silence" ? (silences.get(host) ?? 0) + 1 : 0);
    if (typeof picture === "string") return;
    try {
      await storePicture(cache, address, picture);
      missing.delete(address);
    } catch {
      stopped = FULL;
    }
  }

  async function work(): Promise<void> {
    for (const address of queue) {
      if (!network.isOnline()) stopped ??= OFFLINE.error;
      if (stopped || job.signal?.aborted) return;
      await store(address);
      job.onProgress?.({ done: ++done, total: all.length });
    }
  }

  job.onProgress?.({ done, total: all.length });
  await Promise.all(range(AT_ONCE).map(work));
  if (job.signal?.aborted) stopped ??= CANCELLED.error;
  const [silent] = [...silences].find(([, inARow]) => inARow >= MOST_SILENCES) ?? [];
  if (silent) stopped ??= { code: "unreachable", message: `The pictures at ${silent} cannot be reached.` };
  return { missing: [...missing], stopped };
}
