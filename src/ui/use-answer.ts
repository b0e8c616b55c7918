import { useCallback, useEffect, useState } from "preact/hooks";
import type { Result } from "../protocol/result.ts";
import { orNotify } from "./kit/notices.tsx";

/** The answer to a call, asked on mounting and again on request. `ask` must keep its identity. */
export function useAnswer<T>(ask: () => Promise<Result<T>>): [T | undefined, () => Promise<void>] {
  const [answer, setAnswer] = useState<T>();
  const refresh = useCallback(async () => setAnswer(await orNotify(ask())), [ask]);
  useEffect(() => void refresh(), [refresh]);
  return [answer, refresh];
}
