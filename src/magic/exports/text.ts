import type { Card } from "../cards/card.ts";
import { LARGEST_DECK } from "../lists/list.ts";
import { partOf } from "../lists/outline.ts";
import { plain } from "../lists/values.ts";
import { type Boards, tally } from "./boards.ts";
import { type Client, spelling } from "./spelling.ts";

/** A made-up name such as "Lands" or "Bolt (OLD)" goes in quotes. No real name needs them. */
function guarded(name: string, printing = ""): string {
  const part = partOf({ number: 1, text: `1 ${name}${printing}`, opensBlock: false });
  const readsBack = part.kind === "card" && part.card.name === name && part.card.count === "1";
  return (readsBack ? name : `"${name.replaceAll('"', '""')}"`) + printing;
}

function withPrinting({ name, set, collectorNumber }: Card): string {
  const isWritable = set && collectorNumber && /^[\w-]*\d[\w★†*-]*$/.test(collectorNumber);
  return guarded(name, isWritable ? ` (${set.toUpperCase()}) ${collectorNumber}` : "");
}

/** Clients get no printings: they refuse one that they lack, and their set codes differ. */
function nameFor(client: Client): (card: Card) => string {
  return (card) => guarded(spelling(card, client));
}

function lines(cards: readonly Card[], written: (card: Card) => string): string[] {
  return tally(cards, written).map(({ count, text }) => `${count} ${text}`);
}

function headed({ main, side }: Boards, written: (card: Card) => string): string {
  const sideboard = side.length > 0 ? ["", "Sideboard", ...lines(side, written)] : [];
  return ["Deck", ...lines(main, written), ...sideboard, ""].join("\n");
}

export function writePlainText(boards: Boards): string {
  return headed(boards, withPrinting);
}

export function writeArena(boards: Boards): string {
  return headed(boards, nameFor("arena"));
}

export function writeMtgo({ main, side }: Boards): string {
  const name = nameFor("mtgo");
  // A blank line alone marks a sideboard only under something the size of a deck.
  const gap = main.length > 0 && main.length <= LARGEST_DECK ? [""] : ["", "Sideboard"];
  return [...lines(main, name), ...(side.length > 0 ? [...gap, ...lines(side, name)] : []), ""].join("\r\n");
}

export function writeForge({ name, main, side }: Boards): string {
  const card = nameFor("forge");
  const metadata = ["[metadata]", `Name=${plain(name)}`];
  return [...metadata, "[Main]", ...lines(main, card), "[Sideboard]", ...lines(side, card), ""].join("\n");
}
