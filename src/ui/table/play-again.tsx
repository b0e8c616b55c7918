import { RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import type { DraftSummary } from "../../protocol/draft.ts";
import { engine } from "../engine.ts";
import { GuardedButton } from "../kit/button.tsx";
import { Problem } from "../kit/notices.tsx";
import { replace } from "../router.ts";
import { useStart } from "../setup/use-start.ts";

/** The foot of a finished game. */
export function PlayAgainBar({ draft }: { readonly draft: DraftSummary }): JSX.Element {
  const { problem, start } = useStart(replace);
  return (
    <>
      <div class="above-actions">
        <Problem>{problem}</Problem>
      </div>
      <footer class="actions">
        <GuardedButton about="again" icon={RotateCcw} onClick={() => start(() => engine.playAgain(draft.id))}>
          Play again
        </GuardedButton>
        <GuardedButton about="home" onClick={() => replace("")}>
          Home
        </GuardedButton>
      </footer>
    </>
  );
}
