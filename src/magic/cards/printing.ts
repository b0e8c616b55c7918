import type { Card } from "./card.ts";
import { nameKey } from "./names.ts";

export const PICTURE_CACHE = "pocket-draft-pictures";

/** A set's code as Scryfall writes it. Undefined for anything else, such as a set's full name. */
export function setCode(text: string): string | undefined {
  return /^[a-z\d]{2,6}$/i.test(text) ? text.toLowerCase() : undefined;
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

/** Where the cache notes the pictures of a name. A cache's keys must look like addresses; this one leads nowhere. */
export function pictureLabel(card: Card): string {
  return `https://label.invalid/${encodeURIComponent(nameKey(card.name))}`;
}

/** The same for two copies of one printing. */
export function printingKey(card: Card): string {
  return `${card.name}|${card.set}|${card.collectorNumber}|${card.scryfallId}|${card.picture}`;
}

/** Leaves out the unknown facts, so that spreading a card never erases a known one. */
export function knownFacts(card: Card): Card {
  const known: Record<string, unknown> = {};
  for (const fact in card) {
    const value = card[fact as keyof Card];
    if (value !== undefined) known[fact] = value;
  }
  return { name: card.name, ...known };
}
