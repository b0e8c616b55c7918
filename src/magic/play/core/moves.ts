/** A player's moves: how each is checked, and what it does. */
import * as v from "valibot";
import { sumOf } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { natural } from "../../../engine/schemas.ts";
import { count } from "../../../engine/words.ts";
import { fail, ok, type Result } from "../../../protocol/result.ts";
import {
  type Action,
  actionsWith,
  type Choices,
  candidateActions,
  isSorceryTime,
  manaActionsWith,
  paymentFor,
  perform,
  whyNot,
} from "./actions.ts";
import {
  declareAttack,
  declareBlocks,
  whyIllegalAttack,
  whyIllegalBlocks,
  whyIllegalSplit,
} from "./combat.ts";
import { isEnough, spendable } from "./costs.ts";
import { coloursMadeBy } from "./mana.ts";
import { finishBeginning, pass, run, toAct } from "./run.ts";
import { legalTargets } from "./select.ts";
import {
  contextOf,
  type Game,
  type Id,
  isPresent,
  NO_IDS,
  otherSeat,
  playerAt,
  type Question,
} from "./state.ts";

type Ids = readonly Id[];

export type ActionMove = {
  readonly kind: Action["kind"];
  readonly object: Id;
  /** The mode or the ability, from 0. */
  readonly index: number;
  /** For a spell: "kicker", "flashback" and so on. */
  readonly way: string;
  readonly targets: readonly Ids[];
  readonly split: readonly number[];
  readonly x: number;
  readonly spent: Ids;
  /** The sources of the mana. Checking a move fills in an empty list, so that the log says how it was paid. */
  readonly sources: Ids;
};

export type Move =
  | ActionMove
  /** `end-turn` passes until the opponent does something, and `waive` for the rest of the turn whatever they do. */
  | { readonly kind: "pass" | "end-turn" | "waive" | "concede" | "stop-always" | "stop-as-usual" }
  /** From the first main phase too, where it passes on to the declaration. */
  | { readonly kind: "attack"; readonly attackers: readonly Ids[]; readonly exerted: Ids }
  | { readonly kind: "block"; readonly blocks: readonly Ids[] }
  /** Places among a question's objects or options or, for a division, the amounts. */
  | { readonly kind: "answer"; readonly picks: readonly number[] };

export const PASS: Move = { kind: "pass" };

const numbers = v.pipe(v.array(natural), v.maxLength(500));
const pairs = v.pipe(v.array(v.pipe(numbers, v.length(2))), v.maxLength(500));
const moveSchema: v.GenericSchema<unknown, Move> = v.variant("kind", [
  v.strictObject({
    kind: v.picklist(["pass", "end-turn", "waive", "concede", "stop-always", "stop-as-usual"]),
  }),
  v.strictObject({
    kind: v.picklist(["play", "cast", "activate", "mana"]),
    object: natural,
    index: natural,
    way: v.string(),
    targets: v.array(numbers),
    split: numbers,
    x: v.pipe(natural, v.maxValue(999)),
    spent: numbers,
    sources: numbers,
  }),
  v.strictObject({ kind: v.literal("attack"), attackers: pairs, exerted: numbers }),
  v.strictObject({ kind: v.literal("block"), blocks: pairs }),
  v.strictObject({ kind: v.literal("answer"), picks: numbers }),
]);

export function moveFor(action: Action, choices: Partial<Choices> = {}): ActionMove {
  return {
    kind: action.kind,
    object: action.object.id,
    index: action.index,
    way: action.kind === "cast" ? action.way.name : "",
    targets: choices.targets ?? [],
    split: choices.split ?? NO_IDS,
    x: choices.x ?? 0,
    spent: choices.spent ?? NO_IDS,
    sources: choices.sources ?? NO_IDS,
  };
}

export function actionOf(game: Game, seat: Seat, move: ActionMove): Action | undefined {
  const object = game.objects[move.object];
  if (!object || !isPresent(object)) return undefined;
  const actions = game.question
    ? candidateActions(game, seat)
    : move.kind === "mana"
      ? manaActionsWith(object, seat)
      : actionsWith(game, object, seat);
  return actions.find(
    (action) =>
      action.kind === move.kind &&
      action.object.id === move.object &&
      action.index === move.index &&
      (action.kind === "cast" ? action.way.name : "") === move.way,
  );
}

function choicesOf({ targets, split, x, spent, sources }: ActionMove): Choices {
  return { targets, split, x, spent, sources: sources.length > 0 ? sources : null };
}

function areAmong(picks: readonly number[], isOffered: (pick: number) => boolean): boolean {
  return new Set(picks).size === picks.length && picks.every(isOffered);
}

