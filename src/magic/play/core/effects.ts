/** Carries out one effect. One that asks a question does so first, and changes nothing until it has its answer. */

import { repeated } from "../../../engine/arrays.ts";
import { drawAtRandom } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import { abilitiesOf } from "../vocabulary/abilities.ts";
import {
  type Amount,
  COLOUR,
  type Effect,
  type EffectOf,
  KEYWORD,
  type Modifier,
  namesIn,
  type Ref,
  TYPE,
} from "../vocabulary/types.ts";
import { arrange, choose, offerOptions, offerPayment } from "./choices.ts";
import { copyContext } from "./copy.ts";
import { changeLife, dealDamage, type Hit, lethalDamage } from "./damage.ts";
import { copyForEach, exileUntil, makeTokens, move } from "./moving.ts";
import { ask, chooseColour } from "./questions.ts";
import { amountOf, holds, idsFor, isProtectedFrom, select } from "./select.ts";
import {
  addObject,
  addTask,
  type Context,
  type Game,
  type GameObject,
  has,
  idsOf,
  isA,
  objectAt,
  objectsAt,
  playerAt,
  record,
} from "./state.ts";
import {
  addCounters,
  attach,
  discard,
  draw,
  moveAll,
  putInGraveyard,
  sacrifice,
  show,
  shuffle,
  tap,
  yieldsToDestruction,
} from "./zones.ts";

function damage(game: Game, { amount, to, from, tramples }: EffectOf<"damage">, context: Context): void {
  // A source that has left deals its damage as it last was. A target that has become illegal deals none.
  const [source] = objectsAt(game, idsFor(game, from, context));
  if (!source) return;
  const total = amount === "divided" ? 0 : amountOf(game, amount, context);
  const hits = to.flatMap((ref) =>
    select(game, ref, context).flatMap((object, place): Hit[] => {
      if (amount === "divided") return [{ source, to: object, amount: context.split[place] ?? 0 }];
      const dealt =
        tramples && has(source, KEYWORD.trample) ? Math.min(total, lethalDamage(source, object)) : total;
      return [
        { source, to: object, amount: dealt },
        { source, to: objectAt(game, object.controller), amount: total - dealt },
      ];
    }),
  );
  dealDamage(game, hits, false);
}

/** 701.14 */
function fight(game: Game, { what, against }: EffectOf<"fight">, context: Context): void {
  const [[one], [other]] = [select(game, what, context), select(game, against, context)];
  if (!one || !other || !isA(one, TYPE.creature) || !isA(other, TYPE.creature)) return;
  const hit = (source: GameObject, to: GameObject): Hit => ({ source, to, amount: source.power });
  dealDamage(game, [hit(one, other), hit(other, one)], false);
}

/** The numbers in an effect are fixed as it resolves (608.2h). */
function withAmountsFixed(game: Game, modifier: Modifier, context: Context): Modifier {
  const [base = null, plus = null] = [modifier.base, modifier.plus].map(
    (pair): Modifier["plus"] => pair && [amountOf(game, pair[0], context), amountOf(game, pair[1], context)],
  );
  return { ...modifier, base, plus };
}

function modify(game: Game, { what, modifier, until }: EffectOf<"modify">, context: Context): void {
  const found = select(game, what, context);
  // The layers cover only the battlefield. An exiled card keeps what it gains for as long as it is there.
  for (const card of found)
    if (card.zone === "exile")
      card.abilities = abilitiesOf([...card.abilities.triggered, ...modifier.grants]);
  const objects = idsOf(found.filter(({ zone }) => zone !== "exile"));
  if (objects.length === 0) return;
  const lasting = {
    modifier: withAmountsFixed(game, modifier, context),
    objects,
    context: copyContext(context),
    until,
    timestamp: ++game.clock,
  };
  game.lasting = [...game.lasting, lasting];
  game.isStale = true;
}

/** An effect that branches answers with the effects that come next. */
type Handler<E> = (game: Game, effect: E, context: Context) => unknown;

function onAll<E extends { readonly what: Ref }>(
  act: (game: Game, objects: GameObject[], effect: E, context: Context) => unknown,
): Handler<E> {
  return (game, effect, context) => void act(game, select(game, effect.what, context), effect, context);
}

function onEach<E extends { readonly what: Ref }>(
  act: (game: Game, object: GameObject, effect: E, context: Context) => unknown,
): Handler<E> {
  return (game, effect, context) => {
    for (const object of select(game, effect.what, context)) act(game, object, effect, context);
    game.isStale = true;
  };
}

function forPlayers<E extends { readonly who: Ref; readonly amount: Amount }>(
  act: (game: Game, seat: Seat, amount: number) => void,
): Handler<E> {
  return (game, { who, amount }, context) => {
    const total = Math.max(0, amountOf(game, amount, context));
    for (const seat of idsFor(game, who, context)) act(game, seat, total);
  };
}

