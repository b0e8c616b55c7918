import * as v from "valibot";
import { range } from "../engine/arrays.ts";
import { atRulesVersion, type Format } from "../engine/format.ts";
import type { Seat } from "../engine/game.ts";
import { Replay } from "../engine/replay.ts";
import { extended, NO_MOVES, nextUndo, type Timeline, type Undo, undoMarks } from "../engine/undo.ts";
import { loadFormat } from "../load-format.ts";
import { type DraftSummary, peopleOf, type Scene } from "../protocol/draft.ts";
import { type Failure, fail, ok, type Result } from "../protocol/result.ts";
import type { Database, DealRecord, NoteRecord } from "../store/database.ts";
import { readDraft, readGames, readNotes, type SavedDraft, summaryFrom } from "../store/drafts.ts";
import { type CachedRecords, detailsFor } from "./card-details.ts";

/** A draft in the worker's memory. */
export interface Session {
  /** Under the rules that the draft was dealt under. */
  readonly format: Format;
  readonly deal: DealRecord;
  summary: DraftSummary;
  state: unknown;
  /** Who lifted the curtain. It is never saved, so a reload brings the curtain down. */
  revealed: Seat | null;
  /** Who lifted it last, as far as this worker knows. */
  lastToLook: Seat | null;
  timeline: Timeline;
  /** What the card store holds of its cards, once a screen has needed it. */
  known?: CachedRecords;
}

export const NO_SUCH_DRAFT: Failure = fail(
  "not-found",
  "This draft is not on this device. It may have been deleted.",
);

function damaged(cause: string): Failure {
  return fail("damaged-draft", `This draft's save is damaged. ${cause}.`);
}

export async function replayDraft({
  summary: record,
  deal,
  log,
  notes,
}: SavedDraft): Promise<Result<Session>> {
  const summary = summaryFrom(record);
  if (!summary) return damaged("Its players cannot be read");
  const latest = await loadFormat(summary.format);
  if (!latest || (deal && deal.rulesVersion > latest.rulesVersion)) {
    return fail("damaged-draft", "A newer Pocket Draft made this draft. Update the app to open it.");
  }
  if (!deal || log.length !== summary.sequence) return damaged("Part of it is missing");
  const format = atRulesVersion(latest, deal.rulesVersion);
  if (!format) return damaged("It names rules that there never were");
  try {
    const { steps, marks } = extended(NO_MOVES, log);
    const replay = new Replay(format, deal);
    const timeline = {
      marks,
      steps: steps.map((step) => (replay.take(step) ? step : { ...step, isPart: true })),
    };
    const undos = log.filter((entry) => "backTo" in entry).length;
    const { state } = replay;
    return ok({
      format,
      deal,
      summary: {
        ...summary,
        ...statusOf(format, state),
        ...loneDeck({ format, summary, state }, notes),
        undos,
      },
      timeline,
      state,
      revealed: null,
      lastToLook: null,
    });
  } catch (error) {
    return damaged(error instanceof Error ? error.message : String(error));
  }
}

export async function loadSession(database: Database, draft: string): Promise<Result<Session>> {
  const saved = await readDraft(database, draft);
  return saved ? replayDraft(saved) : NO_SUCH_DRAFT;
}

/** The parts of a summary that follow from the state of the game. */
export function statusOf(
  format: Format,
  state: unknown,
): Pick<DraftSummary, "toAct" | "progress" | "result" | "decks"> {
  const table = format.game.tableView(state);
  return {
    toAct: format.game.toAct(state),
    progress: format.progress(table),
    result: format.result?.(table) ?? null,
    ...(format.decks && { decks: format.decks(table) }),
  };
}

/** Whether more people than one may pick up the phone: those who play, or who drafted with the one who does. */
function isShared({ players, match }: DraftSummary): boolean {
  const { length } = peopleOf(players);
  return length > 1 || (length === 1 && !!match?.isShared);
}

