/** Turns a step that plays, casts or activates into a move, with all of its choices. */
import { range } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { PositionError, refuse } from "../../../engine/position.ts";
import { type Action, candidateActions, legalActions, sourcesOf, whyNot } from "../core/actions.ts";
import { isEnough, spendable } from "../core/costs.ts";
import { manaSources } from "../core/mana.ts";
import { type ActionMove, check, type Move, moveFor } from "../core/moves.ts";
import { legalTargets } from "../core/select.ts";
import { contextOf, type Game, has, type Id, objectAt } from "../core/state.ts";
import { spentFrom } from "../rules.ts";
import { harms } from "../vocabulary/intent.ts";
import { KEYWORD, type Target } from "../vocabulary/types.ts";
import { type Answers, amountsIn, isWord, objectsIn, take, takeObjects, yesOrNo } from "./answers.ts";
import type { ScriptStep } from "./form.ts";
import { allNamed, eachNamed } from "./names.ts";

export type ActionStep = Extract<ScriptStep, { play: string } | { cast: string } | { activate: string }>;
type Details = Partial<Omit<Extract<ScriptStep, { cast: string }>, "cast">>;
type Targets = readonly (readonly Id[])[];

function candidatesFor(game: Game, { object, seat }: Action, target: Target): Id[] {
  return legalTargets(game, target, contextOf(object, seat));
}

/** Shares a flat list among the slots, from this one on. Null if it does not fit them. */
function slotted(game: Game, action: Action, names: readonly string[], slot = 0): Targets | null {
  const target = action.script.targets[slot];
  if (!target) return names.length === 0 ? [] : null;
  for (let size = Math.min(target.most, names.length); size >= target.least; size--) {
    const chosen = eachNamed(game, candidatesFor(game, action, target), names.slice(0, size));
    const others = chosen && slotted(game, action, names.slice(size), slot + 1);
    if (others) return [chosen, ...others];
  }
  return null;
}

/** For each slot, its only legal choice or an answer. Null for one that has neither. */
function answeredTargets(game: Game, answers: Answers, action: Action): (readonly Id[] | null)[] {
  return action.script.targets.map((target) => {
    const ids = candidatesFor(game, action, target);
    if (ids.length <= target.least) return ids;
    return takeObjects(game, answers, ids, ({ length }) => length >= target.least && length <= target.most);
  });
}

function splitFor(answers: Answers, { script }: Action, targets: Targets): readonly number[] {
  const [total, parts] = [script.targets[0]?.divides ?? 0, targets[0]?.length ?? 0];
  if (total === 0) return [];
  const isChoice = parts > 1 && parts < total;
  return (
    (isChoice
      ? take(answers, (answer) => (amountsIn(answer)?.length === parts ? amountsIn(answer) : null))
      : null) ?? range(parts).map((place) => Math.ceil((total - place) / parts))
  );
}

/** Without an answer, the cheapest objects pay. */
function spentFor(game: Game, answers: Answers, action: Action): readonly Id[] {
  const { object, seat, cost } = action;
  const { spending } = cost;
  if (!spending) return [];
  const ids = spendable(game, object, seat, spending);
  const isChoice = ids.some((spared) =>
    isEnough(game, spending, ids.toSpliced(ids.indexOf(spared), 1), true),
  );
  const cheapest = ids.toSorted(
    (a, b) => objectAt(game, a).card.manaValue - objectAt(game, b).card.manaValue,
  );
  return (
    (isChoice ? takeObjects(game, answers, ids, (chosen) => isEnough(game, spending, chosen)) : null) ??
    spentFrom(game, action, cheapest) ??
    []
  );
}

/** With convoke or delve named, the creatures or cards in an answer, or else all of them, and as few others as will do. */
function helpedMove(game: Game, answers: Answers, action: Action, kind: string): Move | undefined {
  const sources = sourcesOf(game, action, []);
  const helpers = sources.filter((source) => source.kind === kind).map(({ id }) => id);
  const chosen = take(answers, (answer) => (Array.isArray(answer) ? objectsIn(game, helpers, answer) : null));
  const others = sources.map(({ id }) => id).filter((id) => id >= 0 && !helpers.includes(id));
  return range(others.length + 1)
    .map((amount) => moveFor(action, { sources: [...(chosen ?? helpers), ...others.slice(0, amount)] }))
    .find((move) => check(game, move).ok);
}

/** A spell that is cast plainly turns to convoke or delve only when mana will not do. */
function unhelpedMove(game: Game, action: Action, move: ActionMove): Move {
  if (action.kind !== "cast" || !has(action.object, KEYWORD.convoke | KEYWORD.delve)) return move;
  const sources = manaSources(game, action.seat).flatMap(({ id }) => (id < 0 ? [] : id));
  return check(game, { ...move, sources }).ok ? { ...move, sources } : move;
}

function targetsFor(game: Game, answers: Answers, action: Action, names: readonly string[] = []): Targets {
  const { kind, object, script } = action;
  const isForTrigger =
    kind === "cast" && script.targets.length === 0 && object.abilities.triggered.length > 0;
  if (isForTrigger && names.length > 0) answers.unused = [[...names], ...answers.unused];
  if (isForTrigger || names.length === 0)
    return answeredTargets(game, answers, action).map((ids) => ids ?? []);
  return slotted(game, action, names) ?? refuse(`It cannot target ${names.join(" and ")}.`);
}

