/** Works out each permanent's characteristics from the continuous effects, layer by layer (613). */
import { abilitiesOf } from "../vocabulary/abilities.ts";
import { EVENT, type Modifier, NON_CREATURE_SUBTYPES, type Static, TYPE } from "../vocabulary/types.ts";
import { emit } from "./events.ts";
import { amountOf, holds, select } from "./select.ts";
import {
  type Context,
  contextOf,
  countersOf,
  type Game,
  type GameObject,
  isA,
  isPresent,
  NO_FILTERS,
  NOTHING,
  objectAt,
  objectsAt,
  record,
} from "./state.ts";

const NO_ABILITIES = abilitiesOf([]);

interface Applied {
  readonly modifier: Modifier;
  readonly context: Context;
  readonly timestamp: number;
  /** Null for the effect of a resolved spell or ability. */
  readonly ability: Static | null;
  /** A static ability finds its objects in its first layer, and keeps them in the later ones (613.6). */
  objects: readonly GameObject[] | null;
}

function reset(object: GameObject): void {
  const { card } = object;
  object.isModified = false;
  object.types = card.types;
  object.subtypes = card.subtypes;
  object.colours = card.colours;
  object.keywords = card.keywords;
  object.protection = 0;
  object.abilities = card.abilities;
  object.power = card.power;
  object.toughness = card.toughness;
  object.rules = 0;
  object.blockedOnlyBy = NO_FILTERS;
  object.blocksOnly = NO_FILTERS;
}

function gather(game: Game): Applied[] {
  const effects: Applied[] = [];
  for (const id of game.battlefield) {
    const source = objectAt(game, id);
    if (source.isModified) reset(source);
    for (const ability of source.card.abilities.statics) {
      const timestamp = ability.isDefining ? 0 : source.timestamp;
      effects.push({
        modifier: ability.modifier,
        context: contextOf(source),
        timestamp,
        ability,
        objects: null,
      });
    }
  }
  for (const { modifier, context, timestamp, objects } of game.lasting)
    effects.push({
      modifier,
      context,
      timestamp,
      ability: null,
      objects: objectsAt(game, objects).filter(isPresent),
    });
  return effects.length > 1 ? effects.sort((a, b) => a.timestamp - b.timestamp) : effects;
}

function findObjects(game: Game, { ability, context }: Applied): GameObject[] {
  return ability && holds(game, ability.condition, context) ? select(game, ability.affects, context) : [];
}

export function leaveCombat(object: GameObject): void {
  object.attacking = NOTHING;
  object.blocking = NOTHING;
  object.isBlocked = false;
}

/** Answers with the permanents that have changed hands. */
function applyControl(game: Game, effects: readonly Applied[]): GameObject[] {
  const controlling = effects.filter(({ modifier }) => modifier.control);
  const permanents = objectsAt(game, game.battlefield);
  const before = permanents.map(({ controller }) => controller);
  for (const permanent of permanents) permanent.controller = permanent.baseController;
  // The second round is for an Aura that takes control, and has itself changed hands (613.8).
  for (const effect of [...controlling, ...controlling]) {
    const seat = effect.ability
      ? objectAt(game, effect.context.source).controller
      : effect.context.controller;
    for (const object of effect.objects ?? findObjects(game, effect)) object.controller = seat;
  }
  for (const { ability, context } of effects)
    if (ability) context.controller = objectAt(game, context.source).controller;
  return permanents.filter(({ controller }, place) => controller !== before[place]);
}

function applyTypeAndColour(game: Game, { modifier, context }: Applied, object: GameObject): void {
  const { creatureTypes, addSubtypes, colours } = modifier;
  object.types |= modifier.addTypes;
  if (creatureTypes) {
    const kinds =
      "of" in creatureTypes
        ? (select(game, creatureTypes.of, context).at(-1)?.subtypes ?? [])
        : creatureTypes;
    object.subtypes = [
      ...object.subtypes.filter((subtype) => NON_CREATURE_SUBTYPES.has(subtype)),
      ...kinds.filter((subtype) => !NON_CREATURE_SUBTYPES.has(subtype)),
    ];
  }
  if (addSubtypes.length > 0) object.subtypes = [...new Set([...object.subtypes, ...addSubtypes])];
  if (colours !== null) object.colours = colours === "chosen" ? context.colour : colours;
}

