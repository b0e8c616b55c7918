import { useRef, useState } from "preact/hooks";
import type { Result } from "../../protocol/result.ts";

interface Start {
  /** Why the last try was refused. */
  readonly problem: string | null;
  start(request: () => Promise<Result<string>>): Promise<void>;
}

/** Starts one draft, however often it is tapped, and goes to it. */
export function useStart(navigate: (path: string) => void): Start {
  const [problem, setProblem] = useState<string | null>(null);
  const busy = useRef(false);
  return {
    problem,
    async start(request): Promise<void> {
      if (busy.current) return;
      busy.current = true;
      const started = await request();
      busy.current = started.ok;
      if (!started.ok) return setProblem(started.error.message);
      // Now that there is something to lose, ask the browser not to evict it.
      void navigator.storage?.persist?.();
      navigate(`draft/${started.value}`);
    },
  };
}
