import { at, bestOf, range, sumOf } from "../../../engine/arrays.ts";
import { count, listed } from "../../../engine/words.ts";
import { isLand } from "../../cards/card.ts";
import { AVERAGE_RATING, ratingOf } from "../../cards/rating.ts";
import type { WinstonKnowledge } from "../public.ts";
import { appealFor, usualAppeal } from "./casual.ts";
import type { Weighing } from "./search.ts";

const STRONG_RATING = AVERAGE_RATING + 0.5;
/** From this size, a pile's number of cards is itself a reason. */
const BIG_PILE = 3;

/** The reasons are clauses. They describe the position, in cards that the seat has seen. */
export function whyTake(knowledge: WinstonKnowledge, facing: number, { gain, denial }: Weighing): string {
  const { table, memory } = knowledge;
  const pile = at(memory.piles, facing);
  const appeal = appealFor(knowledge);
  const threat = bestOf(pile, ratingOf);
  const isWasted = ratingOf(threat) > AVERAGE_RATING && appeal(threat) < usualAppeal(knowledge, appeal);
  if (isWasted && denial > 2 * Math.max(0, gain)) {
    const rivals = table.poolSizes.length > 2 ? "the others" : "your opponent";
    return `${threat.name} does little for you, but is worth keeping from ${rivals}`;
  }
  const ranked = pile.toSorted((a, b) => appeal(b) - appeal(a));
  const best = at(ranked, 0);
  if (pile.length >= BIG_PILE) {
    const names = listed([...new Set(ranked.map(({ name }) => name))].slice(0, 2));
    return `these ${pile.length} cards, led by ${names}, are more than passing is likely to bring`;
  }
  if (isLand(best)) return `${best.name} should help your mana`;
  if (ratingOf(best) >= STRONG_RATING) return `${best.name} is a strong card that you may well play`;
  return `${best.name} is a better bet than what passing may bring`;
}

export function whyPass(knowledge: WinstonKnowledge, facing: number): string {
  const { table, memory } = knowledge;
  const appeal = appealFor(knowledge);
  const pile = at(memory.piles, facing);
  const best = bestOf(pile, appeal).name;
  const inHand = pile.length > 1 ? `a pile led by ${best}` : best;
  const later = range(table.pileSizes.length).filter(
    (place) => place > facing && at(table.pileSizes, place) > 0,
  );
  if (later.length === 0) return `the blind draw is a better bet than ${inHand}`;

  const usual = usualAppeal(knowledge, appeal);
  const worths = memory.piles.map(
    (known, place) => sumOf(known, appeal) + usual * (at(table.pileSizes, place) - known.length),
  );
  const next = bestOf(later, (place) => at(worths, place));
  const [known, size] = [at(memory.piles, next), at(table.pileSizes, next)];
  if (known.length > 0 && at(worths, next) > sumOf(pile, appeal)) {
    const more = size > 1 ? ` and ${count(size - 1, "more card")}` : "";
    return `pile ${next + 1} still holds ${bestOf(known, appeal).name}${more}`;
  }
  if (size > pile.length)
    return `pile ${next + 1} has ${size} cards, and ${best} is not enough to give that up`;
  return `you can hope for more than ${inHand} further on`;
}
