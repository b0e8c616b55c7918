import { type Failure, fail } from "../protocol/result.ts";
import type { Dependencies } from "./dependencies.ts";

const NO_STORAGE =
  "This browser will not let the app save, as happens in some private windows. Open it in an ordinary window, or allow site data.";

/** What each storage fault means for the player. */
const STORAGE_FAULTS: Readonly<Record<string, string>> = {
  QuotaExceededError: "This device is out of room, so that was not saved. Free some space and try again.",
  VersionError: "Pocket Draft has been updated in another tab. Reload to carry on.",
  SecurityError: NO_STORAGE,
};

/** How a connection that the system has killed shows itself. */
const LOST = ["InvalidStateError", "UnknownError"];

function explain(error: unknown): Failure {
  if (typeof indexedDB === "undefined") return fail("storage", NO_STORAGE);
  const cause = error instanceof Error ? error.message : String(error);
  if (!(error instanceof DOMException))
    return fail("unexpected", `Something went wrong. Reload and try again. ${cause}`);
  return fail(
    "storage",
    STORAGE_FAULTS[error.name] ??
      `This device's storage failed, and nothing was changed. Reload, and if this is a private window, try an ordinary one. ${cause}`,
  );
}

/** Runs a call, once more on a new connection if the old one was lost, and turns a throw into a result. */
export async function guard<T>(deps: Dependencies, call: () => Promise<T>): Promise<T | Failure> {
  try {
    return await call();
  } catch (error) {
    if (!(error instanceof DOMException && LOST.includes(error.name))) return explain(error);
    return deps.database("afresh").then(call).catch(explain);
  }
}
