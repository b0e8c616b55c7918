import * as v from "valibot";
import { groupBy, range } from "../../src/engine/arrays.ts";
import { json, type MockRequest, type Reply } from "./reply.ts";

const MOST_IDENTIFIERS = 75;
const LONGEST_QUERY = 1_000;
const PAGE = 175;

/** A card in Scryfall's field names. Its other fields are served as they are. */
export interface MockCard {
  readonly name: string;
  readonly id?: string;
  readonly set?: string;
  readonly collector_number?: string;
}

const filled = v.pipe(v.string(), v.nonEmpty());
const setCode = v.pipe(v.string(), v.minLength(3), v.maxLength(6));
const collectionSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    identifiers: v.pipe(
      v.array(
        v.union([
          v.strictObject({ id: v.pipe(v.string(), v.uuid()) }),
          v.strictObject({ name: filled, set: v.optional(setCode) }),
          v.strictObject({ set: setCode, collector_number: filled }),
        ]),
      ),
      v.nonEmpty(),
      v.maxLength(MOST_IDENTIFIERS),
    ),
  }),
);

function error(status: number, code: string, type?: string): Reply {
  return json({ object: "error", status, code, type, details: code }, status);
}

/** Names match whatever their case and accents, but a wrong mark or letter is a miss. */
function folded(name: string): string {
  return name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** The name with each of its letters left out in turn: two names a slip apart share one of these. */
function slips(name: string): string[] {
  const letters = name.replace(/\W/g, "");
  return [letters, ...range(letters.length).map((at) => letters.slice(0, at) + letters.slice(at + 1))];
}

/** Answers as api.scryfall.com does, rate limits apart. */
export function mockScryfall(
  cards: readonly MockCard[],
  sets: readonly object[],
): (request: MockRequest) => Reply {
  // A name finds a card of that whole name, or else the first listed that has it on either half.
  const faces = cards
    .flatMap((card) => card.name.split(" // ").map((face) => ({ face: folded(face), card })))
    .sort((a, b) => Number(a.card.name.includes(" // ")) - Number(b.card.name.includes(" // ")));
  const byFace = groupBy(faces, ({ face }) => face);
  const bySet = groupBy(cards, (card) => card.set);
  const byId = new Map(cards.map((card) => [card.id, card]));

  function collection(body: string): Reply {
    const request = v.safeParse(collectionSchema, body);
    if (!request.success) return error(400, "bad_request");
    const { identifiers } = request.output;
    const hits = identifiers.map((asked) => {
      if ("id" in asked) return byId.get(asked.id);
      if (!("name" in asked))
        return bySet.get(asked.set)?.find((card) => card.collector_number === asked.collector_number);
      return byFace.get(folded(asked.name))?.find(({ card }) => !asked.set || card.set === asked.set)?.card;
    });
    const missed = identifiers.filter((_, index) => !hits[index]);
    return json({ object: "list", not_found: missed, data: hits.filter((hit) => hit !== undefined) });
  }

  function search(url: URL): Reply {
    const found = bySet.get(/\b(?:e|set):(\w+)/.exec(url.searchParams.get("q") ?? "")?.[1] ?? "");
    if (!found) return error(404, "not_found");
    const page = Number(url.searchParams.get("page") ?? 1);
    const data = found.slice((page - 1) * PAGE, page * PAGE);
    if (data.length === 0) return error(422, "validation_error");
    const next = new URL(url);
    next.searchParams.set("page", String(page + 1));
    const more = page * PAGE < found.length;
    return json({
      object: "list",
      total_cards: found.length,
      has_more: more,
      next_page: more ? next : undefined,
      data,
    });
  }

  function fuzzy(typed: string): Reply {
    const near = new Set(slips(typed));
    const found = faces.filter(
      ({ face }) => face.includes(typed) || slips(face).some((slip) => near.has(slip)),
    );
    if (new Set(found.map(({ card }) => card.name)).size > 1) return error(404, "not_found", "ambiguous");
    return found[0] ? json(found[0].card) : error(404, "not_found");
  }

  function autocomplete(start: string): Reply {
    const names = new Set(faces.filter(({ face }) => face.startsWith(start)).map(({ card }) => card.name));
    return json({ object: "catalog", data: [...names].slice(0, 20) });
  }

  return ({ url, method, headers, body }) => {
    const asked = (parameter: string): string => folded(url.searchParams.get(parameter) ?? "");
    if (!headers.accept || asked("q").length > LONGEST_QUERY) return error(400, "bad_request");
    if (url.pathname === "/cards/collection" && method === "POST")
      return headers["content-type"]?.startsWith("application/json")
        ? collection(body)
        : error(400, "bad_request");
    if (method !== "GET") return error(404, "not_found");
    if (url.pathname === "/cards/search") return search(url);
    if (url.pathname === "/cards/named") return fuzzy(asked("fuzzy"));
    if (url.pathname === "/cards/autocomplete") return autocomplete(asked("q"));
    return url.pathname === "/sets"
      ? json({ object: "list", has_more: false, data: sets })
      : error(404, "not_found");
  };
}
