import type { ComponentType, FunctionComponent, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** A tab left open through an update asks for code that is gone. A reload brings it the new build. */
function reloadOnce(): boolean {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const justReloaded = load?.type === "reload" && performance.now() < 10_000;
  if (!justReloaded) location.reload();
  return !justReloaded;
}

export type Lazy<Props> = FunctionComponent<Props> & { preload(): Promise<void> };

/** A component whose code loads when it is first shown, or asked for. A failed load goes to the error boundary. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): Lazy<Props> {
  let Loaded: ComponentType<Props> | undefined;
  async function preload(): Promise<void> {
    Loaded = await load();
  }
  function Shell(props: Props): JSX.Element | null {
    const [outcome, setOutcome] = useState<{ error?: unknown }>({});
    useLayoutEffect(() => {
      if (Loaded) return;
      preload().then(
        () => setOutcome({}),
        (error: unknown) => reloadOnce() || setOutcome({ error }),
      );
    }, []);
    if (outcome.error) throw outcome.error;
    return Loaded ? <Loaded {...props} /> : null;
  }
  return Object.assign(Shell, { preload });
}
