import { RotateCcw, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { listed } from "../../engine/words.ts";
import type { DraftSummary } from "../../protocol/draft.ts";
import type { Match } from "../../protocol/match.ts";
import { BackUpButton } from "../device/back-up.tsx";
import { deleteWithUndo } from "../device/deleting.ts";
import { engine } from "../engine.ts";
import { Button, GuardedButton } from "../kit/button.tsx";
import { Problem } from "../kit/notices.tsx";
import { Sheet } from "../kit/sheet.tsx";
import { go } from "../router.ts";
import { useStart } from "../setup/use-start.ts";

interface DraftMenuProps {
  readonly draft: DraftSummary;
  /** The match of which this is the last game. */
  readonly match: Match | undefined;
  readonly onChanged: () => void;
  readonly onClose: () => void;
}

export function DraftMenu({ draft, match, onChanged, onClose }: DraftMenuProps): JSX.Element {
  const again = useStart(go);
  const remove = async (): Promise<void> => {
    await deleteWithUndo(
      draft.format === "magic" ? "The game" : "The draft",
      engine.deleteDraft(draft.id),
      onChanged,
    );
    onClose();
  };
  return (
    <Sheet title={listed(draft.players.map(({ name }) => name))} onClose={onClose}>
      <div class="stack">
        <Problem>{again.problem}</Problem>
        {(!draft.match || match?.isOver) && (
          <Button icon={RotateCcw} onClick={() => again.start(() => engine.playAgain(draft.id))}>
            Play again
          </Button>
        )}
        <BackUpButton draft={draft.id}>Save to a file</BackUpButton>
        <GuardedButton look="danger" icon={Trash2} about="delete" onClick={remove}>
          Delete
        </GuardedButton>
      </div>
    </Sheet>
  );
}
