import type { Card } from "../cards/card.ts";
import { partsOf } from "../cards/names.ts";

export type Client = "arena" | "mtgo" | "cockatrice" | "forge";

/** How a card's parts share it, as far as any client cares. */
type Shape = "split" | "aftermath" | "inset" | "two-faced";

/** What each client puts between the parts of a name. Where there is nothing, it wants the front alone. */
const JOINS: Readonly<Record<Client, Partial<Record<Shape, string>>>> = {
  arena: { split: " // ", aftermath: " /// " },
  mtgo: { split: "/", aftermath: "/" },
  cockatrice: { split: " // ", aftermath: " // ", inset: " // " },
  forge: { split: " // ", aftermath: " // " },
};

/** Without a layout the type line has to tell, and without that nothing does. */
function shapeOf({ layout, type }: Card): Shape | undefined {
  if (layout === "split" || layout === "aftermath") return layout;
  if (layout) return ["adventure", "omen", "prepare"].includes(layout) ? "inset" : "two-faced";
  if (!type) return undefined;
  if (/Adventure|Omen/.test(type)) return "inset";
  return partsOf(type).every((part) => /Instant|Sorcery|Room/.test(part)) ? "split" : "two-faced";
}

/** A two-part name that is spelt as a split card's only for want of knowing better. */
export function isSpeltByGuess(card: Card): boolean {
  return partsOf(card.name).length > 1 && shapeOf(card) === undefined;
}

/** A client that wants both of a card's names, where only the first is known. */
export function lacksSecondName(card: Card, client: Client): boolean {
  const shape = shapeOf(card);
  return !!shape && !!JOINS[client][shape] && !!card.layout && partsOf(card.name).length === 1;
}

export function spelling(card: Card, client: Client): string {
  const parts = partsOf(card.name);
  const join = JOINS[client][shapeOf(card) ?? "split"];
  return (join ? parts : parts.slice(0, 1)).join(join);
}
