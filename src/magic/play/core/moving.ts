/** The effects that move cards or make objects. */
import { repeated } from "../../../engine/arrays.ts";
import { drawAtRandom } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import type { Arrival, Card, EffectOf } from "../vocabulary/types.ts";
import { defendersAgainst } from "./combat.ts";
import { enter } from "./entering.ts";
import { order, pick } from "./questions.ts";
import { canTarget, idsFor, matches, matching, select } from "./select.ts";
import { push } from "./stack.ts";
import {
  addObject,
  type Context,
  type Game,
  type GameObject,
  type Id,
  idsOf,
  isPresent,
  NOTHING,
  objectAt,
  objectsAt,
  playerAt,
  record,
} from "./state.ts";
import { moveAll } from "./zones.ts";

/** What a creature that enters attacking attacks (508.4). Null while its controller is asked. */
function defenderFor(
  game: Game,
  { attacking }: Arrival,
  { controller: seat, source, spent }: Context,
): Id | null {
  if (!attacking) return NOTHING;
  if (attacking === "as spent") return objectAt(game, spent[0] as Id).attacking;
  return pick(game, defendersAgainst(game, seat), { seat, purpose: "defender", source })?.[0] ?? null;
}

function ordered(
  game: Game,
  cards: GameObject[],
  { to, isRandomOrder }: EffectOf<"move">,
  context: Context,
): GameObject[] | null {
  if (to !== "bottom" || cards.length < 2) return cards;
  if (isRandomOrder) return drawAtRandom(cards, cards.length, game.chance);
  const asking = {
    seat: context.controller,
    purpose: "bottom",
    source: context.source,
    objects: idsOf(cards),
  } as const;
  return order(game, cards.length, asking, true)?.map((place) => cards[place] as GameObject) ?? null;
}

export function move(game: Game, effect: EffectOf<"move">, context: Context): void {
  const { to, arrival, link } = effect;
  const source = objectAt(game, context.source);
  // Nothing is exiled "until" a thing that has already happened (610.3b).
  if (link === "until source leaves" && !isPresent(source)) return;
  const objects = ordered(game, select(game, effect.what, context), effect, context);
  const defender = objects && defenderFor(game, arrival, context);
  if (!objects || defender === null) return;
  const moved =
    to === "battlefield"
      ? enter(game, objects, arrival, context.controller, defender)
      : moveAll(game, objects, to);
  if (!moved) return;
  context.it = idsOf(moved);
  if (moved.length > 0) record(game, "move", (moved[0] as GameObject).controller, context.it, 0, to);
  // Those who do not know the order of the cards put under a library no longer know any of them.
  if (effect.isRandomOrder) for (const card of moved) card.seenBy = 0;
  if (link === "linked" && isPresent(source)) source.linked = [...source.linked, ...context.it];
  if (link !== "until source leaves") return;
  source.held = [...source.held, ...context.it];
  for (const [place, card] of moved.entries()) card.returnsTo = (objects[place] as GameObject).zone;
}

export function makeTokens(
  game: Game,
  card: Card,
  amount: number,
  seat: Seat,
  arrival: Arrival,
  context: Context,
): void {
  const defender = defenderFor(game, arrival, context);
  if (defender === null) return;
  const tokens = repeated(card, amount).map((each) => addObject(game, each, seat, "command", true));
  context.it = idsOf(enter(game, tokens, arrival, seat, defender) ?? []);
  record(game, "token", seat, context.it);
}

/** The card found becomes "it", and all that were exiled "rest". */
export function exileUntil(game: Game, { filter }: EffectOf<"exile until">, context: Context): void {
  const { library } = playerAt(game, context.controller);
  const exiled: GameObject[] = [];
  context.it = [];
  while (library.length > 0 && context.it.length === 0) {
    const cards = moveAll(game, objectsAt(game, library.slice(-1)), "exile");
    exiled.push(...cards);
    context.it = idsOf(cards.filter((card) => matches(game, filter, card, context)));
  }
  context.rest = idsOf(exiled);
  record(game, "move", context.controller, context.rest, 0, "exile");
}

/** A copy for each other object that every target of the spell could be (707.10d). */
export function copyForEach(game: Game, effect: EffectOf<"copy for each">, context: Context): void {
  const [spell] = objectsAt(game, idsFor(game, effect.spell, context));
  const original = spell?.context;
  if (!spell || !original) return;
  for (const object of objectsAt(game, matching(game, effect.filter, context))) {
    const isLegal = original.script.targets.every((target) => canTarget(game, target, object, original));
    if (!isLegal || original.targets.flat().includes(object.id)) continue;
    const copy = addObject(game, spell.card, original.controller, "stack", true);
    copy.way = spell.way;
    push(
      game,
      copy,
      { ...original, source: copy.id, targets: original.targets.map(() => [object.id]) },
      "cast",
      "copy",
    );
  }
}
