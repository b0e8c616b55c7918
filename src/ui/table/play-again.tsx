import { RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import type { DraftSummary } from "../../protocol/draft.ts";
import { engine } from "../engine.ts";
import { replace } from "../router.ts";
import { useStart } from "../setup/use-start.ts";
import { Decision } from "./decision.tsx";

/** The foot of a finished game. */
export function PlayAgainBar({
  draft,
  children,
}: {
  readonly draft: DraftSummary;
  readonly children: string;
}): JSX.Element {
  const { problem, start } = useStart(replace);
  return (
    <>
      {problem && (
        <p class="callout bad above-actions" role="alert">
          {problem}
        </p>
      )}
      <footer class="actions">
        <Decision about="again" icon={RotateCcw} onClick={() => start(() => engine.playAgain(draft.id))}>
          {children}
        </Decision>
        <Decision about="home" onClick={() => replace("")}>
          Home
        </Decision>
      </footer>
    </>
  );
}
