import { at, range } from "../../engine/arrays.ts";
import type { DraftCard } from "../cards/card.ts";
import { readSketch, type Sketch } from "../cards/traits.ts";
import { type Prospects, prospectsOf } from "../deck/prospects.ts";

/** Of a longer list, an evenly spaced part stands for the whole. */
const MOST_UNSEEN = 360;

const known = new Map<Sketch, Prospects>();

/** A spell gets no credit for its mana: a drafter who gave it would hoard rocks and run short of threats. */
function read(sketch: Sketch): Prospects {
  const traits = readSketch(sketch);
  const prospects = prospectsOf(traits.land ? traits : { ...traits, produces: 0 });
  known.set(sketch, prospects);
  return prospects;
}

export function prospectsIn(list: readonly Sketch[], id: number): Prospects {
  const sketch = at(list, id);
  return known.get(sketch) ?? read(sketch);
}

/** The cards that may yet turn up. */
export function unseenIn(list: readonly Sketch[], seen: readonly DraftCard[]): Prospects[] {
  const ids = new Set(seen.map(({ id }) => id));
  const unseen = range(list.length).filter((id) => !ids.has(id));
  const stride = Math.ceil(unseen.length / MOST_UNSEEN);
  return unseen.filter((_, place) => place % stride === 0).map((id) => prospectsIn(list, id));
}

/** What a seat's deck will be made from: its pool, and so many draws from the unseen cards. */
export interface Supply {
  readonly pool: readonly Prospects[];
  readonly unseen: readonly Prospects[];
  readonly draws: number;
}
