/** Lays out a position as a game, in seat 0's first main phase. */
import { bestOf, range, repeated } from "../../../engine/arrays.ts";
import { seededChance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import { refuse } from "../../../engine/position.ts";
import { findCard } from "../cards/catalogue.ts";
import * as tokens from "../cards/tokens.ts";
import { refresh } from "../core/layers.ts";
import { COLOUR_NAMES } from "../core/questions.ts";
import { newGame, run } from "../core/run.ts";
import { addObject, type Game, type GameObject, idsOf, objectsAt, playerAt } from "../core/state.ts";
import { type Card, TYPE } from "../vocabulary/types.ts";
import type { Permanent, Position } from "./form.ts";
import { allNamed, keyOf } from "./names.ts";

const TURN = 7;
const UNDER_THE_LIBRARY = repeated("Plains", 20);
const TOKENS = Object.values(tokens).filter((made): made is Card => "modes" in made);
const PERMANENT_TYPES = TYPE.creature | TYPE.artifact | TYPE.enchantment | TYPE.land | TYPE.planeswalker;

function cardCalled(name: string): Card {
  return findCard(name) ?? refuse(`"${name}" is not a card that can be played here.`);
}

function tokenCalled(name: string): Card | undefined {
  const isIt = (other: string): boolean => keyOf(other) === keyOf(name);
  return TOKENS.find((token) => isIt(token.name)) ?? TOKENS.find(({ subtypes }) => subtypes.some(isIt));
}

/** Unless the position says, the colour is the one that the hand wants most, and the option is the first. */
function choiceOf(game: Game, { card, owner }: GameObject, chosen: string | undefined): number {
  const [choice] = card.abilities.replacements.flatMap((entering) =>
    entering.kind === "entering" && entering.choose ? [entering.choose] : [],
  );
  const labels = choice === "colour" ? COLOUR_NAMES : (choice ?? []);
  const given = chosen === undefined ? undefined : labels.map(keyOf).indexOf(keyOf(chosen));
  if (given === -1) refuse(`"${chosen}" cannot be chosen for ${card.name}.`);
  if (choice !== "colour") return given ?? 0;
  const pips = objectsAt(game, playerAt(game, owner).hand).flatMap((held) => held.card.cost.pips);
  const demand = (place: number): number => pips.filter((pip) => pip & (1 << place)).length;
  return 1 << (given ?? bestOf(range(labels.length), demand));
}

function addPermanent(game: Game, seat: Seat, { name, tapped, counters, chosen }: Permanent): GameObject {
  const token = tokenCalled(name);
  const card = token ?? cardCalled(name);
  if ((card.types & PERMANENT_TYPES) === 0) refuse(`${card.name} is not a permanent.`);
  const object = addObject(game, card, seat, "battlefield", token !== undefined);
  game.battlefield.push(object.id);
  object.timestamp = ++game.clock;
  object.tapped = tapped;
  object.counters = Object.keys(counters).length > 0 ? counters : null;
  object.chosen = choiceOf(game, object, chosen);
  return object;
}

/** A name is looked for on the permanent's own side first. */
function attachTo(game: Game, object: GameObject, name: string): void {
  if (!object.card.enchant && !object.card.subtypes.includes("Equipment"))
    refuse(`${object.card.name} cannot be attached to anything.`);
  const others = objectsAt(game, game.battlefield)
    .filter((other) => other !== object)
    .sort((a, b) => Number(a.owner !== object.owner) - Number(b.owner !== object.owner));
  object.attachedTo =
    allNamed(game, idsOf(others), name)[0] ??
    refuse(`${object.card.name} is attached to "${name}", which is not on the battlefield.`);
}

export function setUp({ seats }: Position): Game {
  // A bot is never stopped merely to look at cards.
  const seating = { deck: [], isBot: true };
  const game = newGame([seating, seating], 0, seededChance(0), true);
  const placed = seats.flatMap(({ life, hand, graveyard, library, battlefield }, seat) => {
    const player = Object.assign(playerAt(game, seat), { life, hasKept: true, stopsAlways: true });
    const zones = { hand, graveyard, library: [...library, ...UNDER_THE_LIBRARY].reverse() };
    for (const zone of ["hand", "graveyard", "library"] as const)
      player[zone] = zones[zone].map((name) => addObject(game, cardCalled(name), seat, zone).id);
    return battlefield.map((permanent) => ({ ...permanent, object: addPermanent(game, seat, permanent) }));
  });
  for (const { object, attachedTo } of placed) if (attachedTo) attachTo(game, object, attachedTo);
  game.turn = TURN;
  game.starter = 0;
  game.step = "first main";
  game.hasBegun = game.isStale = true;
  refresh(game);
  for (const { object } of placed) object.isNew = false;
  run(game);
  return game;
}
