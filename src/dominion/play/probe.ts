import { at, range, repeated } from "../../engine/arrays.ts";
import { drawAtRandom, oneOf } from "../../engine/chance.ts";
import type { Setup } from "../../engine/game.ts";
import type { Probe } from "../../engine/probe.ts";
import { kingdom } from "../cards/kingdom.ts";
import { canBePlayed, type DominionPlay, type PileOrder } from "./public.ts";
import type { TableState } from "./state.ts";
import { shuffle } from "./zones.ts";

const cards = kingdom.filter(canBePlayed);

export const probe: Probe<DominionPlay, TableState> = {
  setup(players, chance): Setup<DominionPlay> {
    const piles = drawAtRandom(cards, cards.length, chance).map(
      ({ name }): PileOrder => ({ name, copies: 1 + chance.below(6) }),
    );
    const seats = range(players).map(() => ({
      piles: piles.splice(0, 6),
      opening: oneOf(["4/3", "5/2", "shuffled"] as const, chance),
      alwaysShowMoat: oneOf([true, false], chance),
    }));
    const options = {
      firstSeat: chance.below(players),
      seats,
      shared: piles.slice(0, chance.below(8)),
      colonies: oneOf([true, false], chance),
      ending: oneOf(["usual", "usual", "grid"] as const, chance),
    };
    return { players, cards, options };
  },
  census: ({ setting, left, trash, inPlay, players }) =>
    [
      ...setting.piles.map(({ card }, place) => repeated(card, at(left, place))),
      trash,
      inPlay,
      ...players.flatMap(({ hand, deck, discard, revealed, lookedAt }) => [
        hand,
        deck,
        discard,
        revealed,
        lookedAt,
      ]),
    ].flatMap((zone) => zone.map(({ id }) => id)),
  disguise(state, seat, chance): void {
    for (const player of state.players) {
      const top = player.discard.splice(-1);
      const zones =
        player.seat === seat ? [player.deck] : [player.hand, player.deck, player.discard, player.lookedAt];
      const unseen = zones.flat();
      shuffle(unseen, chance);
      for (const zone of zones) zone.splice(0, zone.length, ...unseen.splice(0, zone.length));
      player.discard.push(...top);
    }
  },
};
