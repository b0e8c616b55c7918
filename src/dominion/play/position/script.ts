/** Plays a position's script, one checked move at a time. */
import { at } from "../../../engine/arrays.ts";
import { type Chance, seededChance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import { playScript, refuse } from "../../../engine/position.ts";
import { guessPlan } from "../bots/book.ts";
import { PlanPolicy } from "../bots/plan.ts";
import { nextMove } from "../bots/seated.ts";
import { cardIn } from "../cards/catalogue.ts";
import { namesOf } from "../core/card.ts";
import { pointsOf, winnersOf } from "../core/ending.ts";
import { pendingOf } from "../core/stack.ts";
import { cardsOf } from "../core/state.ts";
import { costOf, hasPile, isForSale, stock } from "../core/supply.ts";
import type { PlayMove } from "../table/contract.ts";
import { decisionOf } from "../table/decision.ts";
import { determinize, knowledge } from "../table/knowledge.ts";
import { check } from "../table/moves.ts";
import { apply, type TableState } from "../table/rules.ts";
import { hasOneAnswer, takeAnswer, takeBareYes } from "./answers.ts";
import { type Position, readPosition, type WrittenAnswer } from "./form.ts";
import { known, setUp } from "./setup.ts";

type Names = readonly string[];

export interface PositionOutcome {
  readonly active: Seat;
  readonly actions: number;
  readonly buys: number;
  readonly coins: number;
  readonly trash: Names;
  readonly seats: readonly {
    readonly hand: Names;
    readonly inPlay: Names;
    readonly cards: Names;
    readonly points: number;
    /** These two are from the top. */
    readonly deck: Names;
    readonly discard: Names;
  }[];
  readonly piles: Readonly<Record<string, number>>;
  /** Null until the game is over. */
  readonly winners: readonly Seat[] | null;
  /** The questions that the written answers left to `casual`, wholly or in part. */
  readonly unanswered: readonly string[];
}

function outcomeOf(state: TableState, unanswered: readonly string[]): PositionOutcome {
  const { active, actions, buys, coins } = state;
  return {
    active: active.seat,
    actions,
    buys,
    coins,
    trash: namesOf(state.trash),
    seats: state.players.map((player) => ({
      hand: namesOf(player.hand),
      inPlay: namesOf(player.inPlay),
      cards: namesOf(cardsOf(player)),
      points: pointsOf(state, player),
      deck: namesOf(player.deck).reverse(),
      discard: namesOf(player.discard).reverse(),
    })),
    piles: Object.fromEntries(
      state.setting.piles.map(({ card }, place) => [card.name, at(state.left, place)]),
    ),
    winners: state.phase === "over" ? winnersOf(state) : null,
    unanswered,
  };
}

function casualAnswer(state: TableState, seat: Seat, chance: Chance): PlayMove {
  const policy = new PlanPolicy(guessPlan(state.setting, seat), state.setting);
  return nextMove(policy, determinize(knowledge(state, seat), state.setting, chance));
}

/** Gives the questions that were left to `casual`. */
function answerAll(state: TableState, unused: readonly WrittenAnswer[][], chance: Chance): string[] {
  const unanswered: string[] = [];
  for (let pending = pendingOf(state); pending; pending = pendingOf(state)) {
    const [{ chooser }, decision] = [pending, decisionOf(state, pending)];
    const answers = unused[chooser] ?? [];
    let move = takeAnswer(decision, answers, (written) => check(state, written).ok);
    if (!move) {
      const casual = casualAnswer(state, chooser, chance);
      move = takeBareYes(decision, answers, casual) ?? casual;
      if (!hasOneAnswer(decision))
        unanswered.push([`seat ${chooser}`, decision.card, decision.question].filter(Boolean).join(": "));
    }
    apply(state, move, chance);
  }
  return unanswered;
}

function whyNot(state: TableState, kind: "play" | "buy", name: string): string {
  const { active, coins, phase } = state;
  const card = cardIn(state.setting, name);
  if (kind === "play") {
    if (!active.hand.includes(card)) return `Seat ${active.seat} has no ${name} in hand.`;
    if (card.isTreasure) return "No Treasure can be played after a purchase.";
    if (!card.isAction) return `${name} is neither an Action nor a Treasure.`;
    return phase === "action" ? "There is no Action left to play it with." : "The Action phase is over.";
  }
  if (!hasPile(state, active, card)) return `This game has no pile of ${name}.`;
  if (stock(state, active, card) === 0) return `The ${name} pile is empty.`;
  if (!isForSale(state, card)) return `${name} may not be bought now.`;
  return `${name} costs $${costOf({ ...state, phase: "buy" }, card)}, and there is $${coins} to spend.`;
}

/** Plays a position's script and answers in a game that is laid out already. */
export function playOn(state: TableState, position: Position): PositionOutcome {
  const chance = seededChance(1);
  const unanswered: string[] = [];
  const unused = position.seats.map(({ answers }) => [...answers]);
  const make = (move: PlayMove): void => {
    apply(state, move, chance);
    unanswered.push(...answerAll(state, unused, chance));
  };
  let hasBuyEndedTurn = false;
  playScript(
    position.script,
    () => state.phase === "over",
    (step) => {
      const turns = state.log.length;
      if (!("end" in step)) {
        const move =
          "play" in step
            ? ({ kind: "play", card: step.play } as const)
            : ({ kind: "buy", card: step.buy } as const);
        known(move.card);
        if (!check(state, move).ok) refuse(whyNot(state, move.kind, move.card));
        make(move);
      } else if (!hasBuyEndedTurn) make({ kind: "end-turn" });
      hasBuyEndedTurn = "buy" in step && state.log.length > turns;
    },
  );
  return outcomeOf(state, unanswered);
}

/** Throws a `PositionError` for a malformed position, or an `IllegalStep`. */
export function playPosition(written: unknown): PositionOutcome {
  const position = readPosition(written);
  return playOn(setUp(position), position);
}
