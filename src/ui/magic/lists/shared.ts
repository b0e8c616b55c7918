import { SHARED } from "../../../protocol/shared.ts";

/** Collects what the share sheet left with the service worker: a file, or some text. */
export async function takeShared(): Promise<string | File | undefined> {
  const left = await globalThis.caches?.match(SHARED.key, { cacheName: SHARED.cache });
  if (!left) return undefined;
  const name = left.headers.get(SHARED.nameHeader);
  const shared = name === null ? await left.text() : new File([await left.blob()], decodeURIComponent(name));
  await caches.delete(SHARED.cache);
  return shared;
}
