/** What one seat may see: its hand, what it can do, and what it is asked. */
import { range, sumOf } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { capitalised } from "../../../engine/words.ts";
import {
  type Action,
  candidateActions,
  greatestX,
  manaActionsWith,
  paymentFor,
  sourcesOf,
  whyNot,
} from "../core/actions.ts";
import { spendable } from "../core/costs.ts";
import { coloursMadeBy, type ManaSource } from "../core/mana.ts";
import { moveFor } from "../core/moves.ts";
import { toAct } from "../core/run.ts";
import { legalTargets } from "../core/select.ts";
import { contextOf, type Game, type Id, objectAt, objectsAt, playerAt } from "../core/state.ts";
import type { ActionView, PlaySeatView } from "../public.ts";
import { lettersOf } from "../vocabulary/costs.ts";
import { harms } from "../vocabulary/intent.ts";
import { COLOUR, EVENT } from "../vocabulary/types.ts";
import { cardView, costInWords } from "./faces.ts";
import { questionView } from "./table.ts";

/** What a source takes of its controller's life, as a cost or as damage when it is tapped. */
function lifeFor(game: Game, { id, ability }: ManaSource): number {
  if (!ability) return 0;
  const triggers = objectAt(game, id).abilities.triggered.filter(({ events }) => events & EVENT.tapped);
  const effects = [...ability.effects, ...triggers.flatMap(({ modes }) => modes[0]?.effects ?? [])];
  return (
    ability.cost.life +
    sumOf(effects, (effect) =>
      effect.kind === "damage" && typeof effect.amount === "number" ? effect.amount : 0,
    )
  );
}

function actionView(game: Game, action: Action, x = 0): ActionView {
  const { object, seat, script, cost } = action;
  const reason = whyNot(game, action);
  const way = action.kind === "cast" ? capitalised(action.way.name) : "";
  const label =
    action.kind === "mana" ? `Add {${lettersOf(x)}}` : [way, script.label].filter(Boolean).join(": ");
  const common = { move: moveFor(action, { x }), label, cost: costInWords(cost), whyNot: reason };
  if (reason) return { ...common, targets: [], greatestX: null, spending: null, payments: [], sources: [] };
  const permanentsOf = (sources: readonly { id: Id }[]): Id[] => [
    ...new Set(sources.map(({ id }) => id).filter((id) => id >= 0)),
  ];
  const { spending } = cost;
  const most = cost.mana.hasX ? greatestX(game, action) : null;
  return {
    ...common,
    targets: script.targets.map((target) => ({
      ids: legalTargets(game, target, contextOf(object, seat)),
      least: target.least,
      most: target.most,
      divides: target.divides,
      harms: harms(object.card, script, target),
    })),
    greatestX: most,
    spending: spending && {
      action: spending.action,
      amount: spending.amount,
      totalPower: spending.totalPower,
      ids: spendable(game, object, seat, spending),
    },
    payments: range((most ?? 0) + 1).map((amount) => {
      const payment = paymentFor(game, action, { x: amount, spent: [], sources: null }) ?? [];
      return {
        sources: permanentsOf(payment),
        life: cost.life + sumOf(payment, (source) => lifeFor(game, source)),
      };
    }),
    sources: permanentsOf(sourcesOf(game, action, [])),
  };
}

/** Mana pays itself, so a mana ability is offered only where it uses up its source, which can be the point. */
function manaActionViews(game: Game, seat: Seat): ActionView[] {
  return objectsAt(game, game.battlefield)
    .flatMap((object) => manaActionsWith(object, seat))
    .flatMap((action) => {
      if (action.kind !== "mana" || !action.cost.self) return [];
      const colours = Object.values(COLOUR).filter(
        (colour) => colour & coloursMadeBy(action.object, action.ability),
      );
      return colours.map((colour) => actionView(game, action, colour));
    });
}

export function seatView(game: Game, seat: Seat): PlaySeatView {
  const { question } = game;
  const isToAct = toAct(game) === seat;
  const actions = isToAct ? candidateActions(game, seat).map((action) => actionView(game, action)) : [];
  return {
    hand: objectsAt(game, playerAt(game, seat).hand).map(cardView),
    actions: isToAct && !question ? [...actions, ...manaActionViews(game, seat)] : actions,
    question: isToAct && question ? questionView(game, question) : null,
  };
}
