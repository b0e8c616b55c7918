import { useRef } from "preact/hooks";
import type { Result } from "../../protocol/result.ts";

import { useChoice } from "../use-choice.ts";

interface Start {
  /** Why the last try was refused. */
  readonly problem: string | null;
  start(request: () => Promise<Result<string>>): Promise<void>;
}

/** Starts one draft, however often it is tapped, and goes to it. A refusal is forgotten when `about` changes. */
export function useStart(navigate: (path: string) => void, about?: unknown): Start {
  const [problem = null, setProblem] = useChoice<string>(about);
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
