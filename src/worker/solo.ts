import { looksSame, visibleName } from "../engine/names.ts";
import type { GameId } from "../formats.ts";
import type { Player } from "../protocol/draft.ts";
import { named } from "../protocol/players.ts";
import type { Database } from "../store/database.ts";
import { readPreference } from "../store/preference-schemas.ts";

/** Seats bots of these levels and, at the null, the first person of the game's last set-up. */
export async function soloTable(
  database: Database,
  game: GameId,
  levels: readonly (string | null)[],
): Promise<Player[]> {
  const seated = (await readPreference(database, game))?.players ?? [];
  const name = visibleName(seated.find(({ bot }) => bot === null)?.name ?? "");
  const table = named(levels.map((bot) => ({ name, bot })));
  const isFree = name !== "" && !table.some((player) => player.bot && looksSame(player.name, name));
  return isFree ? table : named(levels.map((bot) => ({ name: "Player 1", bot })));
}
