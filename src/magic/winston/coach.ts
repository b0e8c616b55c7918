import { at } from "../../engine/arrays.ts";
import type { Coach, Zone } from "../../engine/coach.ts";
import { type DraftCard, facesOf } from "../cards/card.ts";
import { advise, NOTABLE_MARGIN } from "./bots/coach.ts";
import type { Winston } from "./public.ts";
import type { WinstonState } from "./rules.ts";

function expose({ cards, piles, pools, seat, facing }: WinstonState): Zone<DraftCard>[] {
  const zones = piles.map((ids, pile) => ({
    name: `Pile ${pile + 1}`,
    cards: facesOf(cards, ids),
    inHand: pile === facing,
  }));
  const drawn = { name: "Blind draw", cards: facesOf(cards, at(pools, seat).slice(-1)), inHand: true };
  return facing === "blind-draw" ? [drawn, ...zones] : zones;
}

export const coach: Coach<Winston, WinstonState> = {
  advise,
  notable: NOTABLE_MARGIN,
  describe: ({ facing }, { kind }) =>
    facing === null ? "Keep the blind draw" : `${kind === "take" ? "Take" : "Pass"} pile ${facing + 1}`,
  expose,
  poolsOf: ({ cards, pools }) => pools.map((pool) => facesOf(cards, pool)),
};
