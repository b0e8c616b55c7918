import { visibleName } from "../engine/names.ts";
import type { Player } from "./draft.ts";

/** Names the bots, and each person who was left without a name. */
export function named(players: readonly Player[]): Player[] {
  const bots = players.filter(({ bot }) => bot !== null);
  return players.map((player, seat) => {
    if (player.bot === null) return { ...player, name: visibleName(player.name) || `Player ${seat + 1}` };
    return { ...player, name: bots.length > 1 ? `Bot ${"ABCD"[bots.indexOf(player)]}` : "Bot" };
  });
}

/** False for the name that `named` gives a person who has none. */
export function isOwnName(name: string): boolean {
  return !/^Player \d$/.test(name);
}
