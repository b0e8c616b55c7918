import * as v from "valibot";
import type { Format } from "../engine/format.ts";
import type { Seat } from "../engine/game.ts";
import { replay } from "../engine/replay.ts";
import { extended, NO_MOVES, nextUndo, type Timeline, type Undo } from "../engine/undo.ts";
import { loadFormat } from "../load-format.ts";
import { type DraftSummary, peopleOf, type Scene } from "../protocol/draft.ts";
import { type Failure, fail, ok, type Result } from "../protocol/result.ts";
import type { Database, DealRecord } from "../store/database.ts";
import { summarySchema } from "../store/draft-schemas.ts";
import { hasNotes, readDraft, type SavedDraft } from "../store/drafts.ts";

/** A draft in the worker's memory. */
export interface Sitting {
  readonly format: Format;
  readonly deal: DealRecord;
  summary: DraftSummary;
  state: unknown;
  /** Who lifted the curtain. It is never saved, so a reload brings the curtain down. */
  revealed: Seat | null;
  /** Who lifted it last, as far as this worker knows. */
  lastLooker: Seat | null;
  timeline: Timeline;
}

export const NO_SUCH_DRAFT: Failure = fail(
  "not-found",
  "This draft is not on this device. It may have been deleted.",
);

function damaged(cause: string): Failure {
  return fail("damaged-draft", `This draft's save is damaged. ${cause}.`);
}

export async function replayDraft({ summary, deal, log }: SavedDraft): Promise<Result<Sitting>> {
  if (!v.is(summarySchema, summary)) return damaged("Its players cannot be read");
  const format = await loadFormat(summary.format);
  if (!format || (deal && deal.rulesVersion > format.rulesVersion)) {
    return fail("damaged-draft", "A newer Pocket Draft made this draft. Update the app to open it.");
  }
  if (!deal || log.length !== summary.sequence) return damaged("Part of it is missing");
  try {
    const timeline = log.reduce(extended, NO_MOVES);
    const state = replay(format.game, deal, timeline.steps);
    return ok({ format, deal, summary, timeline, state, revealed: null, lastLooker: null });
  } catch (error) {
    return damaged(error instanceof Error ? error.message : String(error));
  }
}

export async function loadSitting(database: Database, draft: string): Promise<Result<Sitting>> {
  const saved = await readDraft(database, draft);
  return saved ? replayDraft(saved) : NO_SUCH_DRAFT;
}

/** The parts of a summary that follow from the state of the game. */
export function standing(format: Format, state: unknown): Pick<DraftSummary, "toAct" | "progress"> {
  return { toAct: format.game.toAct(state), progress: format.progress(format.game.tableView(state)) };
}

/** Even after a face-up draft, what each seat prepares is private. */
function isCurtained({ format, summary }: Sitting): boolean {
  const preparing = summary.toAct === null && format.schemas.seatNote !== null;
  return (format.hasSecrets || preparing) && peopleOf(summary.players).length > 1;
}

/** The seat whose private view the page may have, if any. */
export function holderOf(sitting: Sitting): Seat | null {
  const { toAct, players } = sitting.summary;
  if (toAct === null || isCurtained(sitting)) return sitting.revealed;
  const people = peopleOf(players);
  if (people.includes(toAct)) return toAct;
  return people.length === 1 ? (people[0] ?? null) : null;
}

/** After the game, a bot's cards are open to a lone person: nobody else's secrets can follow from them. */
export function mayReveal({ summary }: Sitting, seat: Seat): boolean {
  const people = peopleOf(summary.players);
  if (summary.toAct !== null) return seat === summary.toAct && people.includes(seat);
  return people.includes(seat) || (people.length <= 1 && summary.players[seat] !== undefined);
}

/** Once decks or scores rest on a finished draft, it stands. */
export async function undoAt(database: Database, sitting: Sitting): Promise<Undo | null> {
  const { summary, timeline, lastLooker } = sitting;
  const undo = nextUndo(timeline, peopleOf(summary.players));
  if (!undo || (summary.toAct === null && (await hasNotes(database, summary.id)))) return null;
  const othersMayHaveLooked = sitting.format.hasSecrets && isCurtained(sitting) && lastLooker !== undo.seat;
  return { ...undo, revealed: undo.revealed || othersMayHaveLooked };
}

export function needsConsent({ summary }: Sitting, undo: Undo): boolean {
  return undo.revealed && peopleOf(summary.players).length > 1;
}

export async function sceneOf(database: Database, sitting: Sitting): Promise<Scene> {
  const { format, summary, state } = sitting;
  const noteOf = async (owner: Seat | "table"): Promise<unknown> =>
    (await database.get("notes", [summary.id, owner]))?.note ?? null;
  const seat = holderOf(sitting);
  const undo = await undoAt(database, sitting);
  return {
    draft: summary,
    options: sitting.deal.setup.options,
    table: format.game.tableView(state),
    tableNote: await noteOf("table"),
    curtained: isCurtained(sitting),
    undo: undo && { seat: undo.seat, needsConsent: needsConsent(sitting, undo) },
    undone: sitting.timeline.marks,
    own:
      seat === null
        ? null
        : {
            seat,
            view: format.game.seatView(state, seat),
            moves: seat === summary.toAct ? format.game.legalMoves(state) : [],
            note: await noteOf(seat),
          },
  };
}
