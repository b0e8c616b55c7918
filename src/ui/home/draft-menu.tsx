import { Play, RotateCcw, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { listed } from "../../engine/words.ts";
import type { DraftSummary } from "../../protocol/draft.ts";
import { engine } from "../engine.ts";
import { Button } from "../kit/button.tsx";
import { orNotify } from "../kit/notices.tsx";
import { Sheet } from "../kit/sheet.tsx";
import { go } from "../router.ts";
import { useStart } from "../setup/use-start.ts";
import { Decision } from "../table/decision.tsx";

interface DraftMenuProps {
  readonly draft: DraftSummary;
  readonly onDeleted: () => void;
  readonly onClose: () => void;
}

export function DraftMenu({ draft, onDeleted, onClose }: DraftMenuProps): JSX.Element {
  const [confirming, setConfirming] = useState(false);
  const again = useStart(go);
  const remove = async (): Promise<void> => {
    await orNotify(engine.deleteDraft(draft.id));
    onDeleted();
    onClose();
  };
  return (
    <Sheet title={listed(draft.players.map(({ name }) => name))} onClose={onClose}>
      {confirming ? (
        <div class="stack">
          <p class="callout bad">Delete this draft for good, with its decks and scores?</p>
          <Decision look="danger" icon={Trash2} about="delete" onClick={remove}>
            Delete for good
          </Decision>
          <Button onClick={onClose}>Keep it</Button>
        </div>
      ) : (
        <div class="stack">
          {again.problem && <p class="callout bad">{again.problem}</p>}
          <Button look="primary" icon={Play} onClick={() => go(`draft/${draft.id}`)}>
            {draft.toAct === null ? "Open" : "Resume"}
          </Button>
          <Button icon={RotateCcw} onClick={() => again.start(() => engine.playAgain(draft.id))}>
            Play again with a new deal
          </Button>
          <Button look="danger" icon={Trash2} onClick={() => setConfirming(true)}>
            Delete
          </Button>
        </div>
      )}
    </Sheet>
  );
}
