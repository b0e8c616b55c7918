import { at } from "../../engine/arrays.ts";
import type { Seat } from "../../engine/game.ts";
import type { Pile } from "../cards/pile.ts";
import { pileDraftLayout } from "../table/layout.ts";
import type { BoosterKnowledge, BoosterSeatView, BoosterTable } from "./public.ts";
import { type BoosterState, toAct } from "./rules.ts";

function facesIn(state: BoosterState): (ids: readonly number[]) => Pile[] {
  return (ids) => ids.map((id) => at(state.cards, id));
}

export function tableView(state: BoosterState): BoosterTable {
  const { firstSeat, round, passes, hands, discards } = state;
  const faces = facesIn(state);
  const revealed =
    toAct(state) === null ? { drafted: hands.map(faces), discarded: discards.map(faces) } : null;
  return {
    firstSeat,
    round,
    passes,
    waiting: [...state.waiting],
    handSizes: hands.map((hand) => hand.length),
    packSizes: state.packs.map((pack) => pack.length),
    history: [...state.history],
    revealed,
    layout: revealed && pileDraftLayout(revealed.drafted, firstSeat, state.colonies),
  };
}

export function seatView(state: BoosterState, seat: Seat): BoosterSeatView {
  const faces = facesIn(state);
  return {
    pack: seat === toAct(state) ? faces(at(state.packs, seat)) : [],
    hand: faces(at(state.hands, seat)),
    discarded: faces(at(state.discards, seat)),
  };
}

export function knowledge(state: BoosterState, seat: Seat): BoosterKnowledge {
  return {
    ...seatView(state, seat),
    seat,
    table: tableView(state),
    passed: at(state.passed, seat).map(facesIn(state)),
  };
}
