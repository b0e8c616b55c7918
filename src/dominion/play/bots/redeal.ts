import type { Chance } from "../../../engine/chance.ts";
import type { Card } from "../card.ts";
import { copyOf, type PlayState } from "../state.ts";
import { moveAll, shuffle } from "../zones.ts";

/** A copy in which the cards that the active player cannot know are dealt afresh. */
export function redealt(original: PlayState, chance: Chance): PlayState {
  const state = copyOf(original);
  state.chance = chance;
  for (const player of state.players) {
    const zones =
      player === state.active
        ? []
        : [player.hand, player.discard].map((zone) => ({ zone, size: zone.length }));
    for (const { zone } of zones) moveAll(zone, player.deck);
    shuffle(player.deck, chance);
    for (const { zone, size } of zones) while (zone.length < size) zone.push(player.deck.pop() as Card);
  }
  return state;
}
