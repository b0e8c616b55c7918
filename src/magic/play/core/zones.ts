/** Moves objects between zones, and does what permanents have done to them. */
import { drawAtRandom } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import { move } from "../vocabulary/effects.ts";
import { EVENT, FACT, KEYWORD, TYPE, type Zone } from "../vocabulary/types.ts";
import { editable } from "./copy.ts";
import { emit } from "./events.ts";
import { leaveCombat, refresh } from "./layers.ts";
import {
  addObject,
  addTask,
  BOTH_SEATS,
  contextOf,
  countersOf,
  type Game,
  type GameObject,
  GONE,
  has,
  type Id,
  idsOf,
  isA,
  makeObject,
  NOTHING,
  objectAt,
  objectsAt,
  playerAt,
  record,
} from "./state.ts";

function listOf(game: Game, zone: Zone, owner: Seat): Id[] {
  if (zone === "command") return [];
  return zone === "battlefield" || zone === "stack" || zone === "exile"
    ? game[zone]
    : playerAt(game, owner)[zone];
}

/** Takes an object out of its zone for good, and notes what it became. */
export function retire(game: Game, object: GameObject, next: Id): void {
  const list = listOf(game, object.zone, object.owner);
  if (object.zone === "library") game.glimpses++;
  const place = list.lastIndexOf(object.id);
  if (place >= 0) list.splice(place, 1);
  editable(game, object).next = next;
}

function transfer(game: Game, object: GameObject, where: Zone | "bottom"): GameObject {
  const wanted = object.zone === "stack" && object.way?.exiles ? "exile" : where;
  const zone = wanted === "bottom" ? "library" : wanted;
  const moved = addObject(game, object.printed, object.owner, zone, object.isToken);
  moved.seenBy |= objectAt(game, object.id).seenBy;
  retire(game, object, moved.id);
  // A token that has left the battlefield, like a copy that has left the stack, ceases to exist (704.5d, 704.5e).
  if (object.isToken) moved.next = GONE;
  else listOf(game, zone, object.owner)[wanted === "bottom" ? "unshift" : "push"](moved.id);
  return moved;
}

function afterLeaving(game: Game, object: GameObject, before: readonly Id[]): void {
  const hasDied = objectAt(game, object.next).zone === "graveyard";
  const player = playerAt(game, object.controller);
  player.facts |=
    FACT["lost a permanent"] | (hasDied && isA(object, TYPE.creature) ? FACT["lost a creature"] : 0);
  emit(game, EVENT.leaves, object, NOTHING, 0, before);
  if (hasDied) emit(game, EVENT.dies, object, NOTHING, 0, before);
  if (object.attachedTo !== NOTHING) emit(game, EVENT.unattached, object, object.attachedTo, 0, before);
  for (const id of object.held) {
    const { returnsTo } = objectAt(game, id);
    if (returnsTo) addTask(game, { ...contextOf(object), it: [id] }, [move("it", returnsTo)]);
  }
}

/** Moves them all at once to any zone but the battlefield. Answers with what they became. */
export function moveAll(game: Game, objects: readonly GameObject[], where: Zone | "bottom"): GameObject[] {
  const leaving = objects.filter(({ zone }) => zone === "battlefield");
  if (leaving.length === 0) return objects.map((object) => transfer(game, object, where));
  refresh(game);
  const before = game.battlefield.slice();
  const moved = objects.map((object) => transfer(game, object, where));
  game.isStale = true;
  for (const object of leaving) afterLeaving(game, object, before);
  return moved;
}

export function draw(game: Game, seat: Seat, amount: number): void {
  const player = playerAt(game, seat);
  if (game.turn > 0) record(game, "draw", seat, [], Math.min(amount, player.library.length));
  for (let drawn = 0; drawn < amount; drawn++) {
    const id = player.library.at(-1);
    if (id === undefined) {
      player.hasDrawnFromEmpty = true;
      game.isUnchecked = true;
      return;
    }
    transfer(game, objectAt(game, id), "hand");
    emit(game, EVENT.draws, objectAt(game, seat));
  }
}

/** The cards move and the ids stay, so that no id can be followed through a shuffle. */
export function shuffle(game: Game, seat: Seat, keptOnTop = 0): void {
  const whole = playerAt(game, seat).library;
  const library = whole.slice(0, whole.length - keptOnTop);
  const cards = drawAtRandom(objectsAt(game, library), library.length, game.chance);
  library.forEach((id, place) => {
    game.objects[id] = makeObject(id, (cards[place] as GameObject).printed, seat, "library");
  });
}

export function show(game: Game, objects: readonly GameObject[], seats = BOTH_SEATS): void {
  for (const object of objects) {
    if ((object.seenBy & seats) === seats) continue;
    editable(game, object).seenBy |= seats;
    game.glimpses++;
  }
}

export function discard(game: Game, cards: readonly GameObject[]): GameObject[] {
  const moved = moveAll(game, cards, "graveyard");
  if (moved[0]) record(game, "discard", moved[0].owner, idsOf(moved));
  return moved;
}

export function sacrifice(game: Game, permanents: readonly GameObject[]): void {
  for (const permanent of permanents) {
    record(game, "sacrifice", permanent.controller, [permanent.id]);
    emit(game, EVENT.sacrificed, permanent);
  }
  moveAll(game, permanents, "graveyard");
}

export function tap(game: Game, permanent: GameObject): void {
  if (permanent.tapped) return;
  permanent.tapped = true;
  game.isStale = true;
  emit(game, EVENT.tapped, permanent);
}

/** Whether it would really be destroyed. If it regenerates instead, that is done here (701.19a). */
export function yieldsToDestruction(game: Game, permanent: GameObject, canRegenerate: boolean): boolean {
  if (has(permanent, KEYWORD.indestructible)) return false;
  if (!canRegenerate || permanent.shields === 0) return true;
  permanent.shields--;
  permanent.damage = 0;
  permanent.isDeathtouched = false;
  tap(game, permanent);
  leaveCombat(permanent);
  game.isStale = true;
  record(game, "regenerate", permanent.controller, [permanent.id]);
  return false;
}

export function putInGraveyard(game: Game, permanents: readonly GameObject[]): void {
  for (const { controller, id } of permanents) record(game, "dies", controller, [id]);
  moveAll(game, permanents, "graveyard");
}

/** A negative amount takes off as many as there are. */
export function addCounters(game: Game, object: GameObject, counter: string, amount: number): void {
  const before = countersOf(object, counter);
  const after = Math.max(0, before + amount);
  if (after === before) return;
  object.counters = { ...object.counters, [counter]: after };
  game.isStale = true;
  if (after === 0) emit(game, EVENT["runs out of counters"], object);
}

export function attach(game: Game, object: GameObject, to: Id): void {
  if (object.attachedTo === to) return;
  if (object.attachedTo !== NOTHING) emit(game, EVENT.unattached, object, object.attachedTo);
  object.attachedTo = to;
  object.timestamp = ++game.clock;
  game.isStale = true;
}
