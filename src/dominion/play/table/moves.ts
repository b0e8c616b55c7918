/** Which moves are legal. */
import * as v from "valibot";
import { range } from "../../../engine/arrays.ts";
import { findLegal, ILLEGAL_MOVE, type Seat } from "../../../engine/game.ts";
import { count } from "../../../engine/words.ts";
import { fail, ok, type Result } from "../../../protocol/result.ts";
import { byCost, type Card, namesOf, type Offer } from "../core/card.ts";
import { pendingOf, settle } from "../core/stack.ts";
import { copyOf, type PlayState } from "../core/state.ts";
import { costing, isForSale, marketOf } from "../core/supply.ts";
import { canPlay, playTreasures } from "../core/turn.ts";
import type { PlayMove } from "./contract.ts";

export function toAct(state: PlayState): Seat | null {
  return state.phase === "over" ? null : (pendingOf(state)?.chooser ?? state.active.seat);
}

export function playableCards(state: PlayState): Card[] {
  return [...new Set(state.active.hand)].filter((card) => canPlay(state, card)).sort(byCost);
}

export function hasTreasuresToPlay(state: PlayState): boolean {
  return state.active.hand.some(
    (card) => card.isTreasure && card.played !== "by-itself" && canPlay(state, card),
  );
}

/** At the prices of the Buy phase, which a purchase begins. */
export function affordable(state: PlayState): Card[] {
  return costing({ ...state, phase: "buy" }, state.active, state.coins).filter((card) =>
    isForSale(state, card),
  );
}

/** A copy of the game as `play-treasures` would leave it. */
export function withTreasuresPlayed(state: PlayState, kept: Card | null = null): PlayState {
  const future = copyOf({ ...state, log: null });
  if (future.phase !== "buy") playTreasures(future, kept);
  settle(future);
  return future;
}

/** What could be bought once the Treasures are played, each with the game as it would then be. */
export function inReach(state: PlayState): { card: Card; future: PlayState }[] {
  const usual = withTreasuresPlayed(state);
  const usually = affordable(usual);
  return state.setting.cards.flatMap((card) => {
    const future = card.barredBy ? withTreasuresPlayed(state, card.barredBy) : usual;
    return (future === usual ? usually : affordable(future)).includes(card) ? [{ card, future }] : [];
  });
}

/** For each different item, the shortest answer that starts with it. Then choosing none, if that will do. */
function shortAnswers<Item>(items: readonly Item[], { least, most, orNone }: Offer): Item[][] {
  const answers = [...new Set(most > 0 ? items : [])].map((first) => [
    first,
    ...items.toSpliced(items.indexOf(first), 1).slice(0, Math.max(0, least - 1)),
  ]);
  return least === 0 || orNone ? [...answers, []] : answers;
}

function answersTo(offer: Offer): PlayMove[] {
  return offer.options.length > 0
    ? shortAnswers(range(offer.options.length), offer).map((options) => ({ kind: "option", options }))
    : shortAnswers(namesOf(offer.cards.toSorted(byCost)), offer).map((cards) => ({ kind: "choose", cards }));
}

export function legalMoves(state: PlayState): PlayMove[] {
  if (state.phase === "over") return [];
  const pending = pendingOf(state);
  if (pending) return answersTo(pending.offer);
  return [
    ...playableCards(state).map(({ name }): PlayMove => ({ kind: "play", card: name })),
    ...(hasTreasuresToPlay(state) ? [{ kind: "play-treasures" } as const] : []),
    ...affordable(state).map(({ name }): PlayMove => ({ kind: "buy", card: name })),
    { kind: "end-turn" },
  ];
}

const cardsSchema = v.strictObject({ kind: v.literal("choose"), cards: v.array(v.string()) });
const optionsSchema = v.strictObject({ kind: v.literal("option"), options: v.array(v.number()) });
const playAndBuySchema = v.strictObject({ kind: v.literal("play-and-buy"), card: v.string() });
const concedeSchema = v.strictObject({ kind: v.literal("concede") });
const standSchema = v.strictObject({
  kind: v.literal("stand"),
  card: v.string(),
  answer: v.picklist(["always", "never", "ask"]),
});

function whyNot<Item>(chosen: readonly Item[], left: Item[], offer: Offer, noun: string): string | null {
  if (chosen.length === 0 && offer.orNone) return null;
  if (chosen.length < offer.least) return `Choose ${count(offer.least, noun)} at least.`;
  if (chosen.length > offer.most) return `Choose ${count(offer.most, noun)} at most.`;
  for (const item of chosen) {
    if (!left.includes(item)) return `One of those ${noun}s is not on offer.`;
    left.splice(left.indexOf(item), 1);
  }
  return null;
}

function checkAnswer(offer: Offer, unchecked: unknown): Result<PlayMove> {
  const parsed = v.safeParse(offer.options.length > 0 ? optionsSchema : cardsSchema, unchecked);
  if (!parsed.success) return fail("illegal-move", "A card is waiting for an answer.");
  const move = parsed.output;
  const reason =
    move.kind === "option"
      ? whyNot(move.options, range(offer.options.length), offer, "option")
      : whyNot(move.cards, namesOf(offer.cards), offer, "card");
  return reason ? fail("illegal-move", reason) : ok(move);
}

/** What the standing answer "always" does for a card. Null if it takes none. */
export function alwaysOf({ triggers }: Card): string | null {
  return triggers.find(({ always }) => always)?.always ?? null;
}

function checkPurchase(state: PlayState, name: string): PlayMove | undefined {
  const card = marketOf(state, state.active).find((other) => other.name === name);
  const isInReach =
    card && hasTreasuresToPlay(state) && affordable(withTreasuresPlayed(state, card.barredBy)).includes(card);
  return isInReach ? { kind: "play-and-buy", card: name } : undefined;
}

export function check(state: PlayState, unchecked: unknown): Result<PlayMove> {
  if (state.phase === "over") return ILLEGAL_MOVE;
  if (v.is(standSchema, unchecked)) {
    const takesOne = state.setting.cards.some((card) => card.name === unchecked.card && alwaysOf(card));
    return takesOne ? ok({ ...unchecked }) : fail("illegal-move", "That card takes no standing answer.");
  }
  const pending = pendingOf(state);
  if (pending) return checkAnswer(pending.offer, unchecked);
  if (v.is(concedeSchema, unchecked))
    return state.players.length === 2
      ? ok({ ...unchecked })
      : fail("illegal-move", "Only a game for two can be conceded.");
  const move = v.is(playAndBuySchema, unchecked)
    ? checkPurchase(state, unchecked.card)
    : findLegal(legalMoves(state), unchecked);
  return move ? ok(move) : ILLEGAL_MOVE;
}
