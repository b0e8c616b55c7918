import * as v from "valibot";
import { type ScryfallCard, scryfallCardSchema } from "../../magic/cards/scryfall.ts";
import type { Result } from "../../protocol/result.ts";
import type { Job, Network } from "../network.ts";
import { createService, type Service } from "../service.ts";

const API = "https://api.scryfall.com";
const ACCEPT = { Accept: "application/json" };

export function createScryfall(network: Network): Service {
  return createService("Scryfall", network);
}

/** One odd item does not spoil its list: it becomes null. */
export function itemsOf<T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, (T | null)[]> {
  return v.array(v.fallback(v.nullable(item), null));
}

export const cardsSchema: v.GenericSchema<unknown, (ScryfallCard | null)[]> = itemsOf(scryfallCardSchema);

export function get<T>(
  scryfall: Service,
  path: string,
  query: Readonly<Record<string, string>>,
  schema: v.GenericSchema<unknown, T>,
  { signal }: Job,
): Promise<Result<T>> {
  const address = new URL(path, API);
  address.search = new URLSearchParams(query).toString();
  return scryfall.ask(address.href, schema, { headers: ACCEPT, signal });
}

export function post<T>(
  scryfall: Service,
  path: string,
  body: object,
  schema: v.GenericSchema<unknown, T>,
  { signal }: Job,
): Promise<Result<T>> {
  const headers = { ...ACCEPT, "Content-Type": "application/json" };
  return scryfall.ask(API + path, schema, { method: "POST", headers, body: JSON.stringify(body), signal });
}
