import { SpellCheck } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sumOf } from "../../../engine/arrays.ts";
import { count } from "../../../engine/words.ts";
import {
  BOARDS,
  type Board,
  type ListSummary,
  LONGEST_LIST_NAME,
  type Preview,
  type Remarks,
} from "../../../protocol/lists.ts";
import { engine } from "../../engine.ts";
import { Button } from "../../kit/button.tsx";
import { Check, Disclosure, Switch } from "../../kit/fields.tsx";
import { Problem } from "../../kit/notices.tsx";
import { Paged } from "../../kit/paged.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { changing, useCurrent, useHasChanged } from "./changes.ts";
import { DownloadButton } from "./download-button.tsx";
import { getDetails, progressOf } from "./downloads.ts";
import { UnknownNames } from "./unknown-names.tsx";

const BOARD_NAMES: Readonly<Record<Board, string>> = {
  main: "Main board",
  side: "Sideboard",
  maybe: "Maybeboard",
};

function Lines({
  preview,
  kind,
}: {
  readonly preview: string;
  readonly kind: keyof Remarks;
}): JSX.Element | null {
  const remarks = useCurrent(engine.readRemarks, preview);
  if (!remarks) return null;
  const lines = remarks.ok ? remarks.value[kind] : [remarks.error.message];
  return <Paged items={lines} show={(line) => <p class="muted">{line}</p>} />;
}

function Findings({ id, warnings, headings }: Preview): JSX.Element {
  return (
    <>
      {warnings > 0 && (
        <Disclosure label={count(warnings, "warning")} hint="What was skipped or guessed at, and why">
          <Lines preview={id} kind="warnings" />
        </Disclosure>
      )}
      {headings > 0 && (
        <Disclosure
          label={count(headings, "heading or comment", "headings or comments")}
          hint="Not read as cards"
        >
          <Lines preview={id} kind="headings" />
        </Disclosure>
      )}
    </>
  );
}

interface PreviewSheetProps {
  readonly preview: Preview;
  readonly onSaved: (list: ListSummary) => void;
  readonly onClose: () => void;
}

/** What was understood of a list. Nothing is saved until the player agrees. */
export function PreviewSheet({ preview, onSaved, onClose }: PreviewSheetProps): JSX.Element {
  const { id, sizes, changes } = preview;
  const [name, setName] = useState(preview.name);
  const [boards, setBoards] = useState(preview.boards);
  const [asksScryfall, setAsksScryfall] = useState(preview.asksScryfall);
  const [saving, setSaving] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const status = useCurrent(engine.listStatus, id);
  // The switch is there from the first frame, so that nobody agrees without having seen it.
  const lacksDetails = !status?.ok || status.value.unasked > 0;
  const size = sumOf(boards, (board) => sizes[board]);
  const lookUp = { kind: "details", of: id } as const;
  const isCorrected = useHasChanged();
  const unsaved = isCorrected || !!progressOf(lookUp) || name !== preview.name || boards !== preview.boards;
  const save = async (): Promise<void> => {
    setSaving(true);
    const saved = await changing(
      engine.savePreview(id, name, boards, lacksDetails ? asksScryfall : undefined),
    );
    setSaving(false);
    if (!saved.ok) return setProblem(saved.error.message);
    onSaved(saved.value);
    if (saved.value.asksScryfall && saved.value.unasked) void getDetails(saved.value);
  };
  const abandon = (): void => {
    void engine.cancelDownload(lookUp);
    onClose();
  };
  const actions = (
    <Button look="primary" disabled={size === 0 || saving || !!progressOf(lookUp)} onClick={save}>
      {size > 0 ? `Save ${count(size, "card")}` : "Choose a board"}
    </Button>
  );
  return (
    <Sheet title="Check the list" unsaved={unsaved} actions={actions} onClose={abandon}>
      <Problem>{problem}</Problem>
      <div class="stack">
        <label class="row">
          Name
          <input
            class="field grow"
            placeholder="My cube"
            maxLength={LONGEST_LIST_NAME}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        {changes && boards === preview.boards && (
          <p class="callout">
            {count(changes.added, "card")} added, {changes.removed.toLocaleString("en")} removed. Drafts
            already dealt stay as they are.
          </p>
        )}
        <div class="panel">
          {BOARDS.filter((board) => sizes[board] > 0).map((board) => (
            <Check
              key={board}
              label={`${BOARD_NAMES[board]}: ${count(sizes[board], "card")}`}
              hint={boards.includes(board) ? "Will be drafted" : "Left out, unless you tick it"}
              checked={boards.includes(board)}
              onChange={(on) =>
                setBoards(on ? [...boards, board] : boards.filter((other) => other !== board))
              }
            />
          ))}
        </div>
        {lacksDetails && (
          <div class="panel">
            <Switch
              label="Get the rules text"
              hint={`Sends the card names to Scryfall ${navigator.onLine ? "when you save" : "when the app is next online"}`}
              checked={asksScryfall}
              onChange={setAsksScryfall}
            />
          </div>
        )}
        <Findings {...preview} />
        <UnknownNames list={id} name="This list" amount={status?.ok ? status.value.unknown : 0} />
        {lacksDetails && navigator.onLine && (
          <DownloadButton {...lookUp} look="quiet" icon={SpellCheck}>
            Check names with Scryfall now
          </DownloadButton>
        )}
      </div>
    </Sheet>
  );
}
