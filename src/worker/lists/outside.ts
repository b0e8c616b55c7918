import { PICTURE_CACHE } from "../../magic/cards/printing.ts";
import { liveNetwork, type Network } from "../../services/network.ts";
import type { PictureCache } from "../../services/pictures.ts";
import { storedRests } from "../../store/list-rests.ts";
import type { Dependencies } from "../dependencies.ts";

/** What lists take from the world besides the deps, so that tests can supply their own. */
export interface Outside {
  readonly network: Network;
  /** Plain HTTP and some private windows have no cache. */
  pictures(): Promise<PictureCache | undefined>;
}

export function liveOutside(deps: Dependencies): Outside {
  return {
    network: { ...liveNetwork, rests: storedRests(deps.database) },
    pictures: async () => globalThis.caches?.open(PICTURE_CACHE).catch(() => undefined),
  };
}
