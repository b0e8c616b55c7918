import { useEffect } from "preact/hooks";
import type { Scene } from "../../protocol/draft.ts";
import type { Table } from "./board.ts";

/** Long enough to follow each of a bot's moves. */
const BOT_PACE = 400;

export function useBots(scene: Scene | null, table: Table): void {
  useEffect(() => {
    const draft = scene?.draft;
    if (!draft || draft.toAct === null || !draft.players[draft.toAct]?.bot) return;
    const timer = setTimeout(() => table.playBot(draft.sequence), BOT_PACE);
    return () => clearTimeout(timer);
  }, [scene, table]);
}
