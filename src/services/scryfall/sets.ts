import * as v from "valibot";
import { BOOSTER_SIZE } from "../../magic/boosters/packs.ts";
import { type BoosterSet, boosterSet } from "../../magic/boosters/set.ts";
import type { ScryfallCard } from "../../magic/cards/scryfall.ts";
import type { SetSummary } from "../../protocol/lists.ts";
import { fail, ok, type Refusal, type Result } from "../../protocol/result.ts";
import type { Job } from "../network.ts";
import type { Service } from "../service.ts";
import { cardsSchema, get, itemsOf } from "./api.ts";

/** Kinds of set that hold no cards to play with, or only other sets' extras. */
const NOT_DRAFTED = ["token", "memorabilia", "minigame", "vanguard", "promo"];
const SMALLEST_SET = 45;
/** The largest set has about 30 pages. */
const MOST_PAGES = 60;

const setSchema = v.object({
  code: v.pipe(v.string(), v.regex(/^\w+$/)),
  name: v.string(),
  set_type: v.string(),
  card_count: v.number(),
  released_at: v.pipe(v.string(), v.isoDate()),
  printed_size: v.nullish(v.number()),
});
const setsSchema = v.object({ data: itemsOf(setSchema) });
const pageSchema = v.object({ data: cardsSchema, has_more: v.boolean(), total_cards: v.number() });

/** The sets that are out and large enough to draft, the newest first. */
export async function fetchSets(scryfall: Service, job: Job = {}): Promise<Result<SetSummary[]>> {
  const reply = await get(scryfall, "/sets", {}, setsSchema, job);
  if (!reply.ok) return reply;
  const today = new Date(scryfall.network.now()).toISOString();
  const sets = reply.value.data
    .filter((set) => set !== null)
    .filter(
      (set) =>
        set.released_at <= today && set.card_count >= SMALLEST_SET && !NOT_DRAFTED.includes(set.set_type),
    )
    .map(({ code, name, released_at, card_count, printed_size }) => {
      return { code, name, released: released_at, size: card_count, printedSize: printed_size ?? undefined };
    });
  return ok(sets.sort((a, b) => b.released.localeCompare(a.released)));
}

export type Page = readonly (ScryfallCard | null)[];

export type SetDownload =
  | { readonly set: BoosterSet; readonly warnings: readonly string[] }
  /** Pass `pages` in again to resume. */
  | { readonly stopped: Refusal; readonly pages: readonly Page[] };

/** Downloads every printing of a set, and keeps those that its packs hold. */
export async function fetchSet(
  scryfall: Service,
  summary: SetSummary,
  job: Job = {},
  fetched: readonly Page[] = [],
): Promise<SetDownload> {
  const pages = [...fetched];
  const tooFew = fail("too-few-cards", `Scryfall has too few cards of ${summary.name} to fill a pack.`).error;
  for (let more = true; more; ) {
    if (pages.length >= MOST_PAGES) {
      return {
        stopped: { code: "bad-reply", message: "Scryfall's pages of this set do not end." },
        pages: [],
      };
    }
    // Counting pages ourselves means that no reply can send us to another address.
    const query = { q: `e:${summary.code}`, unique: "prints", order: "set", page: String(pages.length + 1) };
    const reply = await get(scryfall, "/cards/search", query, pageSchema, job);
    if (!reply.ok) return { stopped: reply.error.code === "not-found" ? tooFew : reply.error, pages };
    pages.push(reply.value.data);
    more = reply.value.has_more;
    job.onProgress?.({ done: pages.flat().length, total: reply.value.total_cards });
  }
  const printings = pages.flat().filter((card) => card !== null);
  const unreadable = pages.flat().length - printings.length;
  const set = boosterSet(summary, printings);
  if (set.cards.length < BOOSTER_SIZE) return { stopped: tooFew, pages: [] };
  return { set, warnings: unreadable > 0 ? [`We could not read ${unreadable} of this set's cards.`] : [] };
}
