import { type Card, coloursIn, isLand, ROLES } from "../cards/card.ts";
import { manaIn } from "../cards/mana.ts";
import { nameKey } from "../cards/names.ts";
import { withStarterFacts } from "../starter/starter.ts";
import { type Curve, FEWEST_CARDS, mean, onCurve } from "./scale.ts";
import rows from "./staples.json" with { type: "json" };

/**
 * A row of `staples.json` is these fields, joined by bars. The first three are model-labelled, and
 * `tools/ratings/staples.ts` fills in the rest. A score such as "63/28" is 28 in a cube of commons.
 */
export const FIELDS = ["name", "score", "themes", "cost", "type", "stats", "produces", "roles"] as const;

export interface Staple {
  /** On one scale for every cube: 10 is a plain 2/2, 30 a fair common, 60 a powered cube's filler, 120 its best. */
  readonly score: number;
  /** Its score where games are slow and fair. */
  readonly slowScore: number;
  readonly themes: readonly string[];
  readonly facts: Card;
}

function stapleFrom(row: string): Staple {
  const [name = "", scores = "", themes = "", mana = "", type, stats, produces, roles] = row.split("|");
  const [score = 0, slowScore = score] = scores.split("/").map(Number);
  const cost = mana.replace(/\d+(?!\/)|.(?:\/.)*/g, "{$&}");
  const facts: Card = {
    name,
    cost,
    manaValue: manaIn(cost),
    colours: coloursIn(cost),
    type,
    ...(stats && { stats }),
    ...(produces && { produces: coloursIn(produces) }),
    ...(roles && { roles: ROLES.filter((role) => roles.includes(role)) }),
  };
  return { score, slowScore, themes: themes ? themes.split(" ") : [], facts };
}

export const staples: readonly Staple[] = rows.map(stapleFrom);

const byName = new Map(staples.map((staple) => [nameKey(staple.facts.name), staple]));

export function stapleOf({ name, custom }: Card): Staple | undefined {
  return custom ? undefined : byName.get(nameKey(name));
}

/** Fills in what a card with no rules text lacks. Its list's own facts stand, if they reach as far as a type. */
export function withStapleFacts(card: Card): Card {
  const facts = card.text === undefined && stapleOf(card)?.facts;
  if (!facts) return card;
  if (card.type === undefined) return { ...card, ...facts, name: card.name };
  return { ...facts, ...Object.fromEntries(Object.entries(card).filter(([, fact]) => fact !== undefined)) };
}

/** What the app itself knows of this name: the starter cube's card, or a staple's facts without rules text. */
export function withBuiltInFacts(card: Card): Card {
  return withStapleFacts(withStarterFacts(card));
}

/** From a score to a rating, through the same four marks as the model's. */
const RATINGS: Curve = [
  [-10, 0.5],
  [10, 1.5],
  [30, 2.6],
  [50, 3.5],
  [70, 4.25],
  [90, 4.85],
  [120, 5],
];
/** What a card that is no staple adds to its list's mean score. */
const USUAL_SCORE = 28;
/** The mean scores up to which a list is slow and fair, and from which it is all tempo. */
const LEVEL = { slow: 41, fast: 52 };

export interface StapleScale {
  /** From 0, for a set or a cube of commons, to 1 for a cube of the strongest cards. */
  readonly power: number;
  /** A staple's rating in this list. `slowRating` replaces its own for slow games, where a better is known. */
  readonly rate: (staple: Staple, slowRating?: number) => number;
}

/** The stronger a list, the more a card must score to be an average playable in it. */
export function stapleScaleOf(cards: readonly Card[]): StapleScale {
  const scores = cards.filter((card) => !isLand(card)).map((card) => stapleOf(card)?.score ?? USUAL_SCORE);
  const excess = scores.length < FEWEST_CARDS ? 0 : Math.max(0, mean(scores) - LEVEL.slow);
  const power = Math.min(1, excess / (LEVEL.fast - LEVEL.slow));
  // The slow level itself is above an average playable.
  const handicap = excess + 7 * power;
  return {
    power,
    rate: ({ score, slowScore }, slowRating = onCurve(RATINGS, slowScore - handicap)) =>
      slowRating + power * (onCurve(RATINGS, score - handicap) - slowRating),
  };
}
