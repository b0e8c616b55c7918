import { at, sumOf } from "../../../engine/arrays.ts";
import type { QuickChance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import type { DraftCard } from "../../cards/card.ts";
import type { WinstonKnowledge } from "../public.ts";
import type { CardIndex } from "./evaluation.ts";

/** An opponent's take or pass, where both were legal. */
export interface Decision {
  readonly seat: Seat;
  readonly took: boolean;
  /** The pile's size at the time: the opponent saw that many of its first cards. */
  readonly size: number;
  /** The most cards that passing could have led to. */
  readonly later: number;
}

/** Cards that lie together, or were drafted together: a pile from its start until it is taken, or a blind draw. */
export interface TrackedPile {
  size: number;
  /** Its first cards, as far as this seat has seen it. */
  known: Uint16Array;
  decisions: Decision[];
}

export interface TrackedPiles {
  readonly piles: readonly TrackedPile[];
  /** For each seat, the piles that it has taken, and its blind draws. */
  readonly pools: readonly (readonly TrackedPile[])[];
}

const NOTHING = new Uint16Array();

function newPile(size: number): TrackedPile {
  return { size, known: NOTHING, decisions: [] };
}

/** Replays the history pile by pile, to tie each opponent's decision to the cards that it was about. */
export function trackPiles(
  { seat: own, table, memory }: WinstonKnowledge,
  indicesOf: (cards: readonly DraftCard[]) => Uint16Array,
): TrackedPiles {
  const piles = table.pileSizes.map(() => newPile(1));
  const pools = table.poolSizes.map((): TrackedPile[] => []);
  const unplaced = memory.pools.map((pool) => [...pool]);
  const seenSizes = new Map<TrackedPile, number>();
  const draft = (tracked: TrackedPile, seat: Seat): void => {
    tracked.known = indicesOf(
      at(unplaced, seat).splice(0, seat === own ? tracked.size : (seenSizes.get(tracked) ?? 0)),
    );
    at(pools, seat).push(tracked);
  };

  for (const { seat, kind, pile, size, grew, drew } of table.history) {
    const tracked = at(piles, pile);
    const later = Math.max(Number(grew || drew), ...piles.slice(pile + 1).map((other) => other.size));
    if (seat === own) seenSizes.set(tracked, size);
    else if (later > 0) tracked.decisions.push({ seat, took: kind === "take", size, later });
    if (kind === "take") {
      draft(tracked, seat);
      piles[pile] = newPile(Number(grew));
    } else if (grew) tracked.size++;
    if (drew) draft(newPile(1), seat);
  }
  for (const [pile, tracked] of piles.entries()) tracked.known = indicesOf(at(memory.piles, pile));
  return { piles, pools };
}

/** How much a drafter wants each card of a `CardIndex`, where the average unseen card is 1. */
export type Preferences = Float32Array;

/** Any card may yet be a last playable. */
const FLOOR = 0.15;
/** What is left of a card's value outside a drafter's colours: at the start, and once they are settled. */
const OFF_COLOUR = { first: 0.75, last: 0.25, settledAt: 0.7 };
/** A pair of colours is e times less likely for each so much rating that it lags: at the start, and at the end. */
const TEMPERATURE = { first: 3, last: 0.5 };

/** The preferences of a drafter in each pair of colours, when this share of the cards is drafted. */
export function pairPreferences(cardIndex: CardIndex, progress: number): Preferences[] {
  const { gains, size } = cardIndex;
  const { first, last, settledAt } = OFF_COLOUR;
  const off = last + (first - last) * Math.max(0, 1 - progress / settledAt);
  const best = new Float32Array(size);
  for (const pair of gains) {
    for (let card = 0; card < size; card++) best[card] = Math.max(best[card] ?? 0, pair[card] ?? 0);
  }

  return gains.map((pair) => {
    const values = new Float32Array(size);
    for (let card = 0; card < size; card++)
      values[card] = FLOOR + off * (best[card] ?? 0) + (1 - off) * (pair[card] ?? 0);
    return inAverageCards(values, cardIndex);
  });
}

/** Scales these values in place, so that the average unseen card is 1. */
export function inAverageCards(values: Float32Array, { seen, size }: CardIndex): Preferences {
  const from = seen < size ? seen : 0;
  let unseen = 0;
  for (let card = from; card < size; card++) unseen += values[card] ?? 0;
  for (let card = 0; card < size; card++) values[card] = ((values[card] ?? 0) * (size - from)) / unseen;
  return values;
}

/** The weighted mean of several drafters' preferences. */
export function weightedMean(candidates: readonly Preferences[], weights: readonly number[]): Preferences {
  const total = sumOf(weights, (weight) => weight);
  const mean = new Float32Array(candidates[0]?.length ?? 0);
  for (const [place, preferences] of candidates.entries()) {
    const share = (weights[place] ?? 0) / total;
    for (let card = 0; card < mean.length; card++) {
      mean[card] = (mean[card] ?? 0) + share * (preferences[card] ?? 0);
    }
  }
  return mean;
}

/** What the cards from `start` up to `end` are worth to a drafter. */
export function totalValue(preferences: Preferences, cards: Uint16Array, start: number, end: number): number {
  let value = 0;
  for (let place = start; place < end; place++) value += preferences[cards[place] ?? 0] ?? 0;
  return value;
}

/** How likely each pair of colours is to be played by whoever holds this pool, the likeliest being 1. */
export function pairOdds(pool: readonly number[], { gains }: CardIndex, progress: number): number[] {
  const depths = gains.map((pair) => sumOf(pool, (card) => pair[card] ?? 0));
  const temperature = TEMPERATURE.last + (TEMPERATURE.first - TEMPERATURE.last) * Math.sqrt(1 - progress);
  const deepest = Math.max(...depths);
  return depths.map((depth) => Math.exp((depth - deepest) / temperature));
}

/** A way of drafting: take a pile if its value beats the best later pile by `threshold` cards. */
export interface Policy {
  readonly preferences: Preferences;
  readonly threshold: number;
}

const THRESHOLDS = [-1.5, -0.5, 0.5, 1.5, 2.5];
/** How far, in cards, a person strays from a policy, and the uncertainty that each hidden card adds. */
const NOISE = { own: 0.5, hidden: 0.35 };
/** Anyone may blunder, so no single decision rules a policy out. */
const BLUNDER = 0.001;
/** The prior probability of an opponent who counts cards and does not read them. */
const COUNTS_ONLY = 0.1;

/** The chance that a drafter does as was seen, if the pile held this value beside `hidden` unknown cards. */
export function likelihood(
  { took, later }: Decision,
  threshold: number,
  value: number,
  hidden: number,
): number {
  const spread = Math.sqrt(NOISE.own ** 2 + hidden * NOISE.hidden ** 2);
  const logit = (value + hidden - later - threshold) / spread;
  return BLUNDER + 1 / (1 + Math.exp(took ? -logit : logit));
}

/** For each threshold, with these preferences: its log prior plus the log likelihood of a seat's decisions. */
function logPosteriors(seat: Seat, trackedPiles: readonly TrackedPile[], preferences: Preferences): number[] {
  const logs = THRESHOLDS.map((threshold) => -(threshold ** 2) / 2);
  for (const { decisions, known } of trackedPiles) {
    for (const decision of decisions) {
      if (decision.seat !== seat) continue;
      const seen = Math.min(decision.size, known.length);
      const value = totalValue(preferences, known, 0, seen);
      for (let place = 0; place < logs.length; place++) {
        const odds = likelihood(decision, THRESHOLDS[place] ?? 0, value, decision.size - seen);
        logs[place] = (logs[place] ?? 0) + Math.log(odds);
      }
    }
  }
  return logs;
}

/** A posterior over one opponent's policies, given their takes and passes. */
export class OpponentModel {
  /** Their expected preferences, over all policies. */
  readonly preferences: Preferences;
  private readonly policies: readonly Policy[];
  private readonly odds: readonly number[];
  private readonly total: number;

  constructor(seat: Seat, trackedPiles: readonly TrackedPile[], pairs: readonly Preferences[]) {
    const countsOnly = at(pairs, 0).slice().fill(1);
    const candidates = [...pairs, countsOnly];
    const logs = candidates.map((preferences) => {
      const prior = preferences === countsOnly ? COUNTS_ONLY : (1 - COUNTS_ONLY) / pairs.length;
      return logPosteriors(seat, trackedPiles, preferences).map((log) => log + Math.log(prior));
    });
    const likeliest = Math.max(...logs.flat());
    const odds = logs.map((row) => row.map((log) => Math.exp(log - likeliest)));
    const byCandidate = odds.map((row) => sumOf(row, (each) => each));

    this.preferences = weightedMean(candidates, byCandidate);
    this.policies = candidates.flatMap((preferences) =>
      THRESHOLDS.map((threshold) => ({ preferences, threshold })),
    );
    this.odds = odds.flat();
    this.total = sumOf(byCandidate, (each) => each);
  }

  sample(rng: QuickChance): Policy {
    let left = rng.share() * this.total;
    let place = 0;
    for (; place < this.odds.length - 1; place++) {
      left -= this.odds[place] ?? 0;
      if (left < 0) break;
    }
    return at(this.policies, place);
  }
}
