import { useEffect } from "preact/hooks";
import type { Scene } from "../../protocol/draft.ts";
import type { Table } from "./board.ts";
import { isBot } from "./names.ts";

/** Long enough to follow each of a bot's moves. */
const BOT_PACE = 400;
/** These boards show a bot's moves at a pace of their own, so the bot need not wait. */
const SELF_PACED = ["magic"];

/** Bots wait while the app is hidden. Its return brings a new scene, which sets them going. */
export function useBots(scene: Scene | null, table: Table): void {
  useEffect(() => {
    const draft = scene?.draft;
    if (!draft || draft.toAct === null || !isBot(draft, draft.toAct)) return;
    const timer = setTimeout(
      () => document.visibilityState === "hidden" || table.playBot(draft.sequence),
      SELF_PACED.includes(draft.format) ? 0 : BOT_PACE,
    );
    return () => clearTimeout(timer);
  }, [scene, table]);
}
