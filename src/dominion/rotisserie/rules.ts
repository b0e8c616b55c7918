import { at, range } from "../../engine/arrays.ts";
import type { Chance } from "../../engine/chance.ts";
import type { Game, Seat, Setup } from "../../engine/game.ts";
import { amongLegal } from "../../engine/game.ts";
import { byPrice, type Pile } from "../cards/pile.ts";
import { selectPiles } from "../pool.ts";
import { pileDraftLayout } from "../table/layout.ts";
import { type Rotisserie, type RotisserieMove, type RotisserieTable, schedule, type Turn } from "./public.ts";

export interface RotisserieState {
  readonly players: number;
  readonly firstSeat: Seat;
  readonly colonies: boolean;
  readonly cards: readonly Pile[];
  readonly schedule: readonly Turn[];
  readonly chosen: number[];
}

function setup({ players, options, cards }: Setup<Rotisserie>, chance: Chance): RotisserieState {
  const firstSeat = options.firstSeat ?? chance.below(players);
  return {
    players,
    firstSeat,
    colonies: options.colonies,
    cards: selectPiles(cards, options, chance).sort(byPrice),
    schedule: schedule(players, firstSeat, options.repeat),
    chosen: [],
  };
}

function legalMoves({ cards, schedule, chosen }: RotisserieState): RotisserieMove[] {
  const turn = schedule[chosen.length];
  return turn
    ? cards.filter((_, id) => !chosen.includes(id)).map(({ name }) => ({ kind: turn.kind, card: name }))
    : [];
}

function tableView({
  players,
  firstSeat,
  colonies,
  cards,
  schedule,
  chosen,
}: RotisserieState): RotisserieTable {
  const drafted = range(players).map((seat) =>
    chosen
      .filter((_, turn) => schedule[turn]?.seat === seat && schedule[turn].kind === "pick")
      .map((id) => at(cards, id)),
  );
  const layout = chosen.length < schedule.length ? null : pileDraftLayout(drafted, firstSeat, colonies);
  return { firstSeat, cards, schedule, chosen: [...chosen], drafted, layout };
}

export const game: Game<Rotisserie, RotisserieState> = {
  setup,
  toAct: ({ schedule, chosen }) => schedule[chosen.length]?.seat ?? null,
  legalMoves,
  check: amongLegal(legalMoves),
  apply: ({ cards, chosen }, move) => void chosen.push(cards.findIndex(({ name }) => name === move.card)),
  clone: (state) => ({ ...state, chosen: [...state.chosen] }),
  tableView,
  seatView: () => null,
  knowledge: (state, seat) => ({ seat, table: tableView(state) }),
};
