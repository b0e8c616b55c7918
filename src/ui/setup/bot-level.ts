import type { GameId } from "../../formats.ts";
import type { Player } from "../../protocol/draft.ts";
import { engine } from "../engine.ts";
import { orNotify } from "../kit/notices.tsx";
import { DEFAULT_PLAYERS } from "./players.tsx";

export function withLevel(players: readonly Player[], level: string): Player[] {
  return players.map(({ name, bot }) => ({ name, bot: bot && level }));
}

/** Gives that level to the bots of a game's set-up, and to its quick games. False if it could not be saved. */
export async function saveBotLevel(game: GameId, level: string): Promise<boolean> {
  const saved: { players?: readonly Player[] } | undefined = await orNotify(engine.readPreference(game));
  if (!saved) return false;
  const players = withLevel(saved.players ?? DEFAULT_PLAYERS, level);
  if ((await orNotify(engine.savePreference(game, { players }))) === undefined) return false;
  return game !== "magic" || (await orNotify(engine.savePreference("match", { level }))) !== undefined;
}
