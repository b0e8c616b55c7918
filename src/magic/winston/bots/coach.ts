import { at, bestOf, range, sumOf } from "../../../engine/arrays.ts";
import type { Chance } from "../../../engine/chance.ts";
import type { Advice, Coach, Zone } from "../../../engine/coach.ts";
import { capitalised, count, listed } from "../../../engine/words.ts";
import { type DraftCard, facesOf, isLand } from "../../cards/card.ts";
import { pipsOf } from "../../cards/mana.ts";
import { frontOf } from "../../cards/names.ts";
import { AVERAGE_RATING, ratingOf, supportedRatingOf } from "../../cards/rating.ts";
import { plays } from "../../cards/themes.ts";
import { traitsOf } from "../../cards/traits.ts";
import { coloursInWords, fitOf } from "../../deck/fit.ts";
import type { Winston, WinstonKnowledge, WinstonMove } from "../public.ts";
import type { WinstonState } from "../rules.ts";
import { EXPERT } from "./bots.ts";
import { type Evaluation, evaluateTake } from "./search.ts";

const STRONG_RATING = AVERAGE_RATING + 0.5;
/** From this size, a pile's number of cards is itself a reason. */
const BIG_PILE = 3;
/** A card that adds less rating to a deck is no reason. */
const SLIGHT = 0.2;
const YOUR_DECK = "your best deck so far";

/** Only a split card goes by both of its names. */
const called = ({ name, layout }: DraftCard): string => (layout === "split" ? name : frontOf(name));
const needsOthers = (card: DraftCard): boolean => ratingOf(card) < supportedRatingOf(card);

/** The reasons are clauses. They describe the position, in cards that the seat has seen. */
function whyTake(knowledge: WinstonKnowledge, facing: number, evaluation: Evaluation): string {
  const { seat, table, memory } = knowledge;
  const pile = at(memory.piles, facing);
  const { gain, denial, worth } = evaluation;
  const fit = fitOf(at(memory.pools, seat), pile);
  const threat = bestOf(pile, evaluation.threat);
  const isTheirs = evaluation.threat(threat) > Math.max(SLIGHT, 2 * Math.max(...pile.map(worth)));
  if (isTheirs && ratingOf(threat) > AVERAGE_RATING && denial > Math.max(0, gain)) {
    const opponents = table.poolSizes.length > 2 ? "the others" : "your opponent";
    if (fit && !fit.played.includes(threat))
      return `the main point is to keep ${called(threat)} from ${opponents}`;
    const use = fit ? `makes ${YOUR_DECK}` : "may yet make your deck";
    return `${called(threat)} ${use}, and is above all worth keeping from ${opponents}`;
  }
  const ranked = (fit?.played.length ? fit.played : pile).toSorted((a, b) => worth(b) - worth(a));
  const standalone = ranked.filter((card) => fit || !needsOthers(card));
  const leading = standalone.length > 0 ? standalone : ranked;
  const best = at(leading, 0);
  const telling = leading.filter((card) => card === best || worth(card) >= SLIGHT);
  const names = [...new Set(telling.map(called))].slice(0, 2);
  if (fit?.played.length === 0) return `nothing here makes ${YOUR_DECK}, but passing is likely to bring less`;
  if (fit)
    return `${listed(names)} ${names.length > 1 ? "make" : "makes"} ${YOUR_DECK}, in ${coloursInWords(fit.colours)}`;
  if (pile.length >= BIG_PILE)
    return `these ${pile.length} cards, led by ${listed(names)}, are more than passing is likely to bring`;
  if (names.length > 1 && ratingOf(best) < STRONG_RATING)
    return `${listed(names)} together are more than passing is likely to bring`;
  if (isLand(best) && !plays(best, "utility")) return `${called(best)} may help your mana`;
  if (ratingOf(best) >= STRONG_RATING)
    return `${called(best)} is ${traitsOf(best).removal ? "good removal" : "a strong card"}, and your colours are not yet fixed`;
  return `${called(best)} is a better bet than what passing may bring`;
}

