import * as v from "valibot";
import { seededChance } from "../engine/chance.ts";
import type { Hint } from "../engine/coach.ts";
import { type AnyMove, ILLEGAL_MOVE, type Seat } from "../engine/game.ts";
import { advance, replay } from "../engine/replay.ts";
import { extended, type LogEntry, type Played } from "../engine/undo.ts";
import { listed } from "../engine/words.ts";
import { BOT_DEADLINE, type TableApi } from "../protocol/api.ts";
import { withDeadline } from "../protocol/deadline.ts";
import { GAME_STANDS, peopleOf, type Scene } from "../protocol/draft.ts";
import { type Failure, fail, ok, type Result } from "../protocol/result.ts";
import { readNotes, summaryFrom, updateDraft } from "../store/drafts.ts";
import { hintFor, planOfPool, reviewOf, swingsOf } from "./coach.ts";
import type { Dependencies } from "./dependencies.ts";
import {
  holderOf,
  loadSession,
  loneDeck,
  mayReveal,
  needsConsent,
  restingOn,
  type Session,
  sceneOf,
  statusOf,
  staysRevealed,
  undoAt,
} from "./session.ts";

const STALE = fail("stale", "The draft has already moved on.");
const CLOSED = fail("curtain-closed", "It is another player's turn to look.");
const UNAGREED = fail("needs-consent", "Cards have been seen since that move, so everyone must agree.");
const BAD_NOTE = fail("bad-request", "That could not be saved, because it is not in the expected form.");

/** Changes a session, or says why not. */
type Action = (session: Session) => Promise<Failure | null>;

/** Moves that have been made on a copy of the state, and are still to be committed. */
interface Advanced {
  readonly entries: readonly Played[];
  readonly state: unknown;
}

function withMove(
  deps: Dependencies,
  { format }: Session,
  { entries, state }: Advanced,
  move: unknown,
): Result<Advanced> {
  const next = advance(format.game, state, move, seededChance(deps.seed()));
  if (!next.ok) return next;
  const entry = { ...next.value.step, revealed: format.reveals(state, next.value.state) };
  return ok({ entries: [...entries, entry], state: next.value.state });
}

/** Asks the bots' worker. If that is dead, late or wrong, the quick policy moves and the draft goes on. */
async function botMove(
  deps: Dependencies,
  { format, summary }: Session,
  state: unknown,
  seat: Seat,
): Promise<{ move: AnyMove; isOverruled: boolean }> {
  const knowledge = format.game.knowledge(state, seat);
  const moves = format.game.legalMoves(state);
  const seed = deps.seed();
  const bot = summary.players[seat]?.bot ?? "casual";
  const asked = deps.bots
    .choose({ draft: summary.id, format: summary.format, bot, knowledge, moves, seed })
    .catch(() => null);
  const answer = format.game.check(state, await withDeadline(asked, BOT_DEADLINE, () => null));
  const move = answer.ok ? answer.value : format.bots.casual.choose(knowledge, moves, seededChance(seed));
  return { move, isOverruled: !answer.ok };
}

/** A bot's next decision, with the routine moves before and after it, which cost no commit or wait of their own. */
async function botDecision(
  deps: Dependencies,
  session: Session,
  seat: Seat,
): Promise<Result<Advanced & { overruled?: Seat }>> {
  const { game, routineMoves = [] } = session.format;
  const isRoutine = ({ kind }: AnyMove): boolean => routineMoves.includes(kind);
  let made: Advanced = { entries: [], state: session.state };
  let overruled: Seat | undefined;
  while (game.toAct(made.state) === seat) {
    const hasDecided = made.entries.some(({ move }) => !isRoutine(move));
    if (hasDecided && !game.legalMoves(made.state).every(isRoutine)) break;
    const { move, isOverruled } = await botMove(deps, session, made.state, seat);
    if (isOverruled) overruled = seat;
    const next = withMove(deps, session, made, move);
    if (!next.ok) return next;
    made = next.value;
  }
  return ok({ ...made, overruled });
}

