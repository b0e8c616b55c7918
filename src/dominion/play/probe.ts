import { at, range, repeated } from "../../engine/arrays.ts";
import { drawAtRandom, oneOf } from "../../engine/chance.ts";
import type { Setup } from "../../engine/game.ts";
import type { Probe } from "../../engine/probe.ts";
import { kingdom } from "../cards/kingdom.ts";
import type { Card } from "./core/card.ts";
import { without } from "./core/seen.ts";
import { cardsOf, ZONE_NAMES } from "./core/state.ts";
import { shuffle } from "./core/zones.ts";
import { canBePlayed, type Decision, type DominionPlay, type PileOrder, type PlayMove } from "./public.ts";
import { knownZone } from "./table/knowledge.ts";
import type { TableState } from "./table/rules.ts";

const playable = kingdom.filter(canBePlayed);

function illegalAnswers({ cards: offered, options, least, most }: Decision): PlayMove[] {
  const copiesOf = (name: string): string[] => offered.filter((other) => other === name);
  const answers = [
    [...offered, ...offered, "Copper"].slice(0, most + 1),
    ...(least > 1 ? [offered.slice(0, least - 1)] : []),
    ...["Curse", ...offered].map((name) => [name, ...copiesOf(name)]),
  ];
  return [
    { kind: "end-turn" },
    { kind: "stand", card: "Copper", answer: "always" },
    ...[[options.length], [-1], [0, 0]].map((places) => ({ kind: "option", options: places }) as const),
    ...answers.map((cards) => ({ kind: "choose", cards }) as const),
  ];
}

export const probe: Probe<DominionPlay, TableState> = {
  slowBots: ["strong", "expert"],
  setup(players, chance): Setup<DominionPlay> {
    const cards = drawAtRandom(playable, 6 * players + chance.below(8), chance);
    const piles = cards.map(({ name }): PileOrder => ({ name, copies: 1 + chance.below(4) }));
    const seats = range(players).map(() => ({
      piles: piles.splice(0, 6),
      opening: oneOf(["4/3", "5/2", "shuffled"] as const, chance),
      alwaysShowMoat: oneOf([true, false], chance),
    }));
    const options = {
      firstSeat: chance.below(players),
      seats,
      shared: piles,
      colonies: oneOf([true, false], chance),
      ending: oneOf(["usual", "usual", "grid"] as const, chance),
    };
    return { players, cards, options };
  },
  census: ({ setting, left, trash, players }) =>
    [
      ...setting.piles.map(({ card }, place) => repeated(card, at(left, place))),
      trash,
      ...players.map(cardsOf),
    ].flatMap((zone) => zone.map(({ id }) => id)),
  illegalMoves(table, { hand, decision, coinsInReach }): PlayMove[] {
    if (decision) return illegalAnswers(decision);
    const faceOf = (card: string): (typeof table.faces)[number] | undefined =>
      table.faces.find(({ name }) => name === card);
    const isTreasure = (card: string): boolean =>
      !!faceOf(card)?.types.includes("Treasure") || (card === "Curse" && !!faceOf("Charlatan"));
    const isPlayable = (card: string): boolean =>
      hand.includes(card) &&
      (faceOf(card)?.types.includes("Action")
        ? table.phase === "action" && table.actions > 0
        : isTreasure(card) && table.phase !== "buy");
    const piles = [...table.shared, ...at(table.seats, table.active).piles];
    // These two lower a cost between the view and the purchase.
    const mayBeCheaper = (card: string): boolean => card === "Peddler" || hand.includes("Quarry");
    const isForSale = (card: string, coins: number): boolean =>
      !table.barred.includes(card) &&
      piles.some(
        ({ name, cost, left }) => name === card && left > 0 && (cost <= coins || mayBeCheaper(card)),
      );
    return table.faces.flatMap(({ name: card }): PlayMove[] => [
      { kind: "choose", cards: [card] },
      ...(isPlayable(card) ? [] : [{ kind: "play", card } as const]),
      ...(isForSale(card, table.coins) ? [] : [{ kind: "buy", card } as const]),
      ...(isForSale(card, coinsInReach) ? [] : [{ kind: "play-and-buy", card } as const]),
    ]);
  },
  disguise(state, seat, chance): void {
    for (const player of state.players) {
      const zones = ZONE_NAMES.map((zone) => ({ zone, known: knownZone(player, zone, seat) })).filter(
        ({ known }) => known.includes(null),
      );
      const unseen = zones.flatMap(({ zone, known }) =>
        known.reduce<readonly Card[]>((rest, card) => (card ? without(rest, card) : rest), player[zone]),
      );
      shuffle(unseen, chance);
      for (const { zone, known } of zones) player[zone] = known.map((card) => card ?? (unseen.pop() as Card));
    }
  },
};
