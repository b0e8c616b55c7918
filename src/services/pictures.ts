import { range } from "../engine/arrays.ts";
import type { Pictures } from "../magic/cards/card.ts";
import { pictureAddress } from "../magic/cards/printing.ts";
import type { Refusal } from "../protocol/result.ts";
import { CANCELLED, type Job, type Network, OFFLINE, request } from "./network.ts";

const AT_ONCE = 4;
/** After this many pictures in a row go unanswered, a site is left alone until the player asks again. */
const MOST_FAILURES = 4;

const FULL: Refusal = { code: "storage", message: "There is no room on this device for more pictures." };

/** The part of the Cache API that pictures need. */
export interface PictureCache {
  match(address: string): Promise<Response | undefined>;
  put(address: string, picture: Response): Promise<void>;
  delete(address: string): Promise<boolean>;
  keys(): Promise<readonly { readonly url: string }[]>;
}

/** Sorted, so that the order of the requests says nothing about a deal. */
export function picturesOf(cards: readonly Pictures[]): string[] {
  const addresses = cards.flatMap((card) => [card.picture ?? "", card.backPicture ?? ""]);
  return [...new Set(addresses)].filter(pictureAddress).sort();
}

/** The size in bytes of each of these pictures that is stored. */
export async function storedSizes(
  cache: PictureCache,
  cards: readonly Pictures[],
): Promise<Map<string, number>> {
  const addresses = picturesOf(cards);
  const pictures = await Promise.all(addresses.map((address) => cache.match(address)));
  return new Map(
    addresses.flatMap((address, place) => {
      const size = pictures[place]?.headers.get("Content-Length");
      return size === undefined ? [] : [[address, Number(size)]];
    }),
  );
}

function storePicture(cache: PictureCache, address: string, picture: Blob): Promise<void> {
  const headers = { "Content-Type": picture.type, "Content-Length": String(picture.size) };
  return cache.put(address, new Response(picture, { headers }));
}

async function fetchPicture(
  network: Network,
  address: string,
  { signal }: Job,
): Promise<Blob | "bad" | "no-reply"> {
  // The browser's own cache may hold a copy without the CORS header, left by a plain <img>.
  const reply =
    (await request(network, address, { signal })) ??
    (await request(network, address, { signal, cache: "reload" }));
  if (!reply || reply.status === 429) return "no-reply";
  // An SVG can hold a script, which would run as ours if it were opened from our cache.
  const isPicture = /^image\/(jpe?g|png|webp|gif|avif)\b/.test(reply.body.type) && reply.body.size > 0;
  return reply.status === 200 && isPicture ? reply.body : "bad";
}

export interface PictureDownload {
  /** The addresses that are still not stored. Calling again fetches only these. */
  readonly missing: readonly string[];
  readonly stopped?: Refusal;
}

/** Stores the pictures of a whole list. Never pass one deal's cards: the requests would give it away. */
export async function fetchPictures(
  network: Network,
  cache: PictureCache,
  cards: readonly Pictures[],
  job: Job = {},
): Promise<PictureDownload> {
  const all = picturesOf(cards);
  const stored = await Promise.all(all.map((address) => cache.match(address)));
  const missing = new Set(all.filter((_, index) => !stored[index]));
  const queue = [...missing].values();
  const failures = new Map<string, number>();
  let done = all.length - missing.size;
  let stopped: Refusal | undefined;

  async function store(address: string): Promise<void> {
    const { host } = new URL(address);
    if ((failures.get(host) ?? 0) >= MOST_FAILURES) return;
    const picture = await fetchPicture(network, address, job);
    failures.set(host, picture === "no-reply" ? (failures.get(host) ?? 0) + 1 : 0);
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
  const [down] = [...failures].find(([, inARow]) => inARow >= MOST_FAILURES) ?? [];
  if (down) stopped ??= { code: "unreachable", message: `The pictures at ${down} cannot be reached.` };
  return { missing: [...missing], stopped };
}
