import type { Card } from "../cards/card.ts";
import { plain } from "../lists/values.ts";
import { type Boards, tally } from "./boards.ts";
import { spelling } from "./spelling.ts";

function escaped(text: string): string {
  return text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replaceAll('"', "&quot;");
}

function zone(name: string, cards: readonly Card[]): string[] {
  const tags = tally(cards, (card) => spelling(card, "cockatrice")).map(
    ({ count, text }) => `    <card number="${count}" name="${escaped(text)}"/>`,
  );
  return [`  <zone name="${name}">`, ...tags, "  </zone>"];
}

export function writeCockatrice({ name, main, side }: Boards): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<cockatrice_deck version="1">',
    `  <deckname>${escaped(plain(name))}</deckname>`,
    "  <comments></comments>",
    ...zone("main", main),
    ...zone("side", side),
    "</cockatrice_deck>",
    "",
  ].join("\n");
}
