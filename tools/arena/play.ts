import { seededChance } from "../../src/engine/chance.ts";
import type { Format } from "../../src/engine/format.ts";
import { type AnyMove, findLegal, type Seat } from "../../src/engine/game.ts";
import { at, range } from "../../src/engine/lists.ts";
import type { Contest, Verdict } from "./contest.ts";

export interface SeatResult extends Verdict {
  /** The place of this seat's bot on the command line. */
  readonly entrant: number;
  readonly bot: string;
  /** 1 for a win, shared between those who tie. */
  readonly share: number;
  readonly milliseconds: readonly number[];
}

export interface GameResult {
  readonly seats: readonly SeatResult[];
  readonly moves: readonly (AnyMove & { readonly seat: Seat })[];
}

/** Each deal is played once for each rotation of the bots round the table. */
export function* playGames(
  format: Format,
  contest: Contest,
  bots: readonly string[],
  games: number,
  seed: number,
): Generator<GameResult> {
  const seeds = seededChance(seed);
  let dealSeed = 0;
  for (let played = 0; played < games; played++) {
    const rotation = played % bots.length;
    if (rotation === 0) dealSeed = seeds.below(2 ** 31);
    yield playGame(format, contest, bots, rotation, dealSeed, seeds.below(2 ** 31));
  }
}

function playGame(
  format: Format,
  contest: Contest,
  bots: readonly string[],
  rotation: number,
  dealSeed: number,
  botSeed: number,
): GameResult {
  const { game } = format;
  const [chance, whims] = [seededChance(dealSeed), seededChance(botSeed)];
  const setup = contest.setup(bots.length, chance);
  const refusal = format.refuse(setup);
  if (refusal) throw new Error(refusal.message);

  const seats = range(bots.length).map((seat) => {
    const entrant = (seat + rotation) % bots.length;
    return { entrant, bot: at(bots, entrant), milliseconds: [] as number[] };
  });
  const moves: GameResult["moves"][number][] = [];
  const state = game.setup(setup, chance);
  for (let seat = game.toAct(state); seat !== null; seat = game.toAct(state)) {
    const { bot, milliseconds } = at(seats, seat);
    const legal = game.legalMoves(state);
    const started = performance.now();
    const move = findLegal(legal, format.bots[bot]?.choose(game.knowledge(state, seat), legal, whims));
    if (!move) throw new Error(`${bot} chose an illegal move.`);
    if (contest.isDecision(move)) {
      milliseconds.push(performance.now() - started);
      moves.push({ seat, ...move });
    }
    game.apply(state, move, chance);
  }

  const verdicts = seats.map((_, seat) =>
    contest.judge(game.tableView(state), game.seatView(state, seat), seat),
  );
  const best = Math.max(...verdicts.map(({ score }) => score));
  const winners = verdicts.filter(({ score }) => score === best);
  return {
    seats: verdicts.map((verdict, seat) => ({
      ...at(seats, seat),
      ...verdict,
      share: winners.includes(verdict) ? 1 / winners.length : 0,
    })),
    moves,
  };
}