/** The colours of a saved deck. Only someone who plays alone has nobody to keep them from. */
export function loneDeck(
  { format, summary, state }: Pick<Session, "format" | "summary" | "state">,
  notes: readonly NoteRecord[],
): Pick<DraftSummary, "decks"> {
  const { deckIn, schemas, game } = format;
  const people = peopleOf(summary.players);
  const saved = notes.find(({ owner }) => owner === people[0]);
  if (!deckIn || !schemas.seatNote || !saved || people.length > 1) return {};
  const note = v.safeParse(schemas.seatNote, saved.note);
  const deckAt = (seat: Seat): string[] =>
    note.success && seat === saved.owner ? deckIn(game.seatView(state, seat), note.output) : [];
  return { decks: range(summary.players.length).map(deckAt) };
}

/** Even after a face-up draft, what each seat prepares is private. */
function isCurtained({ format, summary }: Session): boolean {
  const preparing = summary.toAct === null && format.schemas.seatNote !== null;
  return (format.hasSecrets || preparing) && isShared(summary);
}

/** The seat whose private view the page may have, if any. */
export function holderOf(session: Session): Seat | null {
  const { toAct, players } = session.summary;
  if (toAct === null || isCurtained(session)) return session.revealed;
  const people = peopleOf(players);
  if (people.includes(toAct)) return toAct;
  return people.length === 1 ? (people[0] ?? null) : null;
}

/** After the game, a bot's cards are open to a lone person: nobody else's secrets can follow from them. */
export function mayReveal({ summary }: Session, seat: Seat): boolean {
  const people = peopleOf(summary.players);
  if (summary.toAct !== null) return people.includes(seat) && (seat === summary.toAct || people.length === 1);
  return people.includes(seat) || (!isShared(summary) && summary.players[seat] !== undefined);
}

/** The curtain falls when the turn passes, unless there is nobody to pass the phone to. */
export function staysRevealed({ summary: { toAct, players }, revealed }: Session): boolean {
  return toAct === revealed || (toAct !== null && peopleOf(players).length === 1);
}

/** The move that an undo would take back, if any. */
export function undoAt(session: Session): Undo | null {
  const undo = nextUndo(session.timeline, peopleOf(session.summary.players));
  if (!undo) return null;
  const othersMayHaveLooked =
    session.format.hasSecrets && isCurtained(session) && session.lastToLook !== undo.seat;
  return { ...undo, revealed: undo.revealed || othersMayHaveLooked };
}

/** A finished draft stands while decks, scores or games rest on it, and a game once its players have begun another. */
export async function restingOn(
  database: Database,
  { format, summary }: Session,
  notes: readonly NoteRecord[],
): Promise<string[]> {
  if (summary.toAct !== null) return [];
  const { follows, match, createdAt } = summary;
  if (follows && match) {
    const isLater = (game: DraftSummary): boolean =>
      game.createdAt > createdAt && game.match?.seats.join() === match.seats.join();
    return (await readGames(database, follows)).some(isLater) ? ["a later game"] : [];
  }
  const work = notes.flatMap(({ note }) => format.workIn?.(note, summary.players.length) ?? []);
  const games = await database.countFromIndex("drafts", "follows", summary.id);
  return [...new Set(work), ...(games > 0 ? ["a game"] : [])];
}

export function needsConsent({ summary }: Session, undo: Undo): boolean {
  return undo.revealed && peopleOf(summary.players).length > 1;
}

export async function sceneOf(database: Database, session: Session): Promise<Scene> {
  const { format, summary, state } = session;
  const notes = await readNotes(database, summary.id);
  const noteOf = (owner: Seat | "table"): unknown => notes.find((note) => note.owner === owner)?.note ?? null;
  const seat = holderOf(session);
  const undo = undoAt(session);
  const withDetails = await detailsFor(database, session);
  return {
    draft: summary,
    options: session.deal.setup.options,
    table: withDetails(format.game.tableView(state)),
    tableNote: noteOf("table"),
    curtained: isCurtained(session),
    hasGameCoach: !!format.loadGameCoach,
    undo: undo && {
      seat: undo.seat,
      needsConsent: needsConsent(session, undo),
      barredBy: await restingOn(database, session, notes),
    },
    undone: undoMarks(session.timeline),
    own:
      seat === null
        ? null
        : {
            seat,
            view: withDetails(format.game.seatView(state, seat)),
            moves: seat === summary.toAct ? format.game.legalMoves(state) : [],
            note: noteOf(seat),
          },
  };
}
