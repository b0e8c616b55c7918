import { groupBy, sumOf } from "../../engine/arrays.ts";
import type { Seat } from "../../engine/game.ts";
import type { PullPool } from "../../protocol/review.ts";
import { COLOURS, type Colour, type DraftCard } from "../cards/card.ts";
import { inSections, SECTION_NAMES } from "../cards/order.ts";
import type { Deck } from "../deck/deck.ts";
import type { PullNote, PullOrder } from "../deck/notes.ts";
import { tokensOf } from "./tokens.ts";

export type Pool = PullPool<DraftCard, Deck<DraftCard>>;

export interface PullCard extends DraftCard {
  readonly seat: Seat | null;
  readonly isSideboard: boolean;
}

export interface BasicsNeeded {
  readonly colour: Colour;
  readonly total: number;
  readonly shares: readonly (readonly [seat: Seat | null, amount: number])[];
}

export interface PullList {
  readonly sections: readonly (readonly [title: string, cards: readonly PullCard[]])[];
  readonly basics: readonly BasicsNeeded[];
  readonly tokens: readonly (readonly [token: string, madeBy: readonly string[]])[];
  /** The cards whose text is unknown, and so whose tokens are. */
  readonly unread: readonly string[];
}

function arranged(cards: readonly PullCard[], order: PullOrder): PullList["sections"] {
  if (order === "box") return inSections(cards).map(([section, inside]) => [SECTION_NAMES[section], inside]);
  const sorted = cards.toSorted((a, b) =>
    order === "list" ? a.id - b.id : a.name.localeCompare(b.name, "en"),
  );
  return [["Cards", sorted]];
}

function basicsFor(pools: readonly Pool[]): BasicsNeeded[] {
  return COLOURS.map((colour) => {
    const shares = pools.flatMap(({ seat, deck }) =>
      deck?.basics[colour] ? [[seat, deck.basics[colour]] as const] : [],
    );
    return { colour, shares, total: sumOf(shares, ([, amount]) => amount) };
  }).filter(({ total }) => total > 0);
}

function namesOf(cards: readonly { readonly name: string }[]): string[] {
  return [...new Set(cards.map(({ name }) => name))].sort((a, b) => a.localeCompare(b, "en"));
}

/** What to fetch for these pools in one pass through the box. A pool with no deck is listed whole. */
export function pullList(pools: readonly Pool[], { pullOrder = "box", pullSideboard }: PullNote): PullList {
  const cards = pools
    .flatMap(({ seat, cards, deck }) => {
      const played = new Set((deck?.cards ?? cards).map(({ id }) => id));
      return cards.map((card) => ({ ...card, seat, isSideboard: !played.has(card.id) }));
    })
    .filter(({ isSideboard }) => pullSideboard || !isSideboard);
  const made = cards.flatMap(({ name, text }) => tokensOf(text ?? "").map((token) => ({ name, token })));
  return {
    sections: arranged(cards, pullOrder),
    basics: basicsFor(pools),
    tokens: [...groupBy(made, ({ token }) => token)]
      .map(([token, makers]) => [token, namesOf(makers)] as const)
      .sort(([a], [b]) => a.localeCompare(b, "en")),
    unread: namesOf(cards.filter(({ text }) => text === undefined)),
  };
}
