import * as v from "valibot";
import { recordOf } from "../engine/schemas.ts";
import type { Card } from "../magic/cards/card.ts";
import { cardFromEntry, looseText, looseWords } from "../magic/lists/fields.ts";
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
    elo: looseText,
  }),
});
const cubeSchema = v.object({ id: v.string(), name: v.string(), cards: recordOf(v.unknown()) });

export interface Cube {
  /** The permanent id, by which to refresh it: the owner can change the short one in a link. */
  readonly id: string;
  readonly name: string;
  readonly list: CardList;
}

export function createCubeCobra(network: Network): Service {
  return createService("CubeCobra", network);
}

/** The owner's own values win. CubeCobra's pictures are left for Scryfall's, whose CORS is known. */
function cardOf(entry: unknown, findings: Findings): Card | null {
  const parsed = v.safeParse(entrySchema, entry);
  if (!parsed.success) return null;
  const { details, ...own } = parsed.output;
  const custom = /^(custom|voucher)/i.test(own.cardID ?? "");
  const name = cleanName((custom && own.custom_name) || details.name);
  if (!name) return null;
  const type = own.type_line || details.type;
  const printedColours = type?.includes("Land") ? details.color_identity : details.colors;
  const fields = {
    manaValue: own.cmc || details.cmc,
    type,
    colours: (own.colors ?? printedColours)?.join(""),
    text: details.oracle_text,
    power: details.power,
    toughness: details.toughness,
    stats: details.loyalty,
    rarity: own.rarity || details.rarity,
    set: details.set,
    collectorNumber: details.collector_number,
    scryfallId: own.cardID,
    layout: details.layout,
    picture: own.imgUrl,
    backPicture: own.imgBackUrl,
    elo: details.elo === NO_ELO ? undefined : details.elo,
    custom: String(custom),
  };
  return cardFromEntry(name, fields, findings);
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
  for (const [boardName, entries] of Object.entries(reply.value.cards)) {
    if (!Array.isArray(entries)) continue;
    entries.forEach((entry, index) => {
      const card = cardOf(entry, findings);
      if (card) findings.rows.push({ card, count: 1, board: anyBoardNamed(boardName, findings) });
      else findings.warnings.push(`Card ${index + 1} of the ${boardName} was skipped, as it has no name.`);
    });
  }
  const list = collate(findings);
  return list.ok ? ok({ id: reply.value.id, name: reply.value.name, list: list.value }) : list;
}
