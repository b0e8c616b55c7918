import type { Gain } from "../../engine/grid-search.ts";
import { at } from "../../engine/lists.ts";
import type { DraftCard } from "../cards/card.ts";
import type { Sketch } from "../cards/traits.ts";
import type { Prospects } from "../deck/prospects.ts";
import { Forecast } from "./forecast.ts";
import { prospectsIn, unseenIn } from "./supply.ts";

/** What cards would add to each seat's deck, if every seat is to draft `toCome` more. */
export function gainsOf(
  list: readonly Sketch[],
  drafted: readonly (readonly DraftCard[])[],
  toCome: number,
): Gain<DraftCard> {
  const unseen = unseenIn(list, drafted.flat());
  const read = (cards: readonly DraftCard[]): Prospects[] => cards.map(({ id }) => prospectsIn(list, id));
  const forecasts = drafted.map((pool) => new Forecast(read(pool), unseen, toCome));
  return (seat, cards) => at(forecasts, seat).gain(read(cards));
}
