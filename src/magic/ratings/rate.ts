import { at } from "../../engine/arrays.ts";
import type { Card, RatedBy } from "../cards/card.ts";
import { nameKey } from "../cards/names.ts";
import { starterCube } from "../starter/starter.ts";
import { estimatesOf, type Model } from "./model.ts";
import { producedBy, rolesOf } from "./roles.ts";
import { clamp, mean, spread, standardised } from "./scale.ts";
import weights from "./weights.json" with { type: "json" };

const TOP_RATING = 5;
/** Cards that a source tells apart stay this far apart, however alike they look to the model. */
const LEAST_SPREAD = 0.6;

/** A source's rating of each card of the list, on the app's scale, where it has one. */
type Column = readonly (number | undefined)[];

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
 * Rates a whole list, each card by the best source that knows it, and fills in roles and mana made.
 * An earlier `rating` is never read, so rating a list again changes nothing.
 */
export function rateCards(cards: readonly Card[]): Card[] {
  // JSON has no tuples, so the trees lose their type.
  return rateWith(weights as unknown as Model, cards);
}

/** Rates with any model, so that one can be checked on cards left out of its fit. */
export function rateWith(model: Model, cards: readonly Card[]): Card[] {
  const starters = cards.map(({ name }) => starterCards.get(nameKey(name)));
  const estimates = estimatesOf(model, cards).map(({ rating, shift }, index) => {
    const starter = starters[index]?.rating;
    return starter === undefined ? rating : starter + shift;
  });
  const [elos, marks] = [cards.map(({ elo }) => elo), cards.map(({ listRating }) => listRating)];
  const elo = aligned(elos, estimates);
  const fallbacks = estimates.map((estimate, index) => elo[index] ?? estimate);
  const list = isOutOfFive(marks) ? marks : aligned(marks, fallbacks);

  function sourceOf(card: Card, index: number): RatedBy {
    if (list[index] !== undefined) return "list";
    if (elo[index] !== undefined) return "elo";
    if (starters[index]) return "starter";
    return card.text === undefined ? "guess" : "model";
  }

  return cards.map((card, index) => ({
    ...withUses(card, starters[index]),
    rating: clamp(list[index] ?? at(fallbacks, index), 0, TOP_RATING),
    ratedBy: sourceOf(card, index),
  }));
}