/** The one authority over a draft in play: it checks each move, commits it, and keeps the curtain. */
export function createTable(deps: Dependencies): TableApi {
  let current: Session | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  /** Calls take effect in the order they were made. */
  function inTurn<T>(task: () => Promise<T>): Promise<T> {
    const done = queue.then(task);
    queue = done.catch(() => null);
    return done;
  }

  /** The draft as it is on disk now, where another tab may have moved it on. */
  async function load(draft: string): Promise<Result<Session>> {
    const database = await deps.database();
    const summary = summaryFrom(await database.get("drafts", draft));
    const isFresh = (["id", "sequence", "updatedAt"] as const).every(
      (key) => current?.summary[key] === summary?.[key],
    );
    if (current && isFresh) return ok(current);
    const loaded = await loadSession(database, draft);
    current = loaded.ok ? loaded.value : undefined;
    return loaded;
  }

  function act(draft: string, action: Action): Promise<Result<Scene>> {
    return inTurn(async () => {
      const session = await load(draft);
      if (!session.ok) return session;
      return (await action(session.value)) ?? ok(await sceneOf(await deps.database(), session.value));
    });
  }

  /** Slow questions are put to a copy, outside the queue, so that no tap waits for them. */
  async function onCopy<T>(
    draft: string,
    question: (session: Session) => Promise<Result<T>>,
  ): Promise<Result<T>> {
    const session = await inTurn(() => load(draft));
    return session.ok ? question({ ...session.value }) : session;
  }

  /** The session changes only once the entries are on the disk. */
  async function commit(
    session: Session,
    entries: readonly LogEntry[],
    state: unknown,
  ): Promise<Failure | null> {
    const { format, summary } = session;
    const log = entries.map((entry, place) => ({
      draft: summary.id,
      sequence: summary.sequence + place,
      ...entry,
    }));
    const change = {
      ...statusOf(format, state),
      sequence: summary.sequence + entries.length,
      undos: summary.undos + entries.filter((entry) => "backTo" in entry).length,
      updatedAt: deps.now(),
    };
    const after = await updateDraft(await deps.database(), summary, change, { log });
    if (!after) return STALE;
    session.state = state;
    session.summary = after;
    session.timeline = extended(session.timeline, entries);
    if (!staysRevealed(session)) session.revealed = null;
    return null;
  }

  async function saveNote(
    session: Session,
    owner: Seat | "table",
    value: unknown,
    preparing: readonly Seat[],
  ): Promise<Failure | null> {
    const note = { draft: session.summary.id, owner, note: value, savedAt: deps.now() };
    const change = { preparing, updatedAt: note.savedAt, ...loneDeck(session, [note]) };
    if (!(await updateDraft(await deps.database(), session.summary, change, { note }))) return STALE;
    session.summary = { ...session.summary, ...change };
    return null;
  }

  return {
    open: (draft) =>
      act(draft, async (session) => {
        session.revealed = null;
        // Another tab may have fetched details.
        session.known = undefined;
        return null;
      }),

    reveal: (draft, seat) =>
      act(draft, async (session) => {
        if (!mayReveal(session, seat)) return CLOSED;
        session.revealed = seat;
        session.lastToLook = seat;
        return null;
      }),

    play: (draft, sequence, move) =>
      act(draft, async (session) => {
        if (sequence !== session.summary.sequence) return STALE;
        const { toAct, players } = session.summary;
        if (toAct === null) return ILLEGAL_MOVE;
        const isOpen = !players[toAct]?.bot && session.format.isPublicMove?.(session.state, move);
        if (holderOf(session) !== toAct && !isOpen) return CLOSED;
        const made = withMove(deps, session, { entries: [], state: session.state }, move);
        return made.ok ? commit(session, made.value.entries, made.value.state) : made;
      }),

    playBot: (draft, sequence) =>
      onCopy(draft, async (session) => {
        const { toAct, players } = session.summary;
        if (sequence !== session.summary.sequence) return STALE;
        if (toAct === null || !players[toAct]?.bot) return ILLEGAL_MOVE;
        const made = await botDecision(deps, session, toAct);
        if (!made.ok) return made;
        const { entries, state, overruled } = made.value;
        const scene = await act(draft, async (now) =>
          sequence === now.summary.sequence ? commit(now, entries, state) : STALE,
        );
        return scene.ok && overruled !== undefined ? ok({ ...scene.value, overruled }) : scene;
      }),

    undo: (draft, sequence, agreed) =>
      act(draft, async (session) => {
        if (sequence !== session.summary.sequence) return STALE;
        const undo = undoAt(session);
        if (!undo) return ILLEGAL_MOVE;
        const database = await deps.database();
        const resting = await restingOn(database, session, await readNotes(database, draft));
        if (resting.length > 0)
          return fail(
            "illegal-move",
            session.summary.result ? GAME_STANDS : `This draft stands, because it has ${listed(resting)}.`,
          );
        if (needsConsent(session, undo) && !agreed) return UNAGREED;
        const { format, deal, timeline } = session;
        return commit(session, [undo], replay(format, deal, timeline.steps.slice(0, undo.backTo)));
      }),

    async hint(draft): Promise<Result<Hint>> {
      const hint = await onCopy(draft, (session) => hintFor(deps, session));
      if (!hint.ok) return hint;
      await act(draft, async (session) => {
        const change = { hints: session.summary.hints + 1 };
        if (await updateDraft(await deps.database(), session.summary, change))
          session.summary = { ...session.summary, ...change };
        return null;
      });
      return hint;
    },

    review: (draft, agreed) => onCopy(draft, (session) => reviewOf(deps, session, agreed)),

    planPool: (draft, seat) => onCopy(draft, (session) => planOfPool(deps, session, seat)),

    swings: (game) => onCopy(game, swingsOf),

    showDecks: (draft, agreed) =>
      onCopy(draft, async (session) => (await import("./verdict.ts")).shownDecks(deps, session, agreed)),

    simulate: async (decks, batch) => (await import("./verdict.ts")).simulateBatch(deps, decks, batch),

    pullList: (draft, agreed) =>
      onCopy(draft, async (session) => (await import("./pull-list.ts")).poolsToPull(deps, session, agreed)),

    saveSeatNote: (draft, seat, note, ready) =>
      act(draft, async (session) => {
        if (holderOf(session) !== seat) return CLOSED;
        if (session.summary.players[seat]?.bot) return fail("bad-request", "A bot builds its own deck.");
        const checked = v.safeParse(session.format.schemas.seatNote ?? v.never(), note);
        const { players, preparing } = session.summary;
        const still = peopleOf(players).filter((other) =>
          other === seat ? !ready : preparing.includes(other),
        );
        return checked.success ? saveNote(session, seat, checked.output, still) : BAD_NOTE;
      }),

    saveTableNote: (draft, note) =>
      act(draft, async (session) => {
        const checked = v.safeParse(session.format.schemas.tableNote, note);
        return checked.success
          ? saveNote(session, "table", checked.output, session.summary.preparing)
          : BAD_NOTE;
      }),
  };
}
