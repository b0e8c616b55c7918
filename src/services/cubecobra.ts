import * as v from "valibot";
import { recordOf } from "../engine/schemas.ts";
import { count } from "../engine/words.ts";
import type { ListEntry } from "../magic/cards/card.ts";
import { type CardRecord, recordsOf } from "../magic/cards/records.ts";
import { cardFrom, cardFromEntry, type Fields, looseText, looseWords } from "../magic/lists/fields.ts";
import {
  anyBoardNamed,
  type CardList,
  collate,
  cubeIdIn,
  type Findings,
  noFindings,
} from "../magic/lists/list.ts";
import { cleanName } from "../magic/lists/values.ts";
import { fail, ok, type Result } from "../protocol/result.ts";
import type { Job, Network } from "./network.ts";
import { createService, type Service } from "./service.ts";

/** What CubeCobra gives a card that nobody has drafted. */
const NO_ELO = "1200";

const entrySchema = v.object({
  cardID: looseText,
  custom_name: looseText,
  imgUrl: looseText,
  imgBackUrl: looseText,
  cmc: looseText,
  colors: looseWords,
  type_line: looseText,
  rarity: looseText,
  details: v.object({
    name: v.string(),
    set: looseText,
    collector_number: looseText,
    cmc: looseText,
    type: looseText,
    colors: looseWords,
    color_identity: looseWords,
    oracle_text: looseText,
    power: looseText,
    toughness: looseText,
    loyalty: looseText,
    rarity: looseText,
    layout: looseText,
    keywords: looseWords,
    elo: looseText,
    error: v.optional(v.unknown()),
  }),
});
const cubeSchema = v.object({
  id: v.string(),
  name: v.string(),
  cardCount: looseText,
  cards: recordOf(v.unknown()),
});

type CubeEntry = v.InferOutput<typeof entrySchema>;

export interface Cube {
  /** The permanent id, by which to refresh it: the owner can change the short one in a link. */
  readonly id: string;
  readonly name: string;
  readonly list: CardList;
  /** For the card store: what CubeCobra says of the real cards, without their owner's changes. */
  readonly records: readonly CardRecord[];
}

export function createCubeCobra(network: Network): Service {
  return createService("CubeCobra", network);
}

function isCustom({ cardID = "" }: CubeEntry): boolean {
  return /^(custom|voucher)/i.test(cardID);
}

function printedFields(details: CubeEntry["details"], type = details.type): Fields {
  const isAftermath =
    details.keywords?.some((word) => /^aftermath$/i.test(word)) ||
    /^Aftermath\b/m.test(details.oracle_text ?? "");
  return {
    manaValue: details.cmc,
    type,
    colours: (type?.includes("Land") ? details.color_identity : details.colors)?.join(""),
    text: details.oracle_text,
    power: details.power,
    toughness: details.toughness,
    stats: details.loyalty,
    layout: isAftermath ? "aftermath" : details.layout,
  };
}

/** The reader takes empty text for unknown, but CubeCobra means that the card has none. */
function withEmptyText(card: ListEntry, { details }: CubeEntry): ListEntry {
  return details.oracle_text === "" && !details.error ? { ...card, text: "" } : card;
}

/** The owner's own values win. CubeCobra's pictures are left for Scryfall's, whose CORS is known. */
function listEntryOf(name: string, entry: CubeEntry, findings: Findings): ListEntry {
  const { details, ...own } = entry;
  const printed = printedFields(details, own.type_line || details.type);
  const fields = {
    ...printed,
    manaValue: own.cmc || printed.manaValue,
    colours: own.colors?.join("") ?? printed.colours,
    rarity: own.rarity || details.rarity,
    set: details.set,
    collectorNumber: details.collector_number,
    scryfallId: own.cardID,
    picture: own.imgUrl,
    backPicture: own.imgBackUrl,
    elo: details.elo === NO_ELO ? undefined : details.elo,
    custom: String(isCustom(entry)),
  };
  return withEmptyText(cardFromEntry(name, fields, findings), entry);
}

/** A cube's saved sort can repeat an entry under several labels. Each real copy has an index of its own. */
function withoutRepeats(entries: readonly unknown[]): unknown[] {
  const indexed = v.object({ index: v.union([v.number(), v.string()]) });
  return [...new Map(entries.map((entry) => [v.is(indexed, entry) ? entry.index : {}, entry])).values()];
}

/** Adds a board's cards to the findings, and answers with their records. */
function readBoard(board: string, entries: readonly unknown[], findings: Findings): CardRecord[] {
  return entries.flatMap((unchecked, place) => {
    const parsed = v.safeParse(entrySchema, unchecked);
    const entry = parsed.success ? parsed.output : undefined;
    const name = entry && cleanName((isCustom(entry) && entry.custom_name) || entry.details.name);
    const isLost = name === "Invalid Card" || (entry?.details.error && !isCustom(entry));
    if (!entry || !name || isLost) {
      const reason = isLost ? "CubeCobra no longer knows which card it is" : "it has no name";
      findings.warnings.push(`Card ${place + 1} of the ${board} was skipped, as ${reason}.`);
      return [];
    }
    const card = listEntryOf(name, entry, findings);
    findings.rows.push({ card, count: 1, board: anyBoardNamed(board, findings) });
    const facts = withEmptyText(cardFrom(name, printedFields(entry.details)).card, entry);
    return card.custom || facts.text === undefined ? [] : recordsOf(facts, false);
  });
}

/** Fetches a public or unlisted cube by its link or its id. */
export async function fetchCube(
  cubeCobra: Service,
  link: string,
  { signal }: Job = {},
): Promise<Result<Cube>> {
  const id = cubeIdIn(link) ?? /^[\w-]+$/.exec(link.trim())?.[0];
  if (!id) return fail("bad-request", "This is not a link to a cube, such as cubecobra.com/cube/list/…");
  // A header of ours would cause a preflight, which this route does not answer.
  const reply = await cubeCobra.ask(`https://cubecobra.com/cube/api/cubeJSON/${id}`, cubeSchema, { signal });
  if (!reply.ok) {
    const isMissing = reply.error.code === "not-found";
    return isMissing ? fail("not-found", "CubeCobra has no such cube, or the cube is private.") : reply;
  }
  const findings = noFindings();
  const records = Object.entries(reply.value.cards).flatMap(([board, listed]) => {
    if (!Array.isArray(listed)) return [];
    const entries = withoutRepeats(listed);
    const missing = board === "mainboard" ? Number(reply.value.cardCount) - entries.length : 0;
    if (missing > 0)
      findings.warnings.push(
        `The main board is missing ${count(missing, "card")}, which the cube's saved sort hides. Change that sort on CubeCobra, or add the cube's CSV file instead.`,
      );
    return readBoard(board, entries, findings);
  });
  const list = collate(findings);
  return list.ok ? ok({ id: reply.value.id, name: reply.value.name, list: list.value, records }) : list;
}
