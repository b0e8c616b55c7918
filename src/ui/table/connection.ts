import type { Scene } from "../../protocol/draft.ts";
import type { ErrorCode, Refusal, Result } from "../../protocol/result.ts";
import { engine } from "../engine.ts";
import { notify } from "../kit/notices.tsx";
import type { Table } from "./board.ts";
import { nameOf } from "./names.ts";

/** These mean that the screen is behind the save, and catching up is the whole cure. */
const BEHIND: readonly ErrorCode[] = ["stale", "curtain-closed", "needs-consent", "not-found"];

const RETRY_AFTER = 20_000;

export interface Shown {
  readonly scene: Scene | null;
  readonly problem: Refusal | null;
  /** Counts the times that the screen was put right from the save. A board starts afresh at each. */
  readonly corrections: number;
}

export const NOTHING_SHOWN: Shown = { scene: null, problem: null, corrections: 0 };

export interface Connection extends Table {
  close(): void;
}

/** Turns a board's requests into calls, and their answers into what the screen shows. */
export function connect(draft: string, update: (change: (shown: Shown) => Shown) => void): Connection {
  // An answer asked for before the curtain last fell may be private, so it is dropped.
  let curtainFalls = 0;
  let corrections = 0;
  const otherTabs = new BroadcastChannel(`pocket-draft-${draft}`);
  let isClosed = false;
  let hasBotFailed = false;

  async function show(
    call: Promise<Result<Scene>>,
    refused: (refusal: Refusal) => void = recover,
  ): Promise<boolean> {
    const asked = curtainFalls;
    const result = await call;
    if (!result.ok) refused(result.error);
    else if (asked === curtainFalls) update(() => ({ scene: result.value, problem: null, corrections }));
    return result.ok;
  }

  async function change(call: Promise<Result<Scene>>, refused = recover): Promise<boolean> {
    const changed = await show(call, refused);
    if (changed && !isClosed) otherTabs.postMessage("changed");
    return changed;
  }

  function cover(): void {
    curtainFalls++;
    update((shown) => (shown.scene?.curtained ? { ...shown, scene: { ...shown.scene, own: null } } : shown));
  }

  function conceal(): Promise<boolean> {
    cover();
    return show(engine.open(draft), (problem) => update((shown) => ({ ...shown, problem })));
  }

  function catchUp(): void {
    corrections++;
    void conceal();
  }

  function recover({ code, message }: Refusal): void {
    if (BEHIND.includes(code)) return void conceal();
    // A refused move changed nothing, so the screen and any choice begun on it stand.
    if (code === "illegal-move") return void notify({ message });
    notify({ message, stays: true, action: { label: "Reload", run: () => location.reload() } });
    // Whatever the screen showed ahead of the save is taken back.
    catchUp();
  }

  /** A bot's move that could not be saved is asked for again, but not at once. */
  function retryLater(refusal: Refusal): void {
    if (refusal.code !== "storage") return void recover(refusal);
    const timer = setTimeout(() => isClosed || conceal(), RETRY_AFTER);
    const run = (): void => {
      clearTimeout(timer);
      if (!isClosed) void conceal();
    };
    notify({ message: refusal.message, stays: true, action: { label: "Try again", run } });
  }

  /** A bot that fails once may fail at every move, so it is reported once. */
  async function playBot(sequence: number): Promise<Result<Scene>> {
    const result = await engine.playBot(draft, sequence);
    if (result.ok && result.value.overruled !== undefined && !hasBotFailed) {
      hasBotFailed = true;
      const name = nameOf(result.value.draft, result.value.overruled);
      notify({ message: `${name} could not choose a move, so a casual bot chose for it.` });
    }
    return result;
  }

  otherTabs.onmessage = catchUp;
  return {
    cover,
    conceal,
    reveal: (seat) => show(engine.reveal(draft, seat)),
    play: (sequence, move) => change(engine.play(draft, sequence, move)),
    playBot: (sequence) => change(playBot(sequence), retryLater),
    undo: (sequence, agreed) => change(engine.undo(draft, sequence, agreed)),
    saveSeatNote: (seat, note, ready) => change(engine.saveSeatNote(draft, seat, note, ready)),
    saveTableNote: (note) => change(engine.saveTableNote(draft, note)),
    close(): void {
      isClosed = true;
      otherTabs.close();
    },
  };
}
