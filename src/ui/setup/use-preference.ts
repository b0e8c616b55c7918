import { useCallback, useState } from "preact/hooks";
import { engine } from "../engine.ts";
import { orNotify } from "../kit/notices.tsx";
import { useAnswer } from "../use-answer.ts";

/** A value kept between visits, undefined until it is read. Keys added since it was saved take their defaults. */
export function usePreference<T extends object>(
  key: string,
  defaults: T,
): [value: T | undefined, change: (change: Partial<T>) => void, reread: () => Promise<void>] {
  const [saved, reread] = useAnswer(useCallback(() => engine.readPreference(key), [key]));
  const [changes, setChanges] = useState<Partial<T>>({});
  const change = (changed: Partial<T>): void => {
    setChanges((before) => ({ ...before, ...changed }));
    void orNotify(engine.savePreference(key, changed));
  };
  return [saved && { ...defaults, ...saved, ...changes }, change, reread];
}