function whyIllegalChoices(
  game: Game,
  action: Action,
  { targets, split, x, spent }: ActionMove,
): string | null {
  const { object, seat, script, cost } = action;
  if (targets.length !== script.targets.length) return `It needs ${count(script.targets.length, "target")}.`;
  for (const [slot, target] of script.targets.entries()) {
    const [chosen = [], legal] = [targets[slot], legalTargets(game, target, contextOf(object, seat))];
    if (chosen.length < target.least || chosen.length > target.most)
      return "That is not the right number of targets.";
    if (!areAmong(chosen, (id) => legal.includes(id))) return "That is not a legal target.";
  }
  const divided = script.targets[0]?.divides ?? 0;
  if (
    split.length !== (divided ? targets[0]?.length : 0) ||
    split.includes(0) ||
    sumOf(split, (amount) => amount) !== divided
  )
    return `Divide ${divided} damage, with at least 1 for each target.`;
  if (action.kind === "mana") {
    const isOneColour = x > 0 && (x & (x - 1)) === 0;
    if (!isOneColour || (coloursMadeBy(object, action.ability) & x) === 0)
      return "It does not make that mana.";
  } else if (x > 0 && !cost.mana.hasX) return "It has no X in its cost.";
  const { spending } = cost;
  const offered = spending ? spendable(game, object, seat, spending) : NO_IDS;
  const isPaid =
    areAmong(spent, (id) => offered.includes(id)) && (!spending || isEnough(game, spending, spent));
  return isPaid ? null : "That does not pay its cost.";
}

function checkAction(game: Game, seat: Seat, move: ActionMove): Result<Move> {
  const action = actionOf(game, seat, move);
  if (!action) return fail("illegal-move", "That cannot be done now.");
  const reason = whyNot(game, action) ?? whyIllegalChoices(game, action, move);
  const payment = reason ? null : paymentFor(game, action, choicesOf(move));
  if (!payment) return fail("illegal-move", reason ?? "That does not pay the mana.");
  return ok({ ...move, sources: payment.map(({ id }) => id).filter((id) => id >= 0) });
}

function whyIllegalAnswer(question: Question, picks: readonly number[]): string | null {
  const { kind, objects, labels, least, most } = question;
  if (kind === "attack" || kind === "block") return `Declare your ${kind}ers first.`;
  if (kind === "divide") return whyIllegalSplit(picks, question);
  if (!areAmong(picks, (place) => place < (kind === "option" ? labels : objects).length))
    return "That is not on offer.";
  if (picks.length >= least && picks.length <= most) return null;
  return least === most ? `Choose exactly ${least}.` : `Choose from ${least} to ${most}.`;
}

function whyIllegal(game: Game, seat: Seat, move: Exclude<Move, ActionMove>): string | null {
  const { question } = game;
  switch (move.kind) {
    case "concede":
      return null;
    case "stop-always":
    case "stop-as-usual":
      // An action that is half answered must be run again just as it was.
      return question && question.kind !== "attack" && question.kind !== "block"
        ? "Answer the question first."
        : null;
    case "answer":
      return question ? whyIllegalAnswer(question, move.picks) : "Nothing is being asked.";
    case "attack": {
      const isTime = question
        ? question.kind === "attack"
        : game.step === "first main" && isSorceryTime(game, seat);
      return isTime ? whyIllegalAttack(game, move) : "It is not the time to attack.";
    }
    case "block":
      return question?.kind === "block"
        ? whyIllegalBlocks(game, move.blocks)
        : "It is not the time to block.";
    default:
      return question ? "Answer the question first." : null;
  }
}

export function check(game: Game, unchecked: unknown): Result<Move> {
  const seat = toAct(game);
  const parsed = v.safeParse(moveSchema, unchecked);
  if (seat === null || !parsed.success)
    return fail("illegal-move", seat === null ? "The game is over." : "That is not a move.");
  const move = parsed.output;
  if ("object" in move) return checkAction(game, seat, move);
  const reason = whyIllegal(game, seat, move);
  return reason ? fail("illegal-move", reason) : ok(move);
}

function answer(game: Game, picks: readonly number[]): void {
  game.answers = [...game.answers, picks];
  game.question = null;
}

function make(game: Game, seat: Seat, move: Move): void {
  const player = playerAt(game, seat);
  switch (move.kind) {
    case "answer":
      answer(game, move.picks);
      return;
    case "concede":
      game.ending = { winner: otherSeat(seat), cause: "concession" };
      return;
    case "stop-always":
    case "stop-as-usual":
      player.stopsAlways = move.kind === "stop-always";
      return;
    case "end-turn":
    case "waive":
      player.passes = move.kind === "waive" ? "always" : "until something happens";
      pass(game);
      return;
    case "pass":
      pass(game);
      return;
    case "attack":
      if (!game.question) {
        game.plannedAttack = move;
        pass(game);
        return;
      }
      declareAttack(game, move);
      game.question = null;
      finishBeginning(game);
      return;
    case "block":
      declareBlocks(game, move.blocks);
      game.question = null;
      finishBeginning(game);
      return;
    default: {
      const action = actionOf(game, seat, move) as Action;
      // Casting is how an offer to cast is taken, so the effect that made the offer is done.
      if (game.question) game.tasks.at(-1)?.effects.pop();
      game.question = null;
      perform(game, action, choicesOf(move));
    }
  }
}

/** The move must be legal. The game then runs on to its next decision. */
export function apply(game: Game, move: Move): void {
  make(game, toAct(game) as Seat, move);
  run(game);
}
