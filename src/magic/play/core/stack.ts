/** Puts spells, copies and abilities on the stack. */

import { range } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { EVENT, type Script, TYPE } from "../vocabulary/types.ts";
import { copyContext } from "./copy.ts";
import { emit } from "./events.ts";
import { chooseOption, order, pick } from "./questions.ts";
import { hasTargets, legalTargets } from "./select.ts";
import {
  addObject,
  type Context,
  type Game,
  type GameObject,
  type Id,
  type LogKind,
  objectAt,
  otherSeat,
  playerAt,
  record,
  type Waiting,
} from "./state.ts";

/** The object must be new, and its context complete. */
export function push(
  game: Game,
  object: GameObject,
  context: Context,
  kind: LogKind,
  detail = context.script.label,
): void {
  const seat = context.controller;
  object.context = context;
  object.controller = object.baseController = seat;
  game.stack.push(object.id);
  game.actions++;
  game.passed = 0;
  game.plannedAttack = null;
  const other = playerAt(game, otherSeat(seat));
  if (other.passes === "until something happens") other.passes = "no";
  const targets =
    context.targets.length > 1 ? [...new Set(context.targets.flat())] : (context.targets[0] ?? []);
  if (game.log) record(game, kind, seat, [object.id, ...targets], context.x, detail);
  for (const id of targets) emit(game, EVENT.targeted, objectAt(game, id), object.id);
}

export function pushAbility(game: Game, context: Context, kind: LogKind): void {
  const ability = addObject(game, objectAt(game, context.source).card, context.controller, "stack", true);
  ability.types = TYPE.ability;
  push(game, ability, context, kind);
}

/** Null while a question is open. With no legal mode, the ability is simply removed (603.3c, 603.3d). */
function aim(game: Game, { ability, context }: Waiting): Context | "removed" | null {
  const { controller: seat, source } = context;
  const modes = ability.modes.filter(({ targets }) => hasTargets(game, targets, context));
  if (modes.length === 0) return "removed";
  const mode = chooseOption(
    game,
    modes.map(({ label }) => label),
    { seat, source, purpose: "mode", scripts: modes },
  );
  if (mode === null) return null;
  const script = modes[mode] as Script;
  const targets: (readonly Id[])[] = [];
  for (const target of script.targets) {
    const { least, most } = target;
    const chosen = pick(game, legalTargets(game, target, context), {
      seat,
      source,
      purpose: "target",
      least,
      most,
      scripts: [script],
      target,
    });
    if (!chosen) return null;
    targets.push(chosen);
  }
  return Object.assign(copyContext(context), { script, targets });
}

/** The order in which they are to resolve. Left to itself, a permanent's own sacrifice waits for its other abilities. */
function resolvingOrder(game: Game, seat: Seat, waiting: readonly Waiting[]): readonly Waiting[] | null {
  const isLast = ({ ability }: Waiting): number => Number(ability.modes[0]?.effects[0]?.kind === "sacrifice");
  const usual = waiting.toSorted((a, b) => isLast(a) - isLast(b));
  const areAlike = usual.every(({ ability }) => ability === usual[0]?.ability);
  const objects = usual.map(({ context }) => context.source);
  const scripts = usual.map(({ ability }) => ability.modes[0] as Script);
  const places = areAlike
    ? range(usual.length)
    : order(game, usual.length, { seat, purpose: "triggers", objects, scripts }, true);
  return places?.map((place) => usual[place] as Waiting) ?? null;
}

/** Stacks one player's waiting triggers, the active player's first (603.3b). */
export function stackTriggers(game: Game): void {
  const seat = game.triggered.some(({ context }) => context.controller === game.active)
    ? game.active
    : otherSeat(game.active);
  const own = game.triggered.filter(({ context }) => context.controller === seat);
  const ordered = own.length > 1 ? resolvingOrder(game, seat, own) : own;
  const aimed: Context[] = [];
  for (const waiting of ordered?.toReversed() ?? []) {
    const context = aim(game, waiting);
    if (context === null) return;
    if (context !== "removed") aimed.push(context);
  }
  if (!ordered) return;
  game.triggered = game.triggered.filter((waiting) => !own.includes(waiting));
  for (const context of aimed) pushAbility(game, context, "trigger");
}
