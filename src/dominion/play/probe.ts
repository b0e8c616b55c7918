import { at, range, repeated } from "../../engine/arrays.ts";
import { drawAtRandom, oneOf } from "../../engine/chance.ts";
import type { Setup } from "../../engine/game.ts";
import type { Probe } from "../../engine/probe.ts";
import { kingdom } from "../cards/kingdom.ts";
import { canBePlayed, type Decision, type DominionPlay, type PileOrder, type PlayMove } from "./public.ts";
import type { TableState } from "./state.ts";
import { shuffle } from "./zones.ts";

const cards = kingdom.filter(canBePlayed);

function illegalAnswers({ cards: offered, least, most }: Decision): PlayMove[] {
  const copiesOf = (name: string): string[] => offered.filter((other) => other === name);
  const answers = [
    [...offered, ...offered, "Copper"].slice(0, most + 1),
    ...(least > 0 ? [offered.slice(0, least - 1)] : []),
    ...["Curse", ...offered].map((name) => [name, ...copiesOf(name)]),
  ];
  return [{ kind: "end-turn" }, ...answers.map((cards) => ({ kind: "choose", cards }) as const)];
}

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
  illegalMoves(table, { hand, decision, coinsInReach }): PlayMove[] {
    if (decision) return illegalAnswers(decision);
    const typesOf = (card: string): readonly string[] =>
      table.faces.find(({ name }) => name === card)?.types ?? [];
    const isPlayable = (card: string): boolean =>
      hand.includes(card) &&
      (typesOf(card).includes("Action")
        ? table.phase === "action" && table.actions > 0
        : typesOf(card).includes("Treasure") && table.phase !== "buy");
    const piles = [...table.shared, ...at(table.seats, table.active).piles];
    const isForSale = (card: string, coins: number): boolean =>
      piles.some(({ name, cost, left }) => name === card && left > 0 && cost <= coins);
    return table.faces.flatMap(({ name: card }): PlayMove[] => [
      { kind: "choose", cards: [card] },
      ...(isPlayable(card) ? [] : [{ kind: "play", card } as const]),
      ...(isForSale(card, table.coins) ? [] : [{ kind: "buy", card } as const]),
      ...(isForSale(card, coinsInReach) ? [] : [{ kind: "play-and-buy", card } as const]),
    ]);
  },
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