function whyPass(knowledge: WinstonKnowledge, facing: number, { worth, stake }: Evaluation): string {
  const { seat, table, memory } = knowledge;
  const pile = at(memory.piles, facing);
  const best = called(bestOf(pile, stake));
  const inHand = pile.length > 1 ? `a pile led by ${best}` : best;
  const strongest = bestOf(pile, supportedRatingOf);
  const fit = supportedRatingOf(strongest) > AVERAGE_RATING ? fitOf(at(memory.pools, seat), pile) : undefined;
  if (fit !== undefined && !fit?.played.includes(strongest)) {
    if (needsOthers(strongest))
      return `${called(strongest)} needs other cards around it, which you cannot count on getting`;
    if (fit?.played.length === 0)
      return `even ${called(strongest)} misses ${YOUR_DECK}, in ${coloursInWords(fit.colours)}`;
    if (ratingOf(strongest) >= STRONG_RATING && worth(strongest) < SLIGHT && pipsOf(strongest).length > 0)
      return `${called(strongest)} is good, but you are unlikely to end in colours that cast it`;
  }
  const later = range(table.pileSizes.length).filter(
    (place) => place > facing && at(table.pileSizes, place) > 0,
  );
  if (later.length === 0) return `the blind draw is a better bet than ${inHand}`;

  const worths = memory.piles.map(
    (known, place) => sumOf(known, stake) + at(table.pileSizes, place) - known.length,
  );
  const next = bestOf(later, (place) => at(worths, place));
  const [known, size] = [at(memory.piles, next), at(table.pileSizes, next)];
  const prize = known.length > 0 && bestOf(known, stake);
  // A card that was passed is the reason to go on only if it is better than any here.
  if (prize && stake(prize) > Math.max(1, ...pile.map(stake)) && at(worths, next) > sumOf(pile, stake)) {
    const more = size > 1 ? ` and ${count(size - 1, "more card")}` : "";
    return `pile ${next + 1} still holds ${called(prize)}${more}`;
  }
  if (size > pile.length)
    return `pile ${next + 1} has ${size} cards, and ${best} is not enough to give that up`;
  return `you can hope for more than ${inHand} further on`;
}

/** A smaller margin is within the search's noise, so a review should not mention it. */
export const NOTABLE_MARGIN = 0.03;
/** Below this, a second search may well choose the other move. */
const CLOSE_CALL = 0.01;

/** What the expert would do in this seat, given the same chance. The margin is in the judge's units. */
export function advise(
  knowledge: WinstonKnowledge,
  moves: readonly WinstonMove[],
  chance: Chance,
): Advice<WinstonMove> {
  const { facing } = knowledge.table;
  if (facing === null) return { move: at(moves, 0), reason: "The blind draw must be kept.", margin: 0 };
  if (moves.length === 1) return { move: at(moves, 0), reason: "The last pile must be taken.", margin: 0 };
  const evaluation = evaluateTake(knowledge, facing, EXPERT, chance);
  const { lead } = evaluation;
  const [kind, margin] = [lead >= 0 ? "take" : "pass", Math.abs(lead)] as const;
  const why =
    kind === "take" ? whyTake(knowledge, facing, evaluation) : whyPass(knowledge, facing, evaluation);
  return {
    move: { kind },
    reason: margin < CLOSE_CALL ? `A close call: ${why}.` : `${capitalised(why)}.`,
    margin,
  };
}

function expose({ cards, piles, pools, seat, facing }: WinstonState): Zone<DraftCard>[] {
  const zones = piles.map((ids, pile) => ({
    name: `Pile ${pile + 1}`,
    cards: facesOf(cards, ids),
    inHand: pile === facing,
  }));
  const drawn = { name: "Blind draw", cards: facesOf(cards, at(pools, seat).slice(-1)), inHand: true };
  return facing === "blind-draw" ? [drawn, ...zones] : zones;
}

export const coach: Coach<Winston, WinstonState> = {
  advise,
  notable: NOTABLE_MARGIN,
  describe: ({ facing }, { kind }) =>
    facing === null ? "Keep the blind draw" : `${kind === "take" ? "Take" : "Pass"} pile ${facing + 1}`,
  expose,
  poolsOf: ({ cards, pools }) => pools.map((pool) => facesOf(cards, pool)),
};
