import { PICTURE_CACHE } from "../../magic/cards/printing.ts";
import { liveNetwork, type Network } from "../../services/network.ts";
import type { PictureCache } from "../../services/pictures.ts";
import { storedRests } from "../../store/list-rests.ts";
import type { House } from "../house.ts";

/** What lists take from the world besides the house, so that tests can supply their own. */
export interface Outside {
  readonly network: Network;
  /** Plain HTTP and some private windows have no cache. */
  pictures(): Promise<PictureCache | undefined>;
}

export function liveOutside(house: House): Outside {
  return {
    network: { ...liveNetwork, rests: storedRests(house.database) },
    pictures: async () => globalThis.caches?.open(PICTURE_CACHE).catch(() => undefined),
  };
}
