import { useLayoutEffect } from "preact/hooks";
import type { Scene } from "../../protocol/draft.ts";
import { addSpareEntry, isOnSpareEntry, route } from "../router.ts";
import type { Table } from "./board.ts";

/** Leaving the app brings the curtain down. So does Back, which otherwise leaves the page. */
export function useConcealOnLeave(scene: Scene | null, table: Table): void {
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
    // WebKit may freeze a hidden page mid-transaction, which blocks the database. So the worker is told on return.
    const onSwitch = ({ type }: Event): void => {
      if (settled) return;
      if (type === "pagehide" || document.visibilityState === "hidden") table.cover();
      else void table.conceal();
    };
    const listening = new AbortController();
    addEventListener("popstate", onBack, listening);
    addEventListener("pagehide", onSwitch, listening);
    document.addEventListener("visibilitychange", onSwitch, listening);
    return () => listening.abort();
  }, [lifted, settled, page, table]);
}