function moveWith(game: Game, answers: Answers, action: Action, details: Details): Move {
  const reason = whyNot(game, action);
  if (reason) refuse(reason);
  const targets = targetsFor(game, answers, action, details.targets);
  const split = details.split ?? splitFor(answers, action, targets);
  const isHelped = details.with === "convoke" || details.with === "delve";
  const move = moveFor(action, { targets, split, x: details.x, spent: spentFor(game, answers, action) });
  const checked = check(
    game,
    isHelped
      ? (helpedMove(game, answers, action, details.with ?? "") ?? move)
      : unhelpedMove(game, action, move),
  );
  return checked.ok ? checked.value : refuse(checked.error.message);
}

/** The mode that is given or answered. Failing that, a harmful one comes first against the other seat. */
function inModes(game: Game, answers: Answers, actions: Action[], { mode, targets = [] }: Details): Action[] {
  const legal = new Set(actions.filter((action) => !whyNot(game, action)).map(({ index }) => index + 1));
  const fit = (answer: unknown): number | null =>
    typeof answer === "number" && legal.has(answer) ? answer : null;
  const chosen = mode ?? (legal.size > 1 ? take(answers, fit) : null);
  if (chosen !== null) return actions.filter(({ index }) => index + 1 === chosen);
  const isApt = (action: Action): number => {
    const { object, script, seat } = action;
    const [target, id] = [script.targets[0], slotted(game, action, targets)?.[0]?.[0]];
    if (!target || id === undefined) return Number(!target && targets.length === 0);
    return 1 + Number(harms(object.card, script, target) === (objectAt(game, id).controller !== seat));
  };
  return actions.toSorted((a, b) => isApt(b) - isApt(a));
}

function isDoneWith(action: Action, way: string): boolean {
  if (action.kind === "activate") return action.ability.name !== "" && way.endsWith(action.ability.name);
  if (action.kind !== "cast") return false;
  if (way === "convoke" || way === "delve") return action.way.name === "" && has(action.object, KEYWORD[way]);
  return action.way.name === way;
}

/** Those of a card's actions that the step may mean, the likeliest first. */
function meant(game: Game, answers: Answers, actions: Action[], step: ActionStep): Action[] {
  if ("play" in step) return actions.filter(({ kind }) => kind === "play");
  const way = step.with?.toLowerCase() ?? "";
  if ("cast" in step)
    return inModes(
      game,
      answers,
      actions.filter((action) => isDoneWith(action, way)),
      step,
    );
  const abilities = actions.filter(
    (action) => action.kind === "activate" && (!way || isDoneWith(action, way)),
  );
  const numbered = abilities.filter(({ index }) => index + 1 === (step.ability ?? 1));
  // A card in hand may have only a later ability that works there.
  return numbered.length > 0 || step.ability ? numbered : abilities;
}

export function actionMove(game: Game, answers: Answers, seat: Seat, step: ActionStep): Move {
  const name = "play" in step ? step.play : "cast" in step ? step.cast : step.activate;
  const verb = "play" in step ? "play" : "cast" in step ? "cast" : "activate";
  const all = candidateActions(game, seat).filter(({ kind }) => verb !== "activate" || kind === verb);
  const named = allNamed(
    game,
    all.map(({ object }) => object.id),
    name,
  );
  const actions = meant(
    game,
    answers,
    all.filter(({ object }) => named.includes(object.id)),
    step,
  );
  const { unused } = answers;
  const reasons: string[] = [];
  for (const action of actions) {
    try {
      return moveWith(game, answers, action, step);
    } catch (error) {
      if (!(error instanceof PositionError)) throw error;
      reasons.push(error.message);
      answers.unused = unused;
    }
  }
  refuse(
    `Seat ${seat} cannot ${verb} ${name}. ${reasons[0] ?? `It has no such card to ${verb} in that way.`}`,
  );
}

/** Answers an offer to cast a card. Naming it, a mode or a target says "yes". Null when no answer fits. */
export function offeredMove(game: Game, answers: Answers, seat: Seat, fallback: () => Move): Move | null {
  const declined: Move = { kind: "answer", picks: [] };
  const legal = legalActions(game, seat);
  const name = legal[0]?.object.card.name;
  if (name === undefined) return declined;
  const { unused } = answers;
  if (take(answers, (answer) => yesOrNo(answer) ?? (isWord(answer, name) || null)) === false) return declined;
  const isKicked = (action: Action): boolean => action.kind === "cast" && action.way.name === "kicker";
  const kicks = legal.some(isKicked) && take(answers, (answer) => isWord(answer, "kicker") || null) === true;
  const actions = legal.filter((action) => isKicked(action) === kicks);
  const targets = answers.unused.filter((answer) => typeof answer === "string").slice(0, 1);
  const [action] = inModes(game, answers, actions, { targets });
  if (!action) return declined;
  const answered = answeredTargets(game, answers, action);
  if (answers.unused === unused) return null;
  const own = answered.includes(null) ? fallback() : null;
  const chosen = action.script.targets.map(
    (target, slot) =>
      answered[slot] ??
      (own?.kind === "cast" && own.index === action.index ? own.targets[slot] : undefined) ??
      candidatesFor(game, action, target).slice(0, target.least),
  );
  const split = splitFor(answers, action, chosen);
  return moveFor(action, { targets: chosen, split, spent: spentFor(game, answers, action) });
}
