import { kingdom } from "../../src/dominion/cards/kingdom.ts";
import type { Pile } from "../../src/dominion/cards/pile.ts";
import { ListPolicy, readBuyList } from "../../src/dominion/play/bots/list.ts";
import { seated } from "../../src/dominion/play/bots/seated.ts";
import { cardNamed, isKingdom, settingOf } from "../../src/dominion/play/cards/catalogue.ts";
import { colony, platinum } from "../../src/dominion/play/core/basic.ts";
import { namesOf } from "../../src/dominion/play/core/card.ts";
import { pointsOf, standingOf, winnersOf } from "../../src/dominion/play/core/ending.ts";
import { newGame } from "../../src/dominion/play/core/setup.ts";
import { type Policy, playOut } from "../../src/dominion/play/core/simulate.ts";
import type { PlayState } from "../../src/dominion/play/core/state.ts";
import { format } from "../../src/dominion/play/format.ts";
import {
  canBePlayed,
  KINGDOM_SIZE,
  ordinaryOptions,
  type PlayOptions,
  playSetup,
} from "../../src/dominion/play/public.ts";
import type { DominionDraft } from "../../src/dominion/table/layout.ts";
import { at } from "../../src/engine/arrays.ts";
import type { Chance } from "../../src/engine/chance.ts";
import type { Format } from "../../src/engine/format.ts";
import { dominionSpec, randomKingdom } from "./drafts.ts";
import { bestMoneyList } from "./money-lists.ts";
import {
  botNamed,
  type GameResult,
  type GameRunner,
  playAtTable,
  playDraft,
  rolesOf,
  type TimedOutcome,
} from "./play.ts";

const BUY = "buy:";
const MEASURE = "wins, a shared win counting in part";
const FACES = kingdom.filter(canBePlayed);
/** Reading the clock takes longer than a list's decision, so only one purchase in so many is timed. */
const TIMED_ONE_IN = 16;

const policies = new Map<string, Policy>();

function listPolicy(list: string): Policy {
  const policy = policies.get(list) ?? new ListPolicy(readBuyList(list));
  policies.set(list, policy);
  return policy;
}

function timed(policy: Policy, milliseconds: number[]): Policy {
  let purchases = 0;
  return {
    action: (state, player) => policy.action(state, player),
    treasure: (state, player) => policy.treasure(state, player),
    kept: (state, player) => policy.kept(state, player),
    answer: (state, pending) => policy.answer(state, pending),
    buy(state, player): ReturnType<Policy["buy"]> {
      if (purchases++ % TIMED_ONE_IN > 0) return policy.buy(state, player);
      const started = performance.now();
      const card = policy.buy(state, player);
      milliseconds.push(performance.now() - started);
      return card;
    },
  };
}

function outcomes(state: PlayState, milliseconds: readonly number[][]): TimedOutcome[] {
  const winners = winnersOf(state);
  return state.players.map((player) => ({
    score: standingOf(state, player),
    cards: [],
    played: { points: pointsOf(state, player), turns: player.turns, won: winners.includes(player.seat) },
    milliseconds: at(milliseconds, player.seat),
  }));
}

/** Lists alone need no views, and play many times faster without them. */
function playDominion(
  options: PlayOptions,
  names: readonly string[],
  chance: Chance,
  botChance: Chance,
): TimedOutcome[] {
  const lists = names.map((name, seat) => {
    if (name === "ranked") return listPolicy(bestMoneyList(options, seat));
    return name.startsWith(BUY) ? listPolicy(name.slice(BUY.length)) : null;
  });
  if (lists.every((list) => list !== null)) {
    const times = names.map((): number[] => []);
    const clocked = lists.map((list, seat) => timed(list, at(times, seat)));
    return outcomes(playOut(newGame(settingOf(options), chance), clocked), times);
  }
  const bots = lists.map((list, seat) => (list ? seated(list) : botNamed(format, at(names, seat))));
  const setup = { players: names.length, options, cards: FACES };
  const { state, milliseconds } = playAtTable(format, setup, bots, () => true, [chance, botChance]);
  return outcomes(state, milliseconds);
}

/** Ordinary games, which hold the piles asked for and any that a list names. */
export function dominionRunner(
  piles: string | undefined,
  bots: readonly string[],
  pool: readonly Pile[],
): GameRunner {
  const listed = bots.flatMap((bot) => (bot.startsWith(BUY) ? readBuyList(bot.slice(BUY.length)) : []));
  const asked = (piles?.split(",") ?? []).map((name) => cardNamed(name.trim()));
  const cards = [...new Set([...asked, ...listed.map(({ card }) => card)])];
  const required = namesOf(cards.filter(isKingdom));
  if (required.length > KINGDOM_SIZE)
    throw new Error(`A game has ${KINGDOM_SIZE} Kingdom piles, not ${required.length}.`);
  const colonies = cards.includes(colony) || cards.includes(platinum);
  return {
    measure: MEASURE,
    play(names, chance, botChance): GameResult<TimedOutcome> {
      const options = { ...ordinaryOptions(names.length, randomKingdom(required, pool, chance)), colonies };
      return { seats: playDominion(options, names, chance, botChance), moves: [] };
    },
  };
}

/** A draft and then its game. */
export function draftAndPlayRunner(draft: Format<DominionDraft>, pool: readonly Pile[]): GameRunner {
  const spec = dominionSpec(pool);
  return {
    measure: MEASURE,
    play(names, chance, botChance): GameResult<TimedOutcome> {
      const { drafters, players } = rolesOf(names);
      const { seats, moves, table } = playDraft(draft, spec, drafters, chance, botChance);
      if (!table.layout) throw new Error("The draft is not over.");
      const played = playDominion(playSetup(table.layout).options, players, chance, botChance).map(
        (result, seat) => {
          const { cards, milliseconds } = at(seats, seat);
          return { ...result, cards, milliseconds: [...milliseconds, ...result.milliseconds] };
        },
      );
      return { seats: played, moves };
    },
  };
}
