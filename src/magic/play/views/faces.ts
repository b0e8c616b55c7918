/** Cards and costs as a player reads them. */
import { capitalised } from "../../../engine/words.ts";
import { coloursIn, type Card as Face } from "../../cards/card.ts";
import type { GameObject } from "../core/state.ts";
import type { CardView } from "../public.ts";
import { lettersOf } from "../vocabulary/costs.ts";
import { ANY_COLOUR, type Card, type Cost, TYPE } from "../vocabulary/types.ts";

const TYPE_ORDER = [
  "legendary",
  "basic",
  "enchantment",
  "artifact",
  "land",
  "creature",
  "planeswalker",
  "instant",
  "sorcery",
  "emblem",
] as const;

export function typeLine({ types, subtypes }: Pick<Card, "types" | "subtypes">): string {
  const kinds = TYPE_ORDER.filter((type) => types & TYPE[type])
    .map(capitalised)
    .join(" ");
  return subtypes.length > 0 ? `${kinds} — ${subtypes.join(" ")}` : kinds;
}

function drawFace(card: Card): Face {
  const makes = card.abilities.mana.reduce(
    (all, { colours }) => all | (colours === "chosen" ? ANY_COLOUR : colours),
    0,
  );
  const loyalty = card.abilities.replacements.flatMap((entering) =>
    entering.kind === "entering" && entering.counters?.[0] === "loyalty" ? entering.counters[1] : [],
  );
  const hasBody = card.types & TYPE.creature || card.subtypes.includes("Vehicle");
  return {
    name: card.name,
    cost: card.cost.text,
    manaValue: card.manaValue,
    colours: coloursIn(lettersOf(card.colours).join("")),
    produces: coloursIn(lettersOf(makes).join("")),
    type: typeLine(card),
    stats: hasBody ? `${card.power}/${card.toughness}` : loyalty.join(""),
    text: card.text,
  };
}

const faces = new WeakMap<Card, Face>();

/** One object for each card, which crosses to the page once however often a view holds it. */
export function faceOf(card: Card): Face {
  const face = faces.get(card) ?? drawFace(card);
  faces.set(card, face);
  return face;
}

export const cardView = ({ id, card }: GameObject): CardView => ({ id, face: faceOf(card) });

export function costInWords({ mana, tap, life, self, counters, spending }: Cost): string {
  const [counter, amount = 0] = counters ?? [];
  const parts = [
    mana.text,
    tap && "{T}",
    life > 0 && `${life} life`,
    counter &&
      `${amount > 0 ? "+" : "−"}${Math.abs(amount)}${counter === "loyalty" ? "" : ` ${counter} counter`}`,
    spending &&
      `${spending.action} ${spending.totalPower ? `${spending.totalPower} power` : spending.amount}`,
    self && `${self} it`,
  ];
  return parts.filter(Boolean).join(", ");
}