function applyAbilities(_: Game, { modifier, context }: Applied, object: GameObject): void {
  if (modifier.losesAbilities) {
    object.keywords = 0;
    object.protection = 0;
    object.abilities = NO_ABILITIES;
  }
  object.keywords = (object.keywords & ~modifier.loses) | modifier.gains;
  if (modifier.protection) object.protection |= context.colour;
  if (modifier.grants.length === 0) return;
  const { triggered, activated, mana, statics, replacements } = object.abilities;
  object.abilities = abilitiesOf([
    ...triggered,
    ...activated,
    ...mana,
    ...statics,
    ...replacements,
    ...modifier.grants,
  ]);
}

function applyBase(game: Game, { modifier: { base }, context }: Applied, object: GameObject): void {
  if (!base) return;
  object.power = amountOf(game, base[0], context);
  object.toughness = amountOf(game, base[1], context);
}

function applyPlusAndRules(game: Game, { modifier, context }: Applied, object: GameObject): void {
  const { plus, blockedOnlyBy, blocksOnly } = modifier;
  if (plus) {
    object.power += amountOf(game, plus[0], context);
    object.toughness += amountOf(game, plus[1], context);
  }
  object.rules |= modifier.rules;
  if (blockedOnlyBy) object.blockedOnlyBy = [...object.blockedOnlyBy, blockedOnlyBy];
  if (blocksOnly) object.blocksOnly = [...object.blocksOnly, blocksOnly];
}

function applyLayer(game: Game, effect: Applied, apply: typeof applyBase): void {
  effect.objects ??= findObjects(game, effect);
  for (const object of effect.objects) {
    object.isModified = true;
    apply(game, effect, object);
  }
}

/** A static ability that is about to be lost never begins to apply (613.8a). */
function cancelLostAbilities(game: Game, effects: readonly Applied[]): void {
  for (const removal of effects) {
    if (!removal.modifier.losesAbilities) continue;
    removal.objects ??= findObjects(game, removal);
    for (const effect of effects)
      if (removal.objects.some(({ id }) => id === effect.context.source)) effect.objects ??= [];
  }
}

function applyLayers(game: Game, effects: readonly Applied[]): void {
  for (const effect of effects) {
    const { addTypes, creatureTypes, addSubtypes, colours } = effect.modifier;
    if (addTypes || creatureTypes || addSubtypes.length > 0 || colours !== null)
      applyLayer(game, effect, applyTypeAndColour);
  }
  cancelLostAbilities(game, effects);
  for (const effect of effects) {
    const { losesAbilities, gains, loses, protection, grants } = effect.modifier;
    if (losesAbilities || gains || loses || protection || grants.length > 0)
      applyLayer(game, effect, applyAbilities);
  }
  for (const effect of effects) if (effect.modifier.base) applyLayer(game, effect, applyBase);
  for (const effect of effects) {
    const { plus, rules, blockedOnlyBy, blocksOnly } = effect.modifier;
    if (plus || rules || blockedOnlyBy || blocksOnly) applyLayer(game, effect, applyPlusAndRules);
  }
}

function changeHands(game: Game, object: GameObject): void {
  object.isNew = true;
  leaveCombat(object);
  game.lasting = game.lasting.filter(
    ({ until, objects }) => until !== "control changes" || !objects.includes(object.id),
  );
  game.isStale = true;
  record(game, "control", object.controller, [object.id]);
  emit(game, EVENT["changes control"], object);
}

/** Does nothing unless something has changed since it last ran. */
export function refresh(game: Game): void {
  if (!game.isStale) return;
  game.isStale = false;
  game.isUnchecked = true;
  const effects = gather(game);
  let mayChangeHands = effects.some(({ modifier }) => modifier.control);
  for (const id of game.battlefield)
    mayChangeHands ||= objectAt(game, id).controller !== objectAt(game, id).baseController;
  const stolen = mayChangeHands ? applyControl(game, effects) : [];
  if (effects.length > 0) applyLayers(game, effects);
  for (const id of game.battlefield) {
    const object = objectAt(game, id);
    if (game.hasAttackers && !isA(object, TYPE.creature)) leaveCombat(object);
    if (!object.counters) continue;
    const growth = countersOf(object, "+1/+1") - countersOf(object, "-1/-1");
    object.isModified = true;
    object.power += growth;
    object.toughness += growth;
  }
  for (const object of stolen) changeHands(game, object);
  refresh(game);
}
