import { DEFAULT_POOL } from "../../../dominion/pool.ts";
import type { Player } from "../../../protocol/draft.ts";
import type { Result } from "../../../protocol/result.ts";
import { engine } from "../../engine.ts";
import { DEFAULT_SETTINGS, newLots, previewOf, type Settings } from "./settings.ts";

/** The first person and the first bot of a set-up. */
function soloIn({ players }: Settings): Player[] {
  return [
    players.find(({ bot }) => bot === null) ?? { name: "", bot: null },
    players.find(({ bot }) => bot !== null) ?? { name: "", bot: "casual" },
  ];
}

/** Starts a game with ten random piles from the last set-up's pool or, if that is too small, from the base game. */
export async function startQuickGame(players?: readonly Player[]): Promise<Result<string>> {
  const saved = await engine.readPreference("dominion");
  if (!saved.ok) return saved;
  const last: Settings = { ...DEFAULT_SETTINGS, ...saved.value };
  const settings = {
    ...last,
    format: "dominion",
    players: players ?? soloIn(last),
    firstSeat: null,
    chosen: [],
  };
  const own = previewOf(settings, newLots());
  const { request } = own.isEnough ? own : previewOf({ ...settings, pool: DEFAULT_POOL }, newLots());
  return engine.startDraft(request);
}
