import * as v from "valibot";
import { type Card, coloursIn } from "./card.ts";
import { partsOf } from "./names.ts";
import { pictureAddress } from "./printing.ts";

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
  printed_name: text,
  flavor_name: text,
  image_uris: v.nullish(v.object({ grid: text, normal: text })),
};

export const scryfallCardSchema = v.object({
  ...face,
  name: v.pipe(v.string(), v.nonEmpty()),
  id: text,
  layout: text,
  keywords: letters,
  booster: v.nullish(v.boolean()),
  image_status: text,
  produced_mana: letters,
  rarity: text,
  set: text,
  collector_number: text,
  card_faces: v.nullish(v.array(v.object(face))),
});

export type ScryfallCard = v.InferOutput<typeof scryfallCardSchema>;

/** The WebP picture is about half the size of the JPEG, but not every reply lists it. */
function pictureOf(
  card: ScryfallCard,
  side: Pick<ScryfallCard, "image_uris"> | undefined,
): string | undefined {
  if (card.image_status === "missing" || card.image_status === "placeholder") return undefined;
  return pictureAddress(side?.image_uris?.grid ?? side?.image_uris?.normal ?? "");
}

function layoutOf(card: ScryfallCard): string | undefined {
  const aftermath =
    card.keywords?.includes("Aftermath") || card.card_faces?.[1]?.oracle_text?.startsWith("Aftermath");
  return aftermath ? "aftermath" : (card.layout ?? undefined);
}

/** Which fields sit on the faces depends on the layout, so each falls back on the front face. */
export function fromScryfall(card: ScryfallCard): Card {
  const front = card.card_faces?.[0];
  const cost = card.mana_cost ?? front?.mana_cost ?? "";
  const power = card.power ?? front?.power;
  const toughness = card.toughness ?? front?.toughness;
  return {
    // A reversible card repeats its name for each side.
    name: [...new Set(partsOf(card.name))].join(" // "),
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
    scryfallId: card.id ?? undefined,
    layout: layoutOf(card),
    picture: pictureOf(card, card) ?? pictureOf(card, front),
    backPicture: pictureOf(card, card.card_faces?.[1]),
  };
}
