import { RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import type { DraftSummary } from "../../protocol/draft.ts";
import { engine } from "../engine.ts";
import { type Action, GuardedButton } from "../kit/button.tsx";
import { Problem } from "../kit/notices.tsx";
import { replace } from "../router.ts";
import { useStart } from "../setup/use-start.ts";

interface DraftAgainProps {
  readonly draft: DraftSummary;
  /** The game that follows the draft, if there is one to play here. */
  readonly game?: { readonly label: string; readonly play: Action };
  /** Why that game was refused. */
  readonly problem?: string | null;
}

/** The foot of a finished draft. */
export function DraftAgainBar({ draft, game, problem }: DraftAgainProps): JSX.Element {
  const again = useStart(replace);
  const { label, play } = game ?? { label: "Home", play: () => replace("") };
  return (
    <>
      <div class="above-actions">
        <Problem>{problem ?? again.problem}</Problem>
      </div>
      <footer class="actions">
        <GuardedButton
          about="again"
          icon={RotateCcw}
          onClick={() => again.start(() => engine.playAgain(draft.id))}
        >
          Draft again
        </GuardedButton>
        <GuardedButton look={game && "primary"} about={label} onClick={play}>
          {label}
        </GuardedButton>
      </footer>
    </>
  );
}
