import { at, range } from "../../engine/arrays.ts";
import type { DraftCard } from "../cards/card.ts";
import { type PackedTraits, unpackTraits } from "../cards/traits.ts";
import { type CardValues, cardValuesOf } from "../deck/estimate.ts";

/** Of a longer list, an evenly spaced part stands for the whole. */
const MOST_UNSEEN = 360;

const known = new Map<PackedTraits, CardValues>();

/** A spell gets no credit for its mana: a drafter who gave it would hoard rocks and run short of threats. */
function read(sketch: PackedTraits): CardValues {
  const traits = unpackTraits(sketch);
  const prospects = cardValuesOf(traits.land ? traits : { ...traits, produces: 0 });
  known.set(sketch, prospects);
  return prospects;
}

export function prospectsIn(list: readonly PackedTraits[], id: number): CardValues {
  const sketch = at(list, id);
  return known.get(sketch) ?? read(sketch);
}

/** The cards that may yet turn up. */
export function unseenIn(list: readonly PackedTraits[], seen: readonly DraftCard[]): CardValues[] {
  const ids = new Set(seen.map(({ id }) => id));
  const unseen = range(list.length).filter((id) => !ids.has(id));
  const stride = Math.ceil(unseen.length / MOST_UNSEEN);
  return unseen.filter((_, place) => place % stride === 0).map((id) => prospectsIn(list, id));
}

/** What a seat's deck will be made from: its pool, and so many draws from the unseen cards. */
export interface Supply {
  readonly pool: readonly CardValues[];
  readonly unseen: readonly CardValues[];
  readonly draws: number;
}
