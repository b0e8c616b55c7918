import { at, bestOf, range } from "../../engine/arrays.ts";
import type { Chance } from "../../engine/chance.ts";
import type { Coach } from "../../engine/coach.ts";
import type { Bot } from "../../engine/format.ts";
import type { GameTypes, Seat } from "../../engine/game.ts";
import { listed } from "../../engine/words.ts";
import type { DraftCard } from "../cards/card.ts";
import { coloursOf, isCastableWith, pipsOf } from "../cards/mana.ts";
import { DECK_COLOURS, PAIRS } from "../deck/colours.ts";
import { coloursInWords, type Fit, fitOf } from "../deck/fit.ts";
import { Evaluator, type Level, type Position } from "./evaluation.ts";

export interface Option<Move = unknown> {
  readonly move: Move;
  readonly cards: readonly DraftCard[];
  /** What it gains, less what it leaves to the average opponent, in ratings. */
  readonly lead: number;
}

/** A smaller gain is not worth a mention. */
const SLIGHT = 0.1;
/** With fewer coloured cards, a pool has no colours to speak of. */
const COMMITTED = 6;
const MOST_NAMED = 2;

/** Which of these cards a seat would play, and in what colours: by the builder or, early on, by the forecast. */
function outlook(seat: Seat, cards: readonly DraftCard[], evaluator: Evaluator): Fit<DraftCard> {
  const pool = at(evaluator.position.drafted, seat);
  const fit = fitOf(pool, cards);
  if (fit) return fit;
  const useful = cards.filter((card) => evaluator.gain(seat, [card]) >= SLIGHT);
  if (pool.filter((card) => pipsOf(card).length > 0).length < COMMITTED)
    return { played: useful, colours: [] };
  const { main, splash } = evaluator.likeliestColours(seat, cards);
  const colours = coloursOf(main | splash);
  return { played: useful.filter((card) => isCastableWith(card, colours)), colours };
}

/** Such as ", which is heading for white and blue". Empty while the colours are open, or explain nothing. */
function coloursClause(pronoun: string, { played, colours }: Fit<DraftCard>): string {
  return played.length > 0 && colours.length > 0
    ? `, ${pronoun} is heading for ${coloursInWords(colours)}`
    : "";
}

/** `either` are the cards that the runner-up would have brought as well. */
function whyDeny(cards: readonly DraftCard[], either: readonly DraftCard[], evaluator: Evaluator): string {
  const { seat, drafted } = evaluator.position;
  const opponents = range(drafted.length).filter((other) => other !== seat);
  const opponent = bestOf(opponents, (other) => evaluator.gain(other, cards));
  const threat = bestOf(cards, (card) => evaluator.gain(opponent, [card]));
  const who = opponents.length > 1 ? "a rival" : "your opponent";
  const keep = `keep ${threat.name} from ${who}${coloursClause("who", outlook(opponent, [threat], evaluator))}.`;
  const wanted = either.filter(
    (card) => evaluator.gain(seat, [card]) > evaluator.gain(opponent, [threat]) / 2,
  );
  if (wanted.length > 0)
    return `This brings you ${bestOf(wanted, (card) => evaluator.gain(seat, [card])).name}, and is the way to ${keep}`;
  const suits = outlook(seat, cards, evaluator).played.includes(threat);
  return `${suits ? "You may play it too, but the" : "The"} main point is to ${keep}`;
}

function whyWant(cards: readonly DraftCard[], evaluator: Evaluator): string {
  const { seat } = evaluator.position;
  const fit = outlook(seat, cards, evaluator);
  const ranked = (fit.played.length > 0 ? fit.played : cards)
    .map((card) => ({ name: card.name, gain: evaluator.gain(seat, [card]) }))
    .sort((a, b) => b.gain - a.gain);
  if (fit.played.length === 0)
    return `Nothing here suits your deck so far, but ${at(ranked, 0).name} comes closest.`;
  const names = listed([...new Set(ranked.map(({ name }) => name))].slice(0, MOST_NAMED));
  return `This brings ${names} to your ${fit.colours.length > 0 ? "deck" : "pool while your colours are open"}${coloursClause("which", fit)}.`;
}

/** One sentence in favour of the first of these options. */
function whyTake(ranked: readonly Option[], evaluator: Evaluator): string {
  const [best = at(ranked, 0), ...others] = ranked;
  if (others.length === 0) return "Nothing else is left to take.";
  const gain = ({ cards }: Option): number => evaluator.gain(evaluator.position.seat, cards);
  const greediest = bestOf(others, gain);
  const advantage = gain(best) - gain(greediest);
  const denial = best.lead - greediest.lead - advantage;
  const kept = best.cards.filter((card) => !greediest.cards.includes(card));
  const denies = kept.length > 0 && denial > Math.max(SLIGHT, 2 * advantage);
  const either = best.cards.filter((card) => !kept.includes(card));
  return denies ? whyDeny(kept, either, evaluator) : whyWant(best.cards, evaluator);
}

const CASUAL: Level = { choices: PAIRS.length, usesRollouts: false };
const STRONG: Level = { choices: DECK_COLOURS.length, usesRollouts: false };
const EXPERT: Level = { choices: DECK_COLOURS.length, usesRollouts: true };

/** All that the bots need to be told of a face-up format. */
export interface FaceUpFormat<T extends GameTypes> {
  position(knowledge: T["knowledge"]): Position;
  options(knowledge: T["knowledge"], evaluator: Evaluator): Option<T["move"]>[];
}

export function levelsOf<T extends GameTypes>({
  position,
  options,
}: FaceUpFormat<T>): Record<"casual" | "strong" | "expert", Bot<T>> {
  const botAt = (level: Level): Bot<T> => ({
    choose(knowledge: T["knowledge"], _moves: unknown, chance: Chance): T["move"] {
      const evaluator = new Evaluator(position(knowledge), level, chance);
      return bestOf(options(knowledge, evaluator), ({ lead }) => lead).move;
    },
  });
  return { casual: botAt(CASUAL), strong: botAt(STRONG), expert: botAt(EXPERT) };
}

/** What the expert would do in this seat, given the same chance. */
export function adviserOf<T extends GameTypes>({ position, options }: FaceUpFormat<T>): Coach<T>["advise"] {
  return (knowledge, _moves, chance) => {
    const evaluator = new Evaluator(position(knowledge), EXPERT, chance);
    const ranked = options(knowledge, evaluator).sort((a, b) => b.lead - a.lead);
    const [best = at(ranked, 0), next = best] = ranked;
    return { move: best.move, reason: whyTake(ranked, evaluator), margin: best.lead - next.lead };
  };
}
