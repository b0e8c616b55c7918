import { at, bestOf, range } from "../../engine/arrays.ts";
import type { Seat } from "../../engine/game.ts";
import { listed } from "../../engine/words.ts";
import { COLOUR_NAMES, type DraftCard } from "../cards/card.ts";
import { coloursOf, pipsOf } from "../cards/mana.ts";
import type { Appraisal } from "./appraisal.ts";

export interface Option<Move = unknown> {
  readonly move: Move;
  readonly cards: readonly DraftCard[];
  /** What it gains, less what it leaves to the average rival, in ratings. */
  readonly lead: number;
}

/** A smaller gain is not worth a mention. */
const SLIGHT = 0.1;
/** With fewer coloured cards, a pool has no colours to speak of. */
const COMMITTED = 6;
const MOST_NAMED = 2;

/** Such as ", which is heading for white and blue". Empty while the seat's colours are open. */
function headingClause(
  pronoun: string,
  seat: Seat,
  cards: readonly DraftCard[],
  appraisal: Appraisal,
): string {
  const coloured = at(appraisal.position.drafted, seat).filter((card) => pipsOf(card).length > 0);
  if (coloured.length < COMMITTED) return "";
  const { main, splash } = appraisal.heading(seat, cards);
  const colours = coloursOf(main | splash).map((colour) => COLOUR_NAMES[colour].toLowerCase());
  return `, ${pronoun} is heading for ${listed(colours)}`;
}

function whyDeny(cards: readonly DraftCard[], appraisal: Appraisal): string {
  const { seat, drafted } = appraisal.position;
  const rivals = range(drafted.length).filter((other) => other !== seat);
  const rival = bestOf(rivals, (other) => appraisal.gain(other, cards));
  const threat = bestOf(cards, (card) => appraisal.gain(rival, [card]));
  const who = rivals.length > 1 ? "a rival" : "your opponent";
  return `The point is to keep ${threat.name} from ${who}${headingClause("who", rival, [threat], appraisal)}.`;
}

function whyWant(cards: readonly DraftCard[], appraisal: Appraisal): string {
  const { seat } = appraisal.position;
  const ranked = cards
    .map((card) => ({ name: card.name, gain: appraisal.gain(seat, [card]) }))
    .sort((a, b) => b.gain - a.gain);
  const wanted = new Set(ranked.filter(({ gain }) => gain >= SLIGHT).map(({ name }) => name));
  if (wanted.size === 0) return `Little here is likely to make your deck, but ${at(ranked, 0).name} might.`;
  const names = listed([...wanted].slice(0, MOST_NAMED));
  return `This brings ${names} to your deck${headingClause("which", seat, cards, appraisal)}.`;
}

/** One sentence in favour of the first of these options. */
export function whyTake(ranked: readonly Option[], appraisal: Appraisal): string {
  const [best = at(ranked, 0), ...others] = ranked;
  if (others.length === 0) return "Nothing else is left to take.";
  const gain = ({ cards }: Option): number => appraisal.gain(appraisal.position.seat, cards);
  const tempting = bestOf(others, gain);
  const advantage = gain(best) - gain(tempting);
  const denial = best.lead - tempting.lead - advantage;
  const kept = best.cards.filter((card) => !tempting.cards.includes(card));
  const denies = kept.length > 0 && denial > Math.max(SLIGHT, 2 * advantage);
  return denies ? whyDeny(kept, appraisal) : whyWant(best.cards, appraisal);
}
