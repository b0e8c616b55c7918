import { type Chance, drawAtRandom } from "../engine/chance.ts";
import { kingdom } from "./cards/kingdom.ts";
import type { Pile } from "./cards/pile.ts";
import type { PileDraftOptions } from "./pool.ts";

/** Random cards and options, for the drafts' probes. */
export function randomSelection(chance: Chance): { cards: Pile[]; options: PileDraftOptions } {
  const toss = (): boolean => chance.below(2) === 1;
  return {
    cards: drawAtRandom(kingdom, 24 + chance.below(12), chance),
    options: { firstSeat: null, colonies: toss(), fiveTwo: toss() ? null : toss(), useAll: toss() },
  };
}
