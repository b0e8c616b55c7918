import type { GameId } from "../../formats.ts";
import type { BotLevel, Player } from "../../protocol/draft.ts";
import { engine } from "../engine.ts";
import { notify, orNotify } from "../kit/notices.tsx";
import { DEFAULT_PLAYERS } from "../setup/players.tsx";

/** Gives that level to the bots of a game's set-up, and to Magic's quick games. */
export async function moveUp(game: GameId, level: BotLevel): Promise<void> {
  const saved: { players?: readonly Player[] } | undefined = await orNotify(engine.readPreference(game));
  if (!saved) return;
  const players = (saved.players ?? DEFAULT_PLAYERS).map(({ name, bot }) => ({ name, bot: bot && level }));
  if ((await orNotify(engine.savePreference(game, { players }))) === undefined) return;
  if (game === "magic") await orNotify(engine.savePreference("match", { level }));
  notify({ message: `Your next draft is against the ${level} bot.` });
}
