import { at } from "../../engine/arrays.ts";
import type { Card, RatedBy } from "../cards/card.ts";
import { nameKey } from "../cards/names.ts";
import { starterCube } from "../starter/starter.ts";
import { estimatesOf, isOneSet, type Model } from "./model.ts";
import { producedBy, rolesOf } from "./roles.ts";
import { clamp, mean, spread, standardised } from "./scale.ts";
import { stapleOf, stapleScaleOf, withBuiltInFacts, withStapleFacts } from "./staples.ts";
import weights from "./weights.json" with { type: "json" };

const TOP_RATING = 5;
/** Cards that a source tells apart stay this far apart, however alike they look to the model. */
const LEAST_SPREAD = 0.6;

/** A source's rating of each card of the list, on the app's scale, where it has one. */
type Column = readonly (number | undefined)[];

interface OwnRating {
  readonly rating: number;
  readonly ratedBy: RatedBy;
  readonly themes?: readonly string[];
}

const starterCards = new Map(starterCube.map((card) => [nameKey(card.name), card]));

/**
 * Brings scores on any scale onto ours. They keep their order, and take the level and the spread of
 * our estimates of the same cards. Scores that are all alike say nothing.
 */
function aligned(scores: Column, estimates: readonly number[]): Column {
  const known = scores.filter((score) => score !== undefined);
  if (new Set(known).size < 2) return [];
  const ours = estimates.filter((_, index) => scores[index] !== undefined);
  const [level, width] = [mean(ours), Math.max(LEAST_SPREAD, spread(ours))];
  const ratings = new Map(standardised(known).map((z, index) => [known[index], level + width * z]));
  return scores.map((score) => ratings.get(score));
}

/** Marks out of 5 need no conversion. Scores that never pass 1 are shares, such as win rates. */
function isOutOfFive(scores: Column): boolean {
  const known = scores.filter((score) => score !== undefined);
  return known.every((score) => score >= 0 && score <= TOP_RATING) && known.some((score) => score > 1);
}

/** The starter cube's own text is a summary, so its cards take their uses from it and are not read. */
function withUses(card: Card, starter: Card | undefined): Card {
  const roles = card.roles ?? (starter ? starter.roles : rolesOf(card));
  // Scryfall lists no colours for a land that makes colourless mana and fetches others.
  const produces = card.produces?.length ? card.produces : starter ? starter.produces : producedBy(card);
  return { ...card, ...(roles?.length && { roles }), ...(produces?.length && { produces }) };
}

/**
 * Rates a whole list, each card by the best source that knows it, and fills in roles, themes and mana made.
 * An earlier `rating` is never read, so rating a list again changes nothing.
 */
export function rateCards(cards: readonly Card[]): Card[] {
  // JSON has no tuples, so the trees lose their type.
  return rateWith(weights as unknown as Model, cards);
}

/**
 * How much a staple's score counts against the model's reading of its text. The model is fitted on sets,
 * so it rates a set alone, and has an equal say in any other list that is not mostly staples.
 */
function stapleShareIn(cards: readonly Card[]): number {
  if (cards.filter(stapleOf).length >= cards.length / 2) return 1;
  return isOneSet(cards) ? 0 : 0.5;
}

/** What the app itself makes of each card of a list. */
function ownRatings(model: Model, cards: readonly Card[]): OwnRating[] {
  const [estimates, textShare, scale] = [
    estimatesOf(model, cards),
    stapleShareIn(cards),
    stapleScaleOf(cards),
  ];
  return cards.map((card, index): OwnRating => {
    const { rating, shift } = at(estimates, index);
    const staple = stapleOf(card);
    const { rating: starter, themes }: Partial<Card> = starterCards.get(nameKey(card.name)) ?? {};
    const share = card.text === undefined || starter !== undefined ? 1 : textShare;
    if (staple && share > 0 && (starter === undefined || scale.power > 0)) {
      const mixed = share * scale.rate(staple, starter) + (1 - share) * rating;
      return { rating: mixed, ratedBy: "staple", themes: staple.themes };
    }
    if (starter === undefined) return { rating, ratedBy: card.text === undefined ? "guess" : "model" };
    // A starter card that is no staple is filler beside them.
    return { rating: starter + (scale.power > 0 ? -scale.power : shift), ratedBy: "starter", themes };
  });
}

/** Rates with any model, so that one can be checked on cards left out of its fit. */
export function rateWith(model: Model, list: readonly Card[]): Card[] {
  const cards = list.map((card) =>
    card.type === undefined ? withBuiltInFacts(card) : withStapleFacts(card),
  );
  const own = ownRatings(model, cards);
  const estimates = own.map(({ rating }) => rating);
  const [elos, marks] = [cards.map(({ elo }) => elo), cards.map(({ listRating }) => listRating)];
  const elo = aligned(elos, estimates);
  const fallbacks = estimates.map((estimate, index) => elo[index] ?? estimate);
  const owners = isOutOfFive(marks) ? marks : aligned(marks, fallbacks);

  return cards.map((card, index) => {
    const { ratedBy, themes } = at(own, index);
    return {
      ...withUses(card, starterCards.get(nameKey(card.name))),
      ...(themes?.length && { themes }),
      rating: clamp(owners[index] ?? at(fallbacks, index), 0, TOP_RATING),
      ratedBy: owners[index] !== undefined ? "list" : elo[index] !== undefined ? "elo" : ratedBy,
    };
  });
}
