import type { DraftTable } from "../dominion/table/layout.ts";
import type { Advice, Coach, Hint, PoolPlan, Swing } from "../engine/coach.ts";
import { findLegal, type Seat } from "../engine/game.ts";
import { Replay } from "../engine/replay.ts";
import { BOT_DEADLINE, type BotQuestion } from "../protocol/api.ts";
import { withDeadline } from "../protocol/deadline.ts";
import { peopleOf } from "../protocol/draft.ts";
import { type Failure, fail, ok, type Result } from "../protocol/result.ts";
import type { Moment, Review } from "../protocol/review.ts";
import { detailsFor } from "./card-details.ts";
import type { Dependencies } from "./dependencies.ts";
import { holderOf, type Session } from "./session.ts";

/** How many of each person's decisions a replay questions, at most. */
const MOST_DOUBTS = 3;
const NO_COACH = fail("bad-request", "There is no coach for this game.");
export const SILENT = fail("worker-silent", "The coach did not answer. Try again.");

/** Null if the bots' worker is dead or late. */
export function inTime<T>(answer: Promise<T>): Promise<T | null> {
  return withDeadline(
    answer.catch(() => null),
    BOT_DEADLINE,
    () => null,
  );
}

/** The seed is the move's number, so the same decision always gets the same advice. */
function questionAt(
  { format: { game }, summary }: Session,
  state: unknown,
  seat: Seat,
  seed: number,
): BotQuestion {
  return {
    format: summary.format,
    knowledge: game.knowledge(state, seat),
    moves: game.legalMoves(state),
    seed,
  };
}

function inWords(coach: Coach, table: unknown, { move, reason }: Advice): Hint {
  return { advice: coach.describe(table, move), reason };
}

export async function hintFor(deps: Dependencies, session: Session): Promise<Result<Hint>> {
  const { format, summary, state, timeline } = session;
  if (!format.coach && !format.loadGameCoach) return NO_COACH;
  if (format.coach && peopleOf(summary.players).length > 1)
    return fail("bad-request", "A draft's hints are for someone who plays alone.");
  if (summary.toAct === null || holderOf(session) !== summary.toAct)
    return fail("bad-request", "Hints are for your own turn, with your cards in view.");
  const question = questionAt(session, state, summary.toAct, timeline.steps.length);
  const { coach, game } = format;
  const hint = await inTime(
    coach
      ? deps.bots.advise(question).then((advice) => inWords(coach, game.tableView(state), advice))
      : deps.bots.hint(question),
  );
  return hint ? ok(hint) : SILENT;
}

/** The one object, as it changes with each move. */
function* positionsOf({ format, deal, timeline }: Session): Generator<unknown> {
  const replay = new Replay(format, deal);
  for (const step of timeline.steps) if (replay.take(step)) yield replay.state;
}

export async function swingsOf(session: Session): Promise<Result<Swing[]>> {
  const { format, summary } = session;
  if (!format.loadGameCoach) return NO_COACH;
  if (summary.toAct !== null) return fail("curtain-closed", "The game is not over.");
  const isAlone = peopleOf(summary.players).length === 1;
  const names = summary.players.map(({ name, bot }) => (isAlone && !bot ? "You" : name));
  const pause = (): Promise<void> => new Promise((resume) => setTimeout(resume));
  return ok((await (await format.loadGameCoach()).swings?.(positionsOf(session), names, pause)) ?? []);
}

export async function planOfPool(
  deps: Dependencies,
  { format, state }: Session,
  seat: Seat,
): Promise<Result<PoolPlan>> {
  const { layout } = format.game.tableView(state) as Partial<DraftTable>;
  if (!layout?.seats[seat])
    return fail("bad-request", "Only a seat of a finished Dominion draft has piles to plan for.");
  const plan = await inTime(deps.bots.planPool(layout, seat));
  return plan ? ok(plan) : SILENT;
}

/** Why a draft's cards and decks may not be shown, if they may not. */
export function whyClosed({ format, summary }: Session, agreed: boolean): Failure | null {
  if (!format.coach) return NO_COACH;
  if (summary.toAct !== null) return fail("curtain-closed", "The replay opens once the draft is over.");
  const isShared = peopleOf(summary.players).length > 1;
  return isShared && !agreed ? fail("needs-consent", "Everyone must agree to show their cards.") : null;
}

export async function reviewOf(
  deps: Dependencies,
  session: Session,
  agreed: boolean,
): Promise<Result<Review>> {
  const { format, summary, deal, timeline } = session;
  const { coach, game } = format;
  const people = peopleOf(summary.players);
  const refusal = whyClosed(session, agreed);
  if (refusal || !coach) return refusal ?? NO_COACH;

  const replay = new Replay(format, deal);
  const { state } = replay;
  const moments: Moment[] = [];
  const doubts: { index: number; seat: Seat; margin: number; hint: Hint }[] = [];
  for (const [index, step] of timeline.steps.entries()) {
    const { seat, move } = step;
    const table = game.tableView(state);
    const poolSizes = coach.poolsOf(state).map((pool) => pool.length);
    moments.push({
      seat,
      did: coach.describe(table, move),
      zones: coach.expose(state, move),
      poolSizes,
      otherwise: null,
    });
    if (people.includes(seat) && game.legalMoves(state).length > 1) {
      const advice = await inTime(deps.bots.advise(questionAt(session, state, seat, index)));
      if (!advice) return SILENT;
      if (advice.margin >= coach.notable && !findLegal([move], advice.move)) {
        doubts.push({ index, seat, margin: advice.margin, hint: inWords(coach, table, advice) });
      }
    }
    replay.take(step);
  }

  doubts.sort((a, b) => b.margin - a.margin);
  const shown = people.flatMap((person) =>
    doubts.filter(({ seat }) => seat === person).slice(0, MOST_DOUBTS),
  );
  const otherwise = new Map(shown.map(({ index, hint }) => [index, hint]));
  const withDetails = await detailsFor(await deps.database(), session);
  return ok(
    withDetails({
      moments: moments.map((moment, index) => ({ ...moment, otherwise: otherwise.get(index) ?? null })),
      pools: coach.poolsOf(state),
    }),
  );
}
