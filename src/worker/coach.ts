import type { Advice, Coach } from "../engine/coach.ts";
import { findLegal, type Seat } from "../engine/game.ts";
import { Replay } from "../engine/replay.ts";
import { BOT_DEADLINE } from "../protocol/api.ts";
import { withDeadline } from "../protocol/deadline.ts";
import { peopleOf } from "../protocol/draft.ts";
import { fail, ok, type Result } from "../protocol/result.ts";
import type { Hint, Moment, Review } from "../protocol/review.ts";
import { detailsFor } from "./card-details.ts";
import type { Dependencies } from "./dependencies.ts";
import type { Session } from "./session.ts";

/** How many of each person's decisions a replay questions, at most. */
const MOST_DOUBTS = 3;
const NO_COACH = fail("bad-request", "There is no coach for this game.");
const SILENT = fail("worker-silent", "The coach did not answer. Try again.");

/** The same decision always gets the same advice. */
function ask(
  deps: Dependencies,
  { format, summary }: Session,
  state: unknown,
  seat: Seat,
  seed: number,
): Promise<Advice | null> {
  const { game } = format;
  const question = {
    format: summary.format,
    knowledge: game.knowledge(state, seat),
    moves: game.legalMoves(state),
    seed,
  };
  return withDeadline(
    deps.bots.advise(question).catch(() => null),
    BOT_DEADLINE,
    () => null,
  );
}

function inWords(coach: Coach, table: unknown, { move, reason }: Advice): Hint {
  return { advice: coach.describe(table, move), reason };
}

export async function hintFor(deps: Dependencies, session: Session): Promise<Result<Hint>> {
  const { format, summary, state, timeline } = session;
  if (!format.coach) return NO_COACH;
  if (summary.toAct === null || peopleOf(summary.players).join() !== String(summary.toAct)) {
    return fail("bad-request", "Hints are for your own turn, when you play alone.");
  }
  const advice = await ask(deps, session, state, summary.toAct, timeline.steps.length);
  return advice ? ok(inWords(format.coach, format.game.tableView(state), advice)) : SILENT;
}

export async function reviewOf(
  deps: Dependencies,
  session: Session,
  agreed: boolean,
): Promise<Result<Review>> {
  const { format, summary, deal, timeline } = session;
  const { coach, game } = format;
  const people = peopleOf(summary.players);
  if (!coach) return NO_COACH;
  if (summary.toAct !== null) return fail("curtain-closed", "The replay opens once the draft is over.");
  if (people.length > 1 && !agreed) return fail("needs-consent", "Everyone must agree to show their cards.");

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
      const advice = await ask(deps, session, state, seat, index);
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
