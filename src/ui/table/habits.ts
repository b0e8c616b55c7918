import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Scene } from "../../protocol/draft.ts";
import { addSpareEntry, isOnSpareEntry, route } from "../router.ts";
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

/** Leaving the app brings the curtain down. So does Back, which otherwise leaves the page. */
export function useCurtainCord(scene: Scene | null, table: Table): void {
  const lifted = !!scene?.curtained && scene.own !== null;
  const page = route.value.join("/");
  // Alone at a finished draft there is nothing to hide, and nothing to catch up with.
  const settled = !!scene && !scene.curtained && scene.draft.toAct === null;
  useLayoutEffect(() => {
    if (lifted) addSpareEntry();

    let wasOnSpare = isOnSpareEntry();
    const onBack = (): void => {
      if (lifted) void table.conceal();
      else if (wasOnSpare && location.hash === `#/${page}`) history.back();
      wasOnSpare = false;
    };
    const onLeave = (): void => void (settled || table.conceal());
    const listening = new AbortController();
    addEventListener("popstate", onBack, listening);
    addEventListener("pagehide", onLeave, listening);
    document.addEventListener("visibilitychange", onLeave, listening);
    return () => listening.abort();
  }, [lifted, settled, page, table]);
}

/** The browser drops the lock whenever the page is hidden, so it is asked for again on each return. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const request = (): void => {
      if (document.visibilityState === "visible")
        lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
