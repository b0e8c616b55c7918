/** Reads filters, references, amounts and conditions against a game. Nothing here changes it. */
import {
  ALL_CREATURE_TYPES,
  type Amount,
  type Condition,
  type Filter,
  KEYWORD,
  NON_CREATURE_SUBTYPES,
  type Ref,
  type Stat,
  type Target,
  type Test,
  TYPE,
} from "../vocabulary/types.ts";
import {
  type Context,
  countersOf,
  type Game,
  type GameObject,
  has,
  type Id,
  isA,
  isPresent,
  NO_IDS,
  NOTHING,
  objectAt,
  objectsAt,
  otherSeat,
  playerAt,
} from "./state.ts";

export function hasSubtype({ subtypes }: GameObject, subtype: string): boolean {
  return (
    subtypes.includes(subtype) ||
    (subtypes.includes(ALL_CREATURE_TYPES) && !NON_CREATURE_SUBTYPES.has(subtype))
  );
}

function statOf(object: GameObject, stat: Stat): number {
  if (stat !== "manaValue") return object[stat];
  return (
    object.card.manaValue + (object.zone === "stack" && object.card.cost.hasX ? (object.context?.x ?? 0) : 0)
  );
}

/** An attacker is unblocked only once blockers have been declared (509.1h). */
function areBlocksIn({ step, hasBegun }: Game): boolean {
  return step !== "declare attackers" && (step !== "declare blockers" || hasBegun);
}

function passes(game: Game, test: Test, object: GameObject, context: Context): boolean {
  switch (test.kind) {
    case "less than":
      return statOf(object, test.stat) < amountOf(game, test.amount, context);
    case "at most":
      return statOf(object, test.stat) <= amountOf(game, test.amount, context);
    case "at least":
      return statOf(object, test.stat) >= amountOf(game, test.amount, context);
    case "exactly":
      return statOf(object, test.stat) === amountOf(game, test.amount, context);
    case "is":
      return idsFor(game, test.ref, context).includes(object.id);
    case "controlled by":
      return idsFor(game, test.ref, context).includes(object.controller);
    case "targets only": {
      const [only, ...others] = objectsAt(game, [...new Set(object.context?.targets.flat())]);
      return only?.zone === "battlefield" && others.length === 0 && matches(game, test.filter, only, context);
    }
    case "tapped":
      return object.tapped;
    case "untapped":
      return !object.tapped;
    case "attacking":
      return object.attacking !== NOTHING;
    case "unblocked":
      return object.attacking !== NOTHING && !object.isBlocked && areBlocksIn(game);
    case "nontoken":
      return !object.isToken;
    case "named":
      return object.card.name === context.named;
    case "damaged by source":
      return object.damagedBy.includes(context.source);
    case "controller hit by source":
      return playerAt(game, object.controller).hitBy.includes(context.source);
  }
}

export function matches(game: Game, filter: Filter, object: GameObject, context: Context): boolean {
  const { types } = object;
  if (filter.types !== 0 && (types & filter.types) === 0) return false;
  if (filter.identity !== null && (filter.identity === "self") !== (object.id === context.source))
    return false;
  if (
    filter.controller !== null &&
    (filter.controller === "you") !== (object.controller === context.controller)
  )
    return false;
  if ((types & filter.allTypes) !== filter.allTypes || (types & filter.notTypes) !== 0) return false;
  if ((object.colours & filter.notColours) !== 0) return false;
  if ((object.keywords & filter.keywords) !== filter.keywords || has(object, filter.notKeywords))
    return false;
  if (filter.subtype !== null && !hasSubtype(object, filter.subtype)) return false;
  if (filter.notSubtype !== null && hasSubtype(object, filter.notSubtype)) return false;
  for (const test of filter.tests) if (!passes(game, test, object, context)) return false;
  return true;
}

function idsIn(game: Game, { zone, types, controller }: Filter, { controller: you }: Context): readonly Id[] {
  switch (zone) {
    case "battlefield":
      return types & TYPE.player ? [0, 1, ...game.battlefield] : game.battlefield;
    case "stack":
    case "exile":
      return game[zone];
    case "command":
      return game.emblems;
    default:
      return controller === "you"
        ? playerAt(game, you)[zone]
        : [...game.players[0][zone], ...game.players[1][zone]];
  }
}

export function matching(game: Game, filter: Filter, context: Context): Id[] {
  const found: Id[] = [];
  for (const id of idsIn(game, filter, context))
    if (matches(game, filter, objectAt(game, id), context)) found.push(id);
  return found;
}

const listOf = (id: Id): readonly Id[] => (id < 0 ? NO_IDS : [id]);

