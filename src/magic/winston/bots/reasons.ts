import { at, bestOf, range, sumOf } from "../../../engine/lists.ts";
import { count, listed } from "../../../engine/words.ts";
import { type Card, isLand } from "../../cards/card.ts";
import { AVERAGE_RATING, ratingOf } from "../../cards/rating.ts";
import type { WinstonKnowledge } from "../public.ts";
import { appealFor, appraisePiles } from "./casual.ts";
import type { Weighing } from "./search.ts";

const STRONG_RATING = AVERAGE_RATING + 0.7;
/** From this size, a pile's number of cards is itself a reason. */
const BIG_PILE = 3;

function bestFirst(cards: readonly Card[], score: (card: Card) => number): Card[] {
  return cards.toSorted((a, b) => score(b) - score(a));
}

export function whyTake(knowledge: WinstonKnowledge, facing: number, { gain, denial }: Weighing): string {
  const { table, memory } = knowledge;
  const pile = at(memory.piles, facing);
  if (denial > 2 * Math.max(0, gain)) {
    const rivals = table.pools.length > 2 ? "the others" : "your opponent";
    const threat = bestOf(pile, ratingOf).name;
    return `Take it, mostly to keep ${pile.length < BIG_PILE ? threat : `${pile.length} cards, ${threat} among them,`} from ${rivals}.`;
  }
  const ranked = bestFirst(pile, appealFor(knowledge));
  const best = at(ranked, 0);
  if (pile.length >= BIG_PILE) {
    const names = listed([...new Set(ranked.map(({ name }) => name))].slice(0, 2));
    return `Take it: ${pile.length} cards, led by ${names}, are more than passing is likely to bring.`;
  }
  if (isLand(best)) return `Take it: ${best.name} should help your mana.`;
  if (ratingOf(best) >= STRONG_RATING)
    return `Take it: ${best.name} is a strong card that you may well play.`;
  return `Take it: ${best.name} is modest, but passing is likely to bring less.`;
}

export function whyPass(knowledge: WinstonKnowledge, facing: number): string {
  const { table, memory } = knowledge;
  const appeal = appealFor(knowledge);
  const pile = at(memory.piles, facing);
  const best = bestOf(pile, appeal).name;
  const later = range(table.piles.length).filter((place) => place > facing && at(table.piles, place) > 0);
  if (later.length === 0)
    return `Pass: the blind draw is a better bet than ${pile.length > 1 ? `a pile led by ${best}` : best}.`;

  const { worths } = appraisePiles(knowledge);
  const next = bestOf(later, (place) => at(worths, place));
  const [known, size] = [at(memory.piles, next), at(table.piles, next)];
  if (known.length > 0 && at(worths, next) > sumOf(pile, appeal)) {
    const more = size > 1 ? ` and ${count(size - 1, "more card")}` : "";
    return `Pass: pile ${next + 1} still holds ${bestOf(known, appeal).name}${more}.`;
  }
  if (size > pile.length)
    return `Pass: pile ${next + 1} has ${size} cards, and ${best} is not enough to give that up.`;
  return `Pass: you can hope for more than ${pile.length > 1 ? `a pile led by ${best}` : best} further on.`;
}
