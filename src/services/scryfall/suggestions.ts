import * as v from "valibot";
import { frontOf } from "../../magic/cards/names.ts";
import { ok, type Result } from "../../protocol/result.ts";
import type { Job } from "../network.ts";
import type { Service } from "../service.ts";
import { get } from "./api.ts";

const MOST_SUGGESTIONS = 5;

const namedSchema = v.object({ name: v.string() });
const catalogSchema = v.object({ data: v.array(v.string()) });

/** What a misspelt name may have meant. It costs one or two requests, so ask name by name. */
export async function suggestNames(
  scryfall: Service,
  name: string,
  job: Job = {},
): Promise<Result<string[]>> {
  const typed = frontOf(name);
  const fuzzy = await get(scryfall, "/cards/named", { fuzzy: typed }, namedSchema, job);
  if (fuzzy.ok) return ok([fuzzy.value.name]);
  if (fuzzy.error.code !== "not-found") return fuzzy;
  // Several matches are a 404 too. The start of a name is the likeliest part to be right.
  const start = typed.slice(0, Math.max(4, Math.ceil(typed.length * 0.6)));
  const completed = await get(scryfall, "/cards/autocomplete", { q: start }, catalogSchema, job);
  return completed.ok ? ok(completed.value.data.slice(0, MOST_SUGGESTIONS)) : completed;
}
