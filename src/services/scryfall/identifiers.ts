import type { Card } from "../../magic/cards/card.ts";
import { frontOf, nameKey, partsOf } from "../../magic/cards/names.ts";
import { scryfallId, setCode } from "../../magic/cards/printing.ts";
import type { ScryfallCard } from "../../magic/cards/scryfall.ts";

export interface Identifier {
  readonly id?: string;
  readonly name?: string;
  readonly set?: string;
  readonly collector_number?: string;
}

/** Arena's codes, where they are not Scryfall's. */
const SET_CODES: ReadonlyMap<string, string> = new Map([["dar", "dom"]]);

/** The ways to ask for a card, the most exact first. One malformed identifier would fail its whole batch. */
export function identifiersOf(card: Card): Identifier[] {
  // Scryfall finds no "Fire // Ice", only "Fire", and now writes "Aetherling".
  const name = frontOf(card.name).replaceAll("Æ", "Ae").replaceAll("æ", "ae");
  const id = scryfallId(card.scryfallId ?? "");
  const code = setCode(card.set ?? "");
  const set = code && (SET_CODES.get(code) ?? code);
  const printing = card.collectorNumber ? { set, collector_number: card.collectorNumber } : { name, set };
  return [...(id ? [{ id }] : []), ...(set ? [printing] : []), { name }];
}

/** Its faces' names, the front first, and any others that this printing shows. */
function namesOf(card: ScryfallCard): string[] {
  const shown = [card, ...(card.card_faces ?? [])].flatMap((side) => [side.printed_name, side.flavor_name]);
  return [...partsOf(card.name), ...shown.filter((name) => typeof name === "string")].map(nameKey);
}

/** Pairs requests with a reply's cards by what they are, since a miss shifts every later place. */
export function matcher(
  reply: readonly ScryfallCard[],
): (name: string, asked: Identifier) => ScryfallCard | undefined {
  const named = reply.map((card) => ({ card, names: namesOf(card) }));
  return (name, { id, set, collector_number }) => {
    if (id) return reply.find((card) => card.id === id);
    const key = nameKey(name);
    const number = collector_number?.toLowerCase();
    // A wrong number finds some other real card, so the name has to agree too.
    const fits = named.filter(
      ({ card, names }) =>
        names.includes(key) &&
        (!set || card.set === set) &&
        (!number || card.collector_number?.toLowerCase() === number),
    );
    // A back face can share its name with a card of its own, which is then the one meant.
    return (fits.find(({ names }) => names[0] === key) ?? fits[0])?.card;
  };
}
