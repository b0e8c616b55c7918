import { at, bestOf, range } from "../../engine/arrays.ts";
import type { Chance } from "../../engine/chance.ts";
import type { Coach } from "../../engine/coach.ts";
import type { Bot } from "../../engine/format.ts";
import type { GameTypes, Seat } from "../../engine/game.ts";
import { listed } from "../../engine/words.ts";
import { COLOUR_NAMES, type DraftCard } from "../cards/card.ts";
import { coloursOf, pipsOf } from "../cards/mana.ts";
import { DECK_COLOURS, PAIRS } from "../deck/colours.ts";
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

/** Such as ", which is heading for white and blue". Empty while the seat's colours are open. */
function coloursClause(
  pronoun: string,
  seat: Seat,
  cards: readonly DraftCard[],
  evaluator: Evaluator,
): string {
  const coloured = at(evaluator.position.drafted, seat).filter((card) => pipsOf(card).length > 0);
  if (coloured.length < COMMITTED) return "";
  const { main, splash } = evaluator.likeliestColours(seat, cards);
  const colours = coloursOf(main | splash).map((colour) => COLOUR_NAMES[colour].toLowerCase());
  return `, ${pronoun} is heading for ${listed(colours)}`;
}

function whyDeny(cards: readonly DraftCard[], evaluator: Evaluator): string {
  const { seat, drafted } = evaluator.position;
  const opponents = range(drafted.length).filter((other) => other !== seat);
  const opponent = bestOf(opponents, (other) => evaluator.gain(other, cards));
  const threat = bestOf(cards, (card) => evaluator.gain(opponent, [card]));
  const who = opponents.length > 1 ? "a rival" : "your opponent";
  return `The point is to keep ${threat.name} from ${who}${coloursClause("who", opponent, [threat], evaluator)}.`;
}

function whyWant(cards: readonly DraftCard[], evaluator: Evaluator): string {
  const { seat } = evaluator.position;
  const ranked = cards
    .map((card) => ({ name: card.name, gain: evaluator.gain(seat, [card]) }))
    .sort((a, b) => b.gain - a.gain);
  const wanted = new Set(ranked.filter(({ gain }) => gain >= SLIGHT).map(({ name }) => name));
  if (wanted.size === 0) return `Little here is likely to make your deck, but ${at(ranked, 0).name} might.`;
  const names = listed([...wanted].slice(0, MOST_NAMED));
  return `This brings ${names} to your deck${coloursClause("which", seat, cards, evaluator)}.`;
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
  return denies ? whyDeny(kept, evaluator) : whyWant(best.cards, evaluator);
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
