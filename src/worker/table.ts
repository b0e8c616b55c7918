import * as v from "valibot";
import { seededChance } from "../engine/chance.ts";
import type { Seat } from "../engine/game.ts";
import { advance, replay } from "../engine/replay.ts";
import { extended, type LogEntry } from "../engine/undo.ts";
import type { TableApi } from "../protocol/api.ts";
import { peopleOf, type Scene } from "../protocol/draft.ts";
import { type Failure, fail, ok, type Result } from "../protocol/result.ts";
import { appendToLog, putNote } from "../store/drafts.ts";
import { botMove } from "./bot-turn.ts";
import { hintFor, reviewOf } from "./coach.ts";
import type { House } from "./house.ts";
import {
  holderOf,
  loadSitting,
  mayReveal,
  needsConsent,
  type Sitting,
  sceneOf,
  standing,
  undoAt,
} from "./sitting.ts";

const STALE = fail("stale", "The draft has already moved on.");
const ILLEGAL = fail("illegal-move", "That move is not allowed now.");
const CLOSED = fail("curtain-closed", "It is another player's turn to look.");
const UNAGREED = fail("needs-consent", "Cards have been seen since that move, so everyone must agree.");
const BAD_NOTE = fail("bad-request", "That could not be saved, because it is not in the expected form.");

/** Changes a sitting, or says why not. */
type Action = (sitting: Sitting) => Promise<Failure | null>;

/** The one authority over a draft in play: it checks each move, commits it, and keeps the curtain. */
export function createTable(house: House): TableApi {
  let current: Sitting | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  /** Calls take effect in the order they were made. */
  function inTurn<T>(task: () => Promise<T>): Promise<T> {
    const done = queue.then(task);
    queue = done.catch(() => null);
    return done;
  }

  /** The draft as it is on disk now, where another tab may have moved it on. */
  async function sit(draft: string): Promise<Result<Sitting>> {
    const database = await house.database();
    const summary = await database.get("drafts", draft);
    const isFresh = (["id", "sequence", "updatedAt"] as const).every(
      (key) => current?.summary[key] === summary?.[key],
    );
    if (current && summary && isFresh) return ok(Object.assign(current, { summary }));
    const loaded = await loadSitting(database, draft);
    current = loaded.ok ? loaded.value : undefined;
    return loaded;
  }

  function act(draft: string, action: Action): Promise<Result<Scene>> {
    return inTurn(async () => {
      const sitting = await sit(draft);
      if (!sitting.ok) return sitting;
      return (await action(sitting.value)) ?? ok(await sceneOf(await house.database(), sitting.value));
    });
  }

  /** Slow questions are put to a copy, outside the queue, so that no tap waits for them. */
  async function consult<T>(
    draft: string,
    question: (sitting: Sitting) => Promise<Result<T>>,
  ): Promise<Result<T>> {
    const sitting = await inTurn(() => sit(draft));
    return sitting.ok ? question({ ...sitting.value }) : sitting;
  }

  /** The sitting changes only once the entry is on the disk. */
  async function commit(sitting: Sitting, entry: LogEntry, state: unknown): Promise<Failure | null> {
    const { format, summary } = sitting;
    const record = { draft: summary.id, sequence: summary.sequence, ...entry };
    const after = {
      ...summary,
      ...standing(format, state),
      sequence: summary.sequence + 1,
      updatedAt: house.now(),
    };
    if (!(await appendToLog(await house.database(), record, after))) return STALE;
    sitting.state = state;
    sitting.summary = after;
    sitting.timeline = extended(sitting.timeline, entry);
    if (after.toAct !== sitting.revealed) sitting.revealed = null;
    return null;
  }

  async function makeMove(sitting: Sitting, move: unknown): Promise<Failure | null> {
    const { format, state } = sitting;
    const next = advance(format.game, state, move, seededChance(house.seed()));
    return next
      ? commit(sitting, { ...next.step, revealed: format.reveals(state, next.state) }, next.state)
      : ILLEGAL;
  }

  async function saveNote(
    sitting: Sitting,
    owner: Seat | "table",
    note: unknown,
    preparing: readonly Seat[],
  ): Promise<null> {
    const change = { preparing, updatedAt: house.now() };
    await putNote(
      await house.database(),
      { draft: sitting.summary.id, owner, note, savedAt: change.updatedAt },
      change,
    );
    sitting.summary = { ...sitting.summary, ...change };
    return null;
  }

  return {
    open: (draft) =>
      act(draft, async (sitting) => {
        sitting.revealed = null;
        return null;
      }),

    reveal: (draft, seat) =>
      act(draft, async (sitting) => {
        if (!mayReveal(sitting, seat)) return CLOSED;
        sitting.revealed = seat;
        sitting.lastLooker = seat;
        return null;
      }),

    play: (draft, sequence, move) =>
      act(draft, async (sitting) => {
        if (sequence !== sitting.summary.sequence) return STALE;
        if (sitting.summary.toAct === null) return ILLEGAL;
        return holderOf(sitting) === sitting.summary.toAct ? makeMove(sitting, move) : CLOSED;
      }),

    playBot: (draft, sequence) =>
      consult(draft, async (sitting) => {
        const { toAct, players } = sitting.summary;
        if (sequence !== sitting.summary.sequence) return STALE;
        const bot = toAct === null ? null : players[toAct]?.bot;
        if (toAct === null || !bot) return ILLEGAL;
        const move = await botMove(house, sitting, toAct, bot);
        return act(draft, async (now) => (sequence === now.summary.sequence ? makeMove(now, move) : STALE));
      }),

    undo: (draft, sequence, agreed) =>
      act(draft, async (sitting) => {
        if (sequence !== sitting.summary.sequence) return STALE;
        const undo = await undoAt(await house.database(), sitting);
        if (!undo) return ILLEGAL;
        if (needsConsent(sitting, undo) && !agreed) return UNAGREED;
        const { format, deal, timeline } = sitting;
        return commit(sitting, undo, replay(format.game, deal, timeline.steps.slice(0, undo.backTo)));
      }),

    hint: (draft) => consult(draft, (sitting) => hintFor(house, sitting)),
    review: (draft, agreed) => consult(draft, (sitting) => reviewOf(house, sitting, agreed)),

    saveSeatNote: (draft, seat, note, ready) =>
      act(draft, async (sitting) => {
        if (holderOf(sitting) !== seat) return CLOSED;
        const checked = v.safeParse(sitting.format.schemas.seatNote ?? v.never(), note);
        const { players, preparing } = sitting.summary;
        const still = peopleOf(players).filter((other) =>
          other === seat ? !ready : preparing.includes(other),
        );
        return checked.success ? saveNote(sitting, seat, checked.output, still) : BAD_NOTE;
      }),

    saveTableNote: (draft, note) =>
      act(draft, async (sitting) => {
        const checked = v.safeParse(sitting.format.schemas.tableNote, note);
        return checked.success
          ? saveNote(sitting, "table", checked.output, sitting.summary.preparing)
          : BAD_NOTE;
      }),
  };
}
