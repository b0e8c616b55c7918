import { Link, RotateCcw, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { entryOf } from "../../formats.ts";
import { peopleOf } from "../../protocol/draft.ts";
import type { Entry } from "../../protocol/entries.ts";
import { SendSheet } from "../deals/send-sheet.tsx";
import { BackUpButton } from "../device/back-up.tsx";
import { deleteWithUndo } from "../device/deleting.ts";
import { engine } from "../engine.ts";
import { Button, GuardedButton } from "../kit/button.tsx";
import { orNotify, Problem } from "../kit/notices.tsx";
import { Sheet } from "../kit/sheet.tsx";
import { go } from "../router.ts";
import { useStart } from "../setup/use-start.ts";
import { playersOf, titleOf } from "./describe.ts";
import { PartRow } from "./part-row.tsx";

interface DraftMenuProps {
  readonly entry: Entry;
  readonly onChanged: () => void;
  readonly onClose: () => void;
}

export function DraftMenu({ entry, onChanged, onClose }: DraftMenuProps): JSX.Element {
  const { draft, parts, match } = entry;
  const isGame = entryOf(draft.format)?.folder === "play";
  const again = useStart(go);
  const [link, setLink] = useState<string | null>();
  const send = async (): Promise<void> => {
    const { kingdom } = await import("../../dominion/cards/kingdom.ts");
    setLink(await orNotify(engine.writeLink(draft.id, kingdom)));
  };
  const remove = async (): Promise<void> => {
    const games = parts.slice(1).map(({ id }) => id);
    await deleteWithUndo(isGame ? "The game" : "The draft", engine.deleteDraft(draft.id, games), onChanged);
    onClose();
  };
  if (link !== undefined) return <SendSheet draft={draft} link={link} onClose={onClose} />;
  return (
    <Sheet title={playersOf(draft)} onClose={onClose}>
      {parts.length > 1 && (
        <div class="panel">
          {parts.map((part) => (
            <PartRow key={part.id} part={part} title={titleOf(part)} />
          ))}
        </div>
      )}
      <div class="stack">
        <Problem>{again.problem}</Problem>
        {(!draft.match || match?.isOver) && (
          <Button icon={RotateCcw} onClick={() => again.start(() => engine.playAgain(draft.id))}>
            {isGame ? "Rematch" : "Draft again"}
          </Button>
        )}
        {peopleOf(draft.players).length === 1 && !draft.follows && (
          <Button icon={Link} onClick={send}>
            Send this deal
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