const HANDLERS: { readonly [Kind in Effect["kind"]]: Handler<EffectOf<Kind>> } = {
  if: (game, { condition, effects, otherwise }, context) =>
    holds(game, condition, context) ? effects : otherwise,
  option: offerOptions,
  pay: offerPayment,
  choose,
  damage,
  fight,
  move,
  modify,
  "exile until": exileUntil,
  "copy for each": copyForEach,
  draw: forPlayers(draw),
  "gain life": forPlayers(changeLife),
  "lose life": forPlayers((game, seat, amount) => changeLife(game, seat, -amount)),
  discard: onAll(discard),
  arrange: onAll((game, cards, _, context) => arrange(game, cards, context)),
  untap: onEach((_, permanent) => Object.assign(permanent, { tapped: false })),
  freeze: onEach((_, permanent) => Object.assign(permanent, { isFrozen: true })),
  regenerate: onEach((_, permanent) => permanent.shields++),

  destroy: onAll((game, permanents, { canRegenerate }) =>
    putInGraveyard(
      game,
      permanents.filter((permanent) => yieldsToDestruction(game, permanent, canRegenerate)),
    ),
  ),
  // A player can sacrifice only what they control (701.21a).
  sacrifice: onAll((game, permanents, { by }, context) =>
    sacrifice(
      game,
      permanents.filter(({ controller }) => by !== "you" || controller === context.controller),
    ),
  ),
  tap: onEach((game, permanent, _, { controller }) => {
    if (!permanent.tapped) record(game, "tap", controller, [permanent.id]);
    tap(game, permanent);
  }),
  counter: onEach((game, spell, _, { controller, source }) => {
    record(game, "counter", controller, [source, spell.id]);
    moveAll(game, [spell], "graveyard");
  }),
  counters: onEach((game, object, { counter, amount }) => {
    record(game, "counters", object.controller, [object.id], amount, counter);
    addCounters(game, object, counter, amount);
  }),
  attach: onEach((game, equipment, { to }, context) => {
    const [host] = select(game, to, context);
    if (host && isA(host, TYPE.creature) && !isProtectedFrom(host, equipment))
      attach(game, equipment, host.id);
  }),
  shuffle: onEach((game, player, { keepsIt }, { it }) => {
    record(game, "shuffle", player.id);
    shuffle(game, player.id, keepsIt ? it.length : 0);
  }),
  "allow play": onEach((game, card, { until }, { controller: seat }) => {
    const turns = until === "end of turn" ? 0 : game.active === seat ? 2 : 1;
    game.permissions = [...game.permissions, { card: card.id, seat, turn: game.turn + turns }];
  }),
  reveal: onAll((game, cards, _, context) => {
    show(game, cards);
    context.it = idsOf(cards);
    if (cards[0]) record(game, "reveal", cards[0].owner, context.it);
  }),
  "pick at random": onAll((game, cards, _, context) => {
    context.it = idsOf(drawAtRandom(cards, Math.min(1, cards.length), game.chance));
  }),
  name: onAll((game, [card], _, context) => {
    context.named = card?.card.name ?? "";
    if (card) record(game, "choose", context.controller, [context.source], 0, context.named);
  }),
  // It is answered by casting the card, or by an empty answer.
  "cast free": onEach((game, card, { way }, { controller: seat, source }) =>
    ask(game, "cast", { seat, purpose: "cast", source, objects: [card.id], text: way, least: 0, most: 0 }),
  ),
  delay: onAll((game, objects, { ability }, context) => {
    if (objects.length > 0)
      game.delayed = [...game.delayed, { ability, context: { ...context, it: idsOf(objects) } }];
  }),

  "each who chose nothing"(game, { effects }, context): void {
    for (const seat of context.unable.toReversed()) addTask(game, { ...context, controller: seat }, effects);
  },
  token(game, { card, amount, who, arrival }, context): void {
    for (const seat of idsFor(game, who, context)) makeTokens(game, card, amount, seat, arrival, context);
  },
  "token copy"(game, { what, except, addSubtype }, context): void {
    for (const { card } of objectsAt(game, idsFor(game, what, context)))
      makeTokens(
        game,
        { ...card, ...except, subtypes: [addSubtype, ...card.subtypes] },
        1,
        context.controller,
        {},
        context,
      );
  },
  emblem(game, { card, who }, context): void {
    for (const seat of idsFor(game, who, context))
      game.emblems = [...game.emblems, addObject(game, card, seat, "command").id];
  },
  "add mana"(game, { colour, amount }, { controller }): void {
    const player = playerAt(game, controller);
    player.pool = [...player.pool, ...repeated(colour, amount)];
  },
  "choose colour"(game, _, context): void {
    const { controller: seat, source } = context;
    context.colour = chooseColour(game, { seat, source }) ?? 0;
    if (context.colour) record(game, "choose", seat, [source], 0, namesIn(COLOUR, context.colour).join());
  },
};

/** Answers with any effects that it leads to, which come next. */
export function carryOut(game: Game, effect: Effect, context: Context): readonly Effect[] | null {
  const following = (HANDLERS[effect.kind] as Handler<Effect>)(game, effect, context);
  return Array.isArray(following) ? following : null;
}
