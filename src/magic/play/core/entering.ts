/** Puts objects onto the battlefield, with the replacement effects and choices that this brings (614.12). */
import type { Seat } from "../../../engine/game.ts";
import { modify } from "../vocabulary/effects.ts";
import { type Arrival, type Card, type Entering, EVENT, type Filter, TYPE } from "../vocabulary/types.ts";
import { emit } from "./events.ts";
import { refresh } from "./layers.ts";
import { chooseColour, chooseOption, confirm, pick } from "./questions.ts";
import { holds, isProtectedFrom, matches, matching } from "./select.ts";
import {
  addObject,
  addTask,
  contextOf,
  type Game,
  type GameObject,
  type Id,
  isA,
  NOTHING,
  objectAt,
  objectsAt,
} from "./state.ts";
import { addCounters, retire } from "./zones.ts";

/** For a creature that was cast from suspense (702.62a). */
const HASTE = [modify("self", { gains: "haste" }, "control changes")];

/** How one object will enter, once its controller has made every choice. */
interface Entry {
  readonly from: GameObject;
  readonly controller: Seat;
  card: Card;
  chosen: number;
  attachedTo: Id;
  readonly replacements: Entering[];
}

export function canEnchant(game: Game, aura: GameObject, filter: Filter, host: GameObject): boolean {
  return matches(game, filter, host, contextOf(aura)) && !isProtectedFrom(host, aura);
}

/** False while a question is open. */
function chooseReplacements(game: Game, entry: Entry): boolean {
  const { from, controller: seat } = entry;
  const context = contextOf(from, seat);
  const source = from.id;
  for (const replacement of entry.card.abilities.replacements) {
    if (replacement.kind !== "entering" || !holds(game, replacement.condition, context)) continue;
    const { copy, may, choose } = replacement;
    if (copy) {
      const copied = pick(game, matching(game, copy, context), { seat, source, purpose: "copy", least: 0 });
      if (!copied) return false;
      if (copied[0] === undefined) continue;
      entry.card = objectAt(game, copied[0]).card;
      // The copied card's own replacements apply from here on (707.5).
      return chooseReplacements(game, entry);
    }
    const isWanted = may ? confirm(game, { seat, source, purpose: "may", text: may }) : true;
    if (isWanted === null) return false;
    if (!isWanted) continue;
    if (choose) {
      const chosen =
        choose === "colour"
          ? chooseColour(game, { seat, source })
          : chooseOption(game, choose, { seat, source, purpose: "option" });
      if (chosen === null) return false;
      entry.chosen = chosen;
    }
    entry.replacements.push(replacement);
  }
  return true;
}

/** An Aura that was not cast is attached to whatever its controller chooses (303.4f). False while they are asked. */
function chooseHost(game: Game, entry: Entry): boolean {
  const { from, card, controller: seat } = entry;
  const { enchant } = card;
  if (!enchant) return true;
  const hosts =
    from.context?.targets[0] ??
    pick(
      game,
      game.battlefield.filter((id) => canEnchant(game, from, enchant, objectAt(game, id))),
      { seat, purpose: "attach", source: from.id },
    );
  entry.attachedTo = hosts?.[0] ?? NOTHING;
  return hosts !== null;
}

function isMadeToEnterTapped(game: Game, object: GameObject, permanents: readonly GameObject[]): boolean {
  return permanents.some((source) =>
    source.abilities.replacements.some(
      (replacement) =>
        replacement.kind === "others enter tapped" &&
        matches(game, replacement.filter, object, contextOf(source)),
    ),
  );
}

function arrive(game: Game, entry: Entry, arrival: Arrival): GameObject {
  const { from, replacements } = entry;
  const object = addObject(game, from.printed, from.owner, "battlefield", from.isToken);
  retire(game, from, object.id);
  game.battlefield.push(object.id);
  object.card = entry.card;
  object.isModified = entry.card !== from.printed;
  object.controller = object.baseController = entry.controller;
  object.timestamp = ++game.clock;
  object.way = from.way;
  object.castFrom = from.castFrom;
  object.chosen = entry.chosen;
  object.attachedTo = entry.attachedTo;
  object.tapped = arrival.tapped === true || replacements.some(({ tapped }) => tapped);
  for (const { counters } of [arrival, ...replacements])
    if (counters) addCounters(game, object, counters[0], counters[1]);
  for (const { effects } of replacements) if (effects.length > 0) addTask(game, contextOf(object), effects);
  if (from.way?.name === "suspend") addTask(game, contextOf(object), HASTE);
  return object;
}

/** They enter together, under their owners' control or that of `you`. Null while a question is open. */
export function enter(
  game: Game,
  objects: readonly GameObject[],
  arrival: Arrival,
  you: Seat,
  attacking = NOTHING,
): GameObject[] | null {
  const entries: Entry[] = [];
  for (const from of objects) {
    const controller = arrival.controller ? you : from.owner;
    const entry: Entry = {
      from,
      controller,
      card: from.printed,
      chosen: 0,
      attachedTo: NOTHING,
      replacements: [],
    };
    if (!chooseReplacements(game, entry) || !chooseHost(game, entry)) return null;
    // An Aura with nothing to enchant stays where it is (303.4g).
    if (!entry.card.enchant || entry.attachedTo !== NOTHING) entries.push(entry);
  }
  const tappers = objectsAt(game, game.battlefield).filter(
    ({ abilities }) => abilities.replacements.length > 0,
  );
  const entered = entries.map((entry) => arrive(game, entry, arrival));
  game.isStale = true;
  refresh(game);
  for (const object of entered) {
    object.tapped ||= isMadeToEnterTapped(game, object, tappers);
    if (isA(object, TYPE.creature)) object.attacking = attacking;
    game.isStale ||= object.tapped;
  }
  for (const object of entered) emit(game, EVENT.enters, object);
  return entered;
}
