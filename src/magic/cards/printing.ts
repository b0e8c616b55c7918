import type { ListEntry } from "./card.ts";

export const PICTURE_CACHE = "pocket-draft-pictures";

/** A set's code in lower case. Undefined for anything else, such as a set's full name. */
export function setCode(text: string): string | undefined {
  return /^[a-z\d]{2,6}$/i.test(text) ? text.toLowerCase() : undefined;
}

/** Arena's codes, where they are not Scryfall's. */
const SET_CODES: ReadonlyMap<string, string> = new Map([["dar", "dom"]]);

/** The code by which Scryfall may know an entry's set. It refuses the two-letter codes of older programs. */
export function scryfallSet({ set = "" }: ListEntry): string | undefined {
  const code = set.length < 3 ? undefined : setCode(set);
  return code && (SET_CODES.get(code) ?? code);
}

export function scryfallId(text: string): string | undefined {
  return /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text) ? text.toLowerCase() : undefined;
}

/** Only HTTPS will do, and not Scryfall's API, where each picture would count against its rate limit. */
export function pictureAddress(text: string): string | undefined {
  if (!/^https:\/\//i.test(text)) return undefined;
  try {
    const { href, hostname, username, password } = new URL(text);
    return username || password || hostname === "api.scryfall.com" ? undefined : href;
  } catch {
    return undefined;
  }
}

export function isScryfallPicture(address: string): boolean {
  return /^https:\/\/[\w.-]+\.scryfall\.io\//.test(address);
}

/** The same for two copies of one printing. */
export function printingKey(entry: ListEntry): string {
  return `${entry.name}|${entry.set}|${entry.collectorNumber}|${entry.scryfallId}|${entry.picture}`;
}

/** Leaves out the unknown fields, so that spreading the result never erases a known one. */
export function compact<T extends object>(fields: T): T {
  const known: Partial<T> = {};
  for (const key in fields) if (fields[key] !== undefined) known[key] = fields[key];
  return known as T;
}
