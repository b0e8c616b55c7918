import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

/** A tab left open through an update asks for code that is gone. A reload brings it the new build. */
function reloadOnce(): boolean {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const justReloaded = load?.type === "reload" && performance.now() < 10_000;
  if (!justReloaded) location.reload();
  return !justReloaded;
}

/** A component whose code loads when it is first shown. A failed load goes to the error boundary. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function Lazy(props: Props): JSX.Element | null {
    const [outcome, setOutcome] = useState<{ error?: unknown }>({});
    useEffect(() => {
      if (Loaded) return;
      load().then(
        (component) => {
          Loaded = component;
          setOutcome({});
        },
        (error: unknown) => reloadOnce() || setOutcome({ error }),
      );
    }, []);
    if (outcome.error) throw outcome.error;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
