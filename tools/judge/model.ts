/** The chance of winning a game, as a function of the judge's weights and the cards' ratings. */
import { at, range, sumOf } from "../../src/engine/arrays.ts";
import { BASIC_NAMES, type Card, COLOURS, isLand } from "../../src/magic/cards/card.ts";
import { type Traits, traitsOf } from "../../src/magic/cards/traits.ts";
import { sourcesOf, usableShare } from "../../src/magic/deck/castability.ts";
import { DECK_SIZE } from "../../src/magic/deck/deck.ts";
import { judgeTraits, USUAL_SPELLS } from "../../src/magic/deck/judge.ts";
import type { Weights } from "../../src/magic/deck/weights.ts";
import { mean, onCurve } from "../../src/magic/ratings/scale.ts";
import { labelledCube } from "./decks.ts";
import { type League, TOP_CARDS } from "./games.ts";
import type { Observation } from "./logistic.ts";
import { CONDITIONS, KINDS, PRIOR } from "./prior.ts";

/** Places in `CONDITIONS`. */
const [SCALE, DRAWN, START, DRAWN_SPELL, DRAWN_MANA] = [0, 1, 2, 3, 4];

export const WEIGHT_NAMES = Object.keys(PRIOR) as (keyof Weights)[];

/** Where each group starts among the unknowns. A kind's or a card's unknown is added to the label. */
const FIRST_WEIGHT = Object.keys(CONDITIONS).length;
export const FIRST_KIND = FIRST_WEIGHT + WEIGHT_NAMES.length;
export const FIRST_CARD = FIRST_KIND + KINDS.length;

/** By card, then kind. Each kind averages 0 over the spells, so that none moves the level of the ratings. */
export const KINDS_BY_CARD = ((): number[][] => {
  const spells = labelledCube.filter((card) => !isLand(card));
  const means = KINDS.map(({ of }) => mean(spells.map((card) => Number(of(card)))));
  return labelledCube.map((card: Card) =>
    KINDS.map(({ of }, kind) => (isLand(card) ? 0 : Number(of(card)) - at(means, kind))),
  );
})();

const PLACES = new Map(labelledCube.map(({ name }, place) => [name, place]));
const LABELLED = labelledCube.map((card) => traitsOf(card));

/** How much a card matters at each depth of a library. */
const BY_DEPTH = range(TOP_CARDS).map((depth) =>
  onCurve(
    [
      [9, 1],
      [TOP_CARDS, 0],
    ],
    depth,
  ),
);
const USUAL_DEPTH = sumOf(BY_DEPTH, (matters) => matters) / DECK_SIZE;
const NUDGE = 1e-3;

export function weightsIn(values: readonly number[]): Weights {
  const entries = WEIGHT_NAMES.map((name, place) => [name, at(values, FIRST_WEIGHT + place)]);
  return Object.fromEntries(entries);
}

function traitsAt(values: readonly number[]): Traits[] {
  return LABELLED.map((traits, card) => {
    const byKind = sumOf(at(KINDS_BY_CARD, card), (amount, kind) => amount * at(values, FIRST_KIND + kind));
    return { ...traits, rating: traits.rating + byKind + at(values, FIRST_CARD + card) };
  });
}

interface Judged {
  readonly score: number;
  readonly byWeight: readonly number[];
  /** Each card but the basic lands: its place in the cube, and the share of its rating that the deck gets. */
  readonly cards: readonly { readonly card: number; readonly share: number }[];
}

function judged(names: readonly string[], cube: readonly Traits[], weights: Weights): Judged {
  const places = names.flatMap((name) => PLACES.get(name) ?? []);
  const traits = places.map((card) => at(cube, card));
  const basics = COLOURS.map((colour) => names.filter((name) => name === BASIC_NAMES[colour]).length);
  const scoreWith = (tried: Weights): number => USUAL_SPELLS * judgeTraits(traits, basics, tried);
  const score = scoreWith(weights);
  const sources = sourcesOf(traits, basics, 1, weights);
  const shareOf = (card: Traits): number =>
    card.land ? Number(card.utility) : usableShare(card, sources, weights);
  return {
    score,
    byWeight: WEIGHT_NAMES.map(
      (name) => (scoreWith({ ...weights, [name]: weights[name] + NUDGE }) - score) / NUDGE,
    ),
    cards: places.map((card) => ({ card, share: shareOf(at(cube, card)) })),
  };
}

export function* observationsOf(
  leagues: readonly League[],
  values: readonly number[],
): Generator<Observation> {
  const [cube, weights] = [traitsAt(values), weightsIn(values)];
  const [scale, drawn] = [at(values, SCALE), at(values, DRAWN)];
  for (const league of leagues) {
    const decks = league.decks.map((names) => judged(names, cube, weights));
    for (const game of league.games) {
      const slopes = new Float64Array(values.length);
      const add = (place: number, amount: number): void => {
        slopes[place] = (slopes[place] ?? 0) + amount;
      };
      add(START, 1);
      for (const [seat, sign] of [1, -1].entries()) {
        const { score, byWeight, cards } = at(decks, at(game.decks, seat));
        add(SCALE, sign * score);
        for (const [place, slope] of byWeight.entries()) add(FIRST_WEIGHT + place, sign * scale * slope);
        for (const [place, { card, share }] of cards.entries()) {
          const { rating, land, manaValue } = at(cube, card);
          const luck = land ? 0 : (BY_DEPTH[at(game.tops, seat).indexOf(place)] ?? 0) - USUAL_DEPTH;
          const slope = sign * share * (scale + drawn * luck);
          add(DRAWN, sign * share * luck * rating);
          add(DRAWN_SPELL, sign * luck);
          add(DRAWN_MANA, sign * luck * manaValue);
          add(FIRST_CARD + card, slope);
          at(KINDS_BY_CARD, card).forEach((amount, kind) => {
            add(FIRST_KIND + kind, slope * amount);
          });
        }
      }
      const logit = sumOf(range(FIRST_WEIGHT), (place) => at(values, place) * (slopes[place] ?? 0));
      yield { logit, slopes, won: game.won };
    }
  }
}
