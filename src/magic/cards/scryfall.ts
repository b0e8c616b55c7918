import * as v from "valibot";
import { type Card, coloursIn } from "./card.ts";

const text = v.nullish(v.string());
const letters = v.nullish(v.array(v.string()));
const face = {
  mana_cost: text,
  cmc: v.nullish(v.number()),
  type_line: text,
  oracle_text: text,
  colors: letters,
  power: text,
  toughness: text,
  loyalty: text,
};

export const scryfallCardSchema = v.object({
  ...face,
  name: v.string(),
  produced_mana: letters,
  rarity: text,
  set: text,
  collector_number: text,
  card_faces: v.nullish(v.array(v.object(face))),
});

export type ScryfallCard = v.InferOutput<typeof scryfallCardSchema>;

/** Which fields sit on the faces depends on the layout, so each falls back on the front face. */
export function fromScryfall(card: ScryfallCard): Card {
  const front = card.card_faces?.[0];
  const cost = card.mana_cost ?? front?.mana_cost ?? "";
  const power = card.power ?? front?.power;
  const toughness = card.toughness ?? front?.toughness;
  return {
    name: card.name,
    cost,
    manaValue: card.cmc ?? front?.cmc ?? undefined,
    colours: coloursIn((card.colors ?? front?.colors)?.join("") ?? cost),
    type: card.type_line ?? front?.type_line ?? undefined,
    stats: power ? `${power}/${toughness}` : (card.loyalty ?? front?.loyalty ?? undefined),
    text: card.oracle_text ?? card.card_faces?.map((side) => side.oracle_text).join("\n//\n"),
    produces: card.produced_mana ? coloursIn(card.produced_mana.join("")) : undefined,
    rarity: card.rarity ?? undefined,
    set: card.set ?? undefined,
    collectorNumber: card.collector_number ?? undefined,
  };
}
