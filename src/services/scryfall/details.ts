import * as v from "valibot";
import { at, groupBy } from "../../engine/arrays.ts";
import { type Card, isLand } from "../../magic/cards/card.ts";
import { knownFacts, printingKey } from "../../magic/cards/printing.ts";
import { fromScryfall, type ScryfallCard } from "../../magic/cards/scryfall.ts";
import type { Refusal } from "../../protocol/result.ts";
import type { Job } from "../network.ts";
import type { Service } from "../service.ts";
import { cardsSchema, post } from "./api.ts";
import { identifiersOf, matcher } from "./identifiers.ts";

const BATCH = 75;

const collectionSchema = v.object({ data: cardsSchema });

export interface Details {
  /** Every card, in the order given, with whatever was learnt. Pass these in again to resume. */
  readonly cards: readonly Card[];
  /** The names that Scryfall does not know. */
  readonly unknown: readonly string[];
  /** Why the download ended early, if it did. */
  readonly stopped?: Refusal;
}

export function needsDetails(card: Card): boolean {
  return !card.lookedUp && !card.custom;
}

/** Scryfall's facts win, but the owner's pictures stay, as do the colours they gave a colourless card. */
function withDetails(card: Card, reply: ScryfallCard): Card {
  const found = knownFacts(fromScryfall(reply));
  const leaning = found.colours?.length === 0 && !isLand(found) && !/[WUBRG]/.test(found.cost ?? "");
  return knownFacts({
    ...card,
    ...found,
    leans: card.leans ?? (leaning && card.colours?.length ? card.colours : undefined),
    picture: card.picture ?? found.picture,
    backPicture: card.backPicture ?? found.backPicture,
    lookedUp: true,
  });
}

/** Looks up the cards that need it, in order of name. A miss is asked for again, less exactly. */
export async function fetchDetails(
  scryfall: Service,
  cards: readonly Card[],
  job: Job = {},
): Promise<Details> {
  const queue = [...groupBy(cards.filter(needsDetails), printingKey).values()]
    .map((same) => at(same, 0))
    .sort((a, b) => a.name.localeCompare(b.name, "en"))
    .map((card) => ({ card, ways: identifiersOf(card) }));
  const total = queue.length;
  const found = new Map<string, ScryfallCard>();
  const unknown = new Set<string>();
  let stopped: Refusal | undefined;

  job.onProgress?.({ done: 0, total });
  while (queue.length > 0) {
    const batch = queue.splice(0, BATCH);
    const identifiers = batch.map(({ ways }) => at(ways, 0));
    const reply = await post(scryfall, "/cards/collection", { identifiers }, collectionSchema, job);
    if (!reply.ok) {
      stopped = reply.error;
      break;
    }
    const match = matcher(reply.value.data.filter((card) => card !== null));
    for (const { card, ways } of batch) {
      const hit = match(card.name, at(ways, 0));
      if (hit) found.set(printingKey(card), hit);
      else if (ways.length > 1) queue.push({ card, ways: ways.slice(1) });
      else unknown.add(card.name);
    }
    job.onProgress?.({ done: total - queue.length, total });
  }

  const detailed = cards.map((card) => {
    const hit = needsDetails(card) && found.get(printingKey(card));
    return hit ? withDetails(card, hit) : card;
  });
  return { cards: detailed, unknown: [...unknown], stopped };
}
