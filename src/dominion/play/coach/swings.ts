/** Where a finished game was won: the turns in which the odds moved most. */
import { at, range, sumOf } from "../../../engine/arrays.ts";
import { QuickChance } from "../../../engine/chance.ts";
import type { Swing } from "../../../engine/coach.ts";
import type { Seat } from "../../../engine/game.ts";
import { listed } from "../../../engine/words.ts";
import { planSeenIn } from "../bots/book.ts";
import { PlanPolicy } from "../bots/plan.ts";
import { dealAfresh } from "../bots/sampler.ts";
import { cardIn, isKingdom } from "../cards/catalogue.ts";
import { winnersOf } from "../core/ending.ts";
import type { LogEvent, Turn } from "../core/log.ts";
import { playOut } from "../core/simulate.ts";
import { copyOf, type PlayState } from "../core/state.ts";
import { type TableState, winnersAt } from "../table/rules.ts";
import { eventInWords } from "../table/words.ts";

/** The games played out from each turn, and again from both sides of a turn that seems to have mattered. */
const GLANCE = 24;
const LOOK = 160;
const SUSPECTS = 6;
const MOST_SWINGS = 3;
/** A smaller change in the odds is within the luck of the games played out. */
const NOTABLE = 0.14;

/** Each seat's share of the wins. Hands are dealt afresh, so that the odds rest on what the table knew. */
function oddsAt(start: PlayState, end: PlayState, games: number): number[] {
  const policies = end.players.map((player) => new PlanPolicy(planSeenIn(end.setting, player), end.setting));
  const chance = new QuickChance(0);
  const results = range(games).map((game) => {
    const state = copyOf({ ...start, log: null, chance: chance.restart(game) });
    if (state.stack.length === 0) dealAfresh(state, null);
    return winnersOf(playOut(state, policies));
  });
  return end.players.map(
    ({ seat }) => sumOf(results, (winners) => Number(winners.includes(seat)) / winners.length) / games,
  );
}

/** With the place of its turn among all turns. */
type Placed = Required<Swing> & { readonly place: number };

function storyOf({ seat, events }: Turn, { setting }: PlayState, names: readonly string[]): string {
  const joined = (whose: Seat, kinds: RegExp, keeps: (name: string) => boolean = () => true): string[] => {
    const own = events.filter((event) => event.seat === whose && kinds.test(event.kind));
    const cards = own.flatMap((event) => event.cards).filter(keeps);
    return cards.length > 0 ? [eventInWords({ ...(at(own, 0) as LogEvent), cards, unseen: 0 })] : [];
  };
  const bought = joined(seat, /^buy/);
  const lasting = (whose: Seat): string[] => [...joined(whose, /^trash/), ...joined(whose, /^gain/)];
  const deeds = [
    ...joined(seat, /^play/, (name) => isKingdom(cardIn(setting, name))),
    ...lasting(seat),
    ...(bought.length > 0 ? bought : ["bought nothing"]),
  ];
  const told = names.map((_, whose) => (whose === seat ? deeds : lasting(whose)));
  const order = [seat, ...range(names.length).filter((other) => other !== seat)];
  return order
    .flatMap((whose) => {
      const phrases = at(told, whose);
      const text = phrases.some((phrase) => phrase.includes(" and "))
        ? phrases.join(", then ")
        : listed(phrases);
      return text ? `${names[whose]} ${text}.` : [];
    })
    .join(" ");
}

/** `positions` is the game after each move, and may be one object that changes. */
export async function swings(
  positions: Iterable<TableState>,
  names: readonly string[],
  pause: () => Promise<void>,
): Promise<Swing[]> {
  const starts: TableState[] = [];
  for (const state of positions)
    if (state.log.length > (starts.at(-1)?.log.length ?? 1) || state.phase === "over")
      starts.push(copyOf(state));
  const end = starts.at(-1);
  if (!end) return [];
  // A concession says nothing of the odds.
  if (end.isConceded) starts.pop();
  const swingAt = (place: number, before: readonly number[], after: readonly number[]): Placed => {
    const changes = after.map((odds, seat) => odds - at(before, seat));
    const seat = changes.indexOf(Math.max(...changes));
    const turn = at(end.log, at(starts, place).log.length - 1);
    return {
      place,
      turn: turn.number,
      seat,
      odds: [at(before, seat), at(after, seat)],
      story: storyOf(turn, end, names),
    };
  };
  const sizeOf = ({ odds: [before, after] }: Placed): number => after - before;
  const weigh = (place: number, games: number): Promise<number[]> =>
    pause().then(() => oddsAt(at(starts, place), end, games));
  const rough: number[][] = [];
  for (const place of starts.keys()) rough.push(await weigh(place, GLANCE));
  const winners = winnersAt(end);
  /** The largest, with the winners' given half of the places. */
  const largest = (all: readonly Placed[], amount: number): Placed[] => {
    const sorted = all.toSorted((a, b) => sizeOf(b) - sizeOf(a));
    return [
      ...new Set([...sorted.filter(({ seat }) => winners.includes(seat)).slice(0, amount / 2), ...sorted]),
    ].slice(0, amount);
  };
  const glanced = range(Math.max(0, starts.length - 1)).map((place) =>
    swingAt(place, at(rough, place), at(rough, place + 1)),
  );
  const looked: Placed[] = [];
  for (const { place } of largest(glanced, SUSPECTS))
    looked.push(swingAt(place, await weigh(place, LOOK), await weigh(place + 1, LOOK)));
  return largest(looked, MOST_SWINGS)
    .filter((swing, rank) => sizeOf(swing) >= (rank === 0 ? NOTABLE / 2 : NOTABLE))
    .sort((a, b) => a.place - b.place)
    .map(({ turn, seat, odds, story }) => ({ turn, seat, odds, story }));
}