/** The objects meant, those that have since left their zone included. */
export function idsFor(game: Game, ref: Ref, context: Context): readonly Id[] {
  switch (ref) {
    case "self":
      return [context.source];
    case "attached":
      return listOf(objectAt(game, context.source).attachedTo);
    case "linked":
      return objectAt(game, context.source).linked.filter((id) => isPresent(objectAt(game, id)));
    case "you":
      return [context.controller];
    case "opponent":
      return [otherSeat(context.controller)];
    case "each player":
      return [game.active, otherSeat(game.active)];
    case "target":
      return context.targets[0] ?? NO_IDS;
    case "second target":
      return context.targets[1] ?? NO_IDS;
    case "subject":
    case "other":
      return listOf(context[ref]);
    case "it":
    case "rest":
    case "spent":
      return context[ref];
  }
  if (ref.kind === "target") return context.targets[context.script.targets.indexOf(ref)] ?? NO_IDS;
  if (ref.kind === "each") return matching(game, ref.filter, context);
  const objects = objectsAt(game, idsFor(game, ref.of, context));
  switch (ref.kind) {
    case "top":
      return objects.flatMap(({ id }) => playerAt(game, id).library.slice(-ref.amount).reverse());
    case "controller":
      return objects.map(({ controller }) => controller);
    case "became":
      return objects.flatMap(({ next }) => listOf(next));
    case "hand":
      return objects.flatMap(({ id }) => playerAt(game, id).hand);
    case "greatest power": {
      const greatest = Math.max(...objects.map(({ power }) => power));
      return objects.filter(({ power }) => power === greatest).map(({ id }) => id);
    }
  }
}

/** The objects meant that are still there to be acted on. */
export function select(game: Game, ref: Ref, context: Context): GameObject[] {
  return objectsAt(game, idsFor(game, ref, context)).filter(isPresent);
}

/** An object that has left is read as it last was (608.2h). */
export function amountOf(game: Game, amount: Amount, context: Context): number {
  if (typeof amount === "number") return amount;
  if (amount === "x") return context.x;
  if (amount === "that much") return context.amount;
  const ids = idsFor(game, amount.of, context);
  if (amount.kind === "count") return ids.length;
  const id = ids.at(-1);
  if (id === undefined) return 0;
  if (amount.kind === "life") return playerAt(game, id).life;
  const object = objectAt(game, id);
  return amount.kind === "counters" ? countersOf(object, amount.counter) : statOf(object, amount.kind);
}

export function holds(game: Game, condition: Condition | null, context: Context): boolean {
  if (!condition) return true;
  const source = objectAt(game, context.source);
  switch (condition.kind) {
    case "matches":
      return idsFor(game, condition.ref, context).some((id) =>
        matches(game, condition.filter, objectAt(game, id), context),
      );
    case "greater":
      return amountOf(game, condition.left, context) > amountOf(game, condition.right, context);
    case "cast with":
      return source.way?.name === condition.way;
    case "cast from hand":
      return source.castFrom === "hand";
    case "chose":
      return source.chosen === condition.option;
    case "happened":
      return idsFor(game, condition.to, context).some((seat) => playerAt(game, seat).facts & condition.fact);
    case "your turn":
      return game.active === context.controller;
    case "came since last upkeep":
      return source.wasNew;
    case "not":
      return !holds(game, condition.condition, context);
    case "all":
      return condition.conditions.every((part) => holds(game, part, context));
    case "any":
      return condition.conditions.some((part) => holds(game, part, context));
  }
}

export function isProtectedFrom(object: GameObject, source: GameObject): boolean {
  return (object.protection & source.colours) !== 0;
}

export function canTarget(game: Game, { filter }: Target, object: GameObject, context: Context): boolean {
  if (!isPresent(object) || !matches(game, filter, object, context)) return false;
  // A spell cannot target itself (115.5).
  if (object.zone === "stack") return object.id !== context.source && !isA(object, TYPE.ability);
  if (object.zone !== "battlefield") return true;
  if (
    has(object, KEYWORD.shroud) ||
    (has(object, KEYWORD.hexproof) && object.controller !== context.controller)
  )
    return false;
  return object.protection === 0 || !isProtectedFrom(object, objectAt(game, context.source));
}

export function legalTargets(game: Game, target: Target, context: Context): Id[] {
  return idsIn(game, target.filter, context).filter((id) =>
    canTarget(game, target, objectAt(game, id), context),
  );
}

export function hasTargets(game: Game, targets: readonly Target[], context: Context): boolean {
  return targets.every(
    (target) => target.least === 0 || legalTargets(game, target, context).length >= target.least,
  );
}
