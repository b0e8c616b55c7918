import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { GameTypes, Seat } from "../../engine/game.ts";
import type { Scene } from "../../protocol/draft.ts";
import type { ErrorCode, Result } from "../../protocol/result.ts";
import { engine } from "../engine.ts";
import { notify } from "../kit/notices.tsx";
import { addSpareEntry, isOnSpareEntry } from "../router.ts";

/** What a board may ask of the table. Each answer arrives as a new scene. */
export interface Table<T extends GameTypes = GameTypes> {
  play(sequence: number, move: T["move"]): Promise<boolean>;
  playBot(sequence: number): Promise<boolean>;
  undo(sequence: number, agreed: boolean): Promise<boolean>;
  reveal(seat: Seat): Promise<boolean>;
  /** Brings the curtain down at once, then catches up with the save. */
  conceal(): Promise<boolean>;
  saveSeatNote(seat: Seat, note: T["seatNote"], ready: boolean): Promise<boolean>;
  saveTableNote(note: T["tableNote"]): Promise<boolean>;
}

export interface BoardProps<T extends GameTypes = GameTypes> {
  readonly scene: Scene<T>;
  readonly table: Table<T>;
  /** The parts of the address after the draft's id. */
  readonly path: readonly string[];
}

/** These mean that the screen is behind the save, and catching up is the whole cure. */
const BEHIND: readonly ErrorCode[] = [
  "stale",
  "illegal-move",
  "curtain-closed",
  "needs-consent",
  "not-found",
];
/** Long enough to follow each of a bot's moves. */
const BOT_PACE = 450;

type SetScene = (change: (scene: Scene | null) => Scene | null) => void;

function connect(draft: string, setScene: SetScene, setProblem: (message: string) => void): Table {
  // An answer asked for before the curtain last fell may be private, so it is dropped.
  let curtainFalls = 0;

  async function show(
    call: Promise<Result<Scene>>,
    refused: (code: ErrorCode, message: string) => void = recover,
  ): Promise<boolean> {
    const asked = curtainFalls;
    const result = await call;
    if (!result.ok) refused(result.error.code, result.error.message);
    else if (asked === curtainFalls) setScene(() => result.value);
    return result.ok;
  }

  function recover(code: ErrorCode, message: string): void {
    if (BEHIND.includes(code)) void conceal();
    else notify({ message, stays: true, action: { label: "Reload", run: () => location.reload() } });
  }

  function conceal(): Promise<boolean> {
    curtainFalls++;
    setScene((scene) => (scene?.curtained ? { ...scene, own: null } : scene));
    return show(engine.open(draft), (_, message) => setProblem(message));
  }

  return {
    conceal,
    play: (sequence, move) => show(engine.play(draft, sequence, move)),
    playBot: (sequence) => show(engine.playBot(draft, sequence)),
    undo: (sequence, agreed) => show(engine.undo(draft, sequence, agreed)),
    reveal: (seat) => show(engine.reveal(draft, seat)),
    saveSeatNote: (seat, note, ready) => show(engine.saveSeatNote(draft, seat, note, ready)),
    saveTableNote: (note) => show(engine.saveTableNote(draft, note)),
  };
}

function useBots(scene: Scene | null, table: Table): void {
  useEffect(() => {
    const draft = scene?.draft;
    if (!draft || draft.toAct === null || !draft.players[draft.toAct]?.bot) return;
    const timer = setTimeout(() => table.playBot(draft.sequence), BOT_PACE);
    return () => clearTimeout(timer);
  }, [scene, table]);
}

/** Leaving the app brings the curtain down. So does Back, which otherwise leaves the page. */
function useCurtainCord(scene: Scene | null, table: Table): void {
  const lifted = !!scene?.curtained && scene.own !== null;
  // Alone at a finished draft there is nothing to hide, and nothing to catch up with.
  const settled = !!scene && !scene.curtained && scene.draft.toAct === null;
  useLayoutEffect(() => {
    if (lifted) addSpareEntry();
    const page = location.hash;
    let wasOnSpare = isOnSpareEntry();
    const onBack = (): void => {
      if (lifted) void table.conceal();
      else if (wasOnSpare && location.hash === page) history.back();
      wasOnSpare = false;
    };
    const onLeave = (): void => void (settled || table.conceal());
    const listening = new AbortController();
    addEventListener("popstate", onBack, listening);
    addEventListener("pagehide", onLeave, listening);
    document.addEventListener("visibilitychange", onLeave, listening);
    return () => listening.abort();
  }, [lifted, settled, table]);
}

/** Sits down at a draft for as long as the component is mounted. */
export function useSeatAtTable(draft: string): { scene: Scene | null; problem: string | null; table: Table } {
  const [scene, setScene] = useState<Scene | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const table = useMemo(() => connect(draft, setScene, setProblem), [draft]);
  useLayoutEffect(() => void table.conceal(), [table]);
  useBots(scene, table);
  useCurtainCord(scene, table);
  return { scene, problem, table };
}
