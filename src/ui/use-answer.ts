import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import type { Result } from "../protocol/result.ts";

/** A screen could not get what it needs. The message is fit for the player. */
export class Refused extends Error {}

/** The answer to a call, asked on mounting and again on request. `ask` must keep its identity. */
export function useAnswer<T>(ask: () => Promise<Result<T>>): [T | undefined, () => Promise<void>] {
  const [result, setResult] = useState<Result<T>>();
  const refresh = useCallback(async () => setResult(await ask()), [ask]);
  useLayoutEffect(() => void refresh(), [refresh]);
  if (result && !result.ok) throw new Refused(result.error.message);
  return [result?.value, refresh];
}
