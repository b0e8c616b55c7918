import type { Effect, EffectOf } from "../vocabulary/types.ts";
import { bestPayment, manaSources, pay, priceOf } from "./mana.ts";
import { chooseOption, confirm, order, pick } from "./questions.ts";
import { idsFor, matches, select } from "./select.ts";
import {
  addObject,
  type Context,
  type Game,
  type GameObject,
  GONE,
  type Id,
  idsOf,
  objectAt,
  playerAt,
  record,
} from "./state.ts";
import { retire, show } from "./zones.ts";

/** A library's order is secret even from one who searches it, and more copies than may be taken are no choice. */
function searchable(game: Game, ids: readonly Id[], most: number): Id[] {
  const nameOf = (id: Id | undefined): string | null =>
    id === undefined ? null : objectAt(game, id).card.name;
  const sorted = ids.toSorted((a, b) =>
    objectAt(game, a).card.name < objectAt(game, b).card.name ? -1 : Number(nameOf(a) !== nameOf(b)),
  );
  return sorted.filter((id, place) => nameOf(sorted[place - most]) !== nameOf(id));
}

/** Each chooser decides in turn, and only then is anything done (101.4). */
export function choose(game: Game, effect: EffectOf<"choose">, context: Context): void {
  const { only, most, purpose } = effect;
  const [chosen, rest, unable]: [Id[], Id[], Id[]] = [[], [], []];
  for (const seat of idsFor(game, effect.who, context)) {
    const own = seat === context.controller ? context : { ...context, controller: seat };
    const offered = select(game, effect.from, own);
    const isLooking = offered.some(({ zone }) => zone === "library") || purpose === "strip";
    if (isLooking) show(game, offered, 1 << seat);
    const ids = idsOf(only ? offered.filter((object) => matches(game, only, object, own)) : offered);
    const shown = idsOf(offered).filter((id) => !ids.includes(id));
    // Any card may be named (201.4). Choosing none stands for one that is not on offer, which is seldom wanted.
    const least = purpose === "name" && playerAt(game, seat).stopsAlways ? 0 : effect.least;
    const asking = { seat, purpose, source: context.source, least, most, shown };
    const picked = pick(
      game,
      purpose === "search" ? searchable(game, ids, most) : ids,
      asking,
      isLooking && shown.length > 0,
    );
    if (!picked) return;
    chosen.push(...picked);
    rest.push(...idsOf(offered).filter((id) => !picked.includes(id)));
    if (picked.length === 0) unable.push(seat);
  }
  context.it = chosen;
  context.rest = rest;
  context.unable = unable;
}

export function arrange(
  game: Game,
  cards: readonly GameObject[],
  { controller: seat, source }: Context,
): void {
  show(game, cards, 1 << seat);
  const places = order(game, cards.length, { seat, purpose: "arrange", source, objects: idsOf(cards) });
  if (!places) return;
  const { library } = playerAt(game, seat);
  library.length -= cards.length;
  // They come back as new objects, so that no one else can follow them by their ids.
  for (const place of places.toReversed()) {
    const { printed, seenBy } = objectAt(game, (cards[place] as GameObject).id);
    const card = addObject(game, printed, seat, "library");
    card.seenBy = cards.length > 1 ? 1 << seat : seenBy;
    library.push(card.id);
  }
  for (const card of cards) retire(game, card, GONE);
}

/** The effects that follow, or null while the payer is asked. One who cannot pay is not asked. */
export function offerPayment(
  game: Game,
  effect: EffectOf<"pay">,
  context: Context,
): readonly Effect[] | null {
  const [seat] = idsFor(game, effect.who, context);
  if (seat === undefined) return effect.otherwise;
  const price = priceOf(effect.mana);
  const payment = bestPayment(game, seat, manaSources(game, seat), price, context.source);
  const isPaid =
    payment &&
    confirm(game, {
      seat,
      purpose: "pay",
      source: context.source,
      text: effect.text,
      scripts: [effect, { effects: effect.otherwise }],
    });
  if (!payment || isPaid === false) return effect.otherwise;
  if (isPaid === null) return null;
  record(game, "pay", seat, [context.source], 0, effect.mana.text);
  pay(game, seat, payment, price);
  return effect.effects;
}

export function offerOptions(
  game: Game,
  { who, purpose, text, options }: EffectOf<"option">,
  context: Context,
): readonly Effect[] | null {
  const [seat] = idsFor(game, who, context);
  if (seat === undefined) return [];
  const shown = purpose === "split" ? [...context.it, ...context.rest] : [];
  const asking = {
    seat,
    purpose,
    source: context.source,
    text,
    scripts: options,
    shown,
    objects: purpose === "split" ? context.it : [],
  };
  const option = chooseOption(
    game,
    options.map(({ label }) => label),
    asking,
  );
  return option === null ? null : (options[option]?.effects ?? []);
}
