import { useEffect, useState } from "preact/hooks";
import { engine } from "../engine.ts";
import { orNotify } from "../kit/notices.tsx";

/** A value kept between visits, undefined until it is read. Keys added since it was saved take their defaults. */
export function usePreference<T extends object>(
  key: string,
  defaults: T,
): [T | undefined, (change: Partial<T>) => void] {
  const [saved, setSaved] = useState<Partial<T>>();
  useEffect(() => {
    void orNotify(engine.readPreference(key)).then((read) => setSaved(read ?? {}));
  }, [key]);
  const change = (changed: Partial<T>): void =>
    setSaved((before) => {
      const after = { ...before, ...changed };
      void orNotify(engine.savePreference(key, after));
      return after;
    });
  return [saved && { ...defaults, ...saved }, change];
}
