import { ListPolicy, readBuyList } from "../../src/dominion/play/bots/list.ts";
import { resultOf } from "../../src/dominion/play/bots/race.ts";
import { cardNamed, settingOf } from "../../src/dominion/play/cards/catalogue.ts";
import { newGame } from "../../src/dominion/play/core/setup.ts";
import { playOut } from "../../src/dominion/play/core/simulate.ts";
import type { Opening, PileOrder, PlayOptions } from "../../src/dominion/play/public.ts";
import { at, bestOf, range, sumOf } from "../../src/engine/arrays.ts";
import { QuickChance } from "../../src/engine/chance.ts";
import type { Seat } from "../../src/engine/game.ts";

type Ending = PlayOptions["ending"];

interface Candidate {
  readonly list: string;
  readonly piles: readonly PileOrder[];
  readonly opening: Opening;
}

const GREEN = "Province,Duchy@4,Estate@2";
/** After a grid draft the Duchies and Estates can end the game, so other times to start on them are tried too. */
const GRID_GREENS = [
  GREEN,
  "Province,Duchy@5,Estate@2",
  "Province,Duchy@6,Estate@4",
  "Province,Duchy,Estate@5",
  "Province,Duchy@3,Estate@1",
];
const PLAIN: Candidate = { list: `${GREEN},Gold,Silver`, piles: [], opening: "4/3" };
/** Every list has a short trial, and the best few a long one. */
const SHORT_TRIAL = 80;
const LONG_TRIAL = 600;
const FINALISTS = 4;

/** One, two, three or all copies of an Action or a Treasure. A Victory card waits until so many Provinces are left. */
function entriesFor({ name, copies }: PileOrder): { entry: string; copies: number }[] {
  const { isAction, isTreasure } = cardNamed(name);
  if (!isAction && !isTreasure)
    return [4, 5, 6, 7, 8].map((provinces) => ({ entry: `${name}@${provinces}`, copies }));
  const amounts = new Set([1, 2, 3, copies].filter((amount) => amount <= copies));
  return [...amounts].map((amount) => ({ entry: `${name}*${amount}`, copies: amount + 1 }));
}

/** The one card goes ahead of Gold, of Silver, or of neither. */
function candidatesFor({ seats, shared }: PlayOptions, seat: Seat): Candidate[] {
  const { piles, opening } = at(seats, seat);
  const withCards = [...piles, ...shared].flatMap((pile) =>
    entriesFor(pile).flatMap(({ entry, copies }) =>
      ["#,Gold,Silver", "Gold,#,Silver", "Gold,Silver,#"].map((order) => ({
        list: `${GREEN},${order.replace("#", entry)}`,
        piles: [{ name: pile.name, copies }],
        opening,
      })),
    ),
  );
  return [{ ...PLAIN, opening }, ...withCards];
}

const scores = new Map<string, number>();

function scoreOf(own: Candidate, opponent: Candidate, games: number, ending: Ending): number {
  const key = JSON.stringify([own, opponent, games, ending]);
  const known = scores.get(key);
  if (known !== undefined) return known;
  const seats = [own, opponent].map(({ piles, opening }) => ({ piles, opening, alwaysShowMoat: true }));
  const policies = [own, opponent].map(({ list }) => new ListPolicy(readBuyList(list)));
  const settings = [0, 1].map((firstSeat) =>
    settingOf({ firstSeat, seats, shared: [], colonies: false, ending }),
  );
  const chance = new QuickChance(0);
  const score = sumOf(range(games), (game) => {
    const state = playOut(newGame(at(settings, game % 2), chance.restart(game)), policies);
    return resultOf(state, 0, 0.2);
  });
  scores.set(key, score);
  return score;
}

function bestAgainst(candidates: readonly Candidate[], opponent: Candidate, ending: Ending): Candidate {
  const trials = candidates.map((own) => ({ own, score: scoreOf(own, opponent, SHORT_TRIAL, ending) }));
  const finalists = trials.sort((a, b) => b.score - a.score).slice(0, FINALISTS);
  const best = bestOf(finalists, ({ own }) => scoreOf(own, opponent, LONG_TRIAL, ending)).own;
  const timings = (ending === "grid" ? GRID_GREENS : [GREEN]).map((green) => ({
    ...best,
    list: best.list.replace(GREEN, green),
  }));
  return bestOf(timings, (own) => scoreOf(own, opponent, LONG_TRIAL, ending));
}

/** The seat's money-plus-one-card list that does best against the next seat's best such list. */
export function bestMoneyList(options: PlayOptions, seat: Seat): string {
  const opponent = bestAgainst(
    candidatesFor(options, (seat + 1) % options.seats.length),
    PLAIN,
    options.ending,
  );
  return bestAgainst(candidatesFor(options, seat), opponent, options.ending).list;
}
