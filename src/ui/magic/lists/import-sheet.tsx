import { FileUp } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { cubeIdIn } from "../../../magic/lists/list.ts";
import type { ListSummary, Preview } from "../../../protocol/lists.ts";
import { engine } from "../../engine.ts";
import { Button } from "../../kit/button.tsx";
import { Problem } from "../../kit/notices.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { DownloadButton } from "./download-button.tsx";
import { PreviewSheet } from "./preview-sheet.tsx";

function nameOf(content: Blob): string {
  return content instanceof File ? content.name.replace(/\.\w+$/, "").replace(/[-_]+/g, " ") : "";
}

interface ImportSheetProps {
  /** Text to start from, or a file to read at once. */
  readonly given: string | File;
  /** The saved list that the text is an edit of. */
  readonly editing?: ListSummary;
  readonly onSaved: (list: ListSummary) => void;
  readonly onClose: () => void;
}

export function ImportSheet({ given, editing, onSaved, onClose }: ImportSheetProps): JSX.Element {
  const [typed, setTyped] = useState(typeof given === "string" ? given : "");
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const [preview, setPreview] = useState<Preview | null>(null);
  const picker = useRef<HTMLInputElement>(null);

  const read = async (content: Blob): Promise<void> => {
    setBusy(true);
    const result = await engine.previewList(content, editing?.id);
    setBusy(false);
    setProblem(result.ok ? null : result.error.message);
    setPreview(result.ok ? { ...result.value, name: result.value.name || nameOf(content) } : null);
  };
  const picked = async (input: HTMLInputElement): Promise<void> => {
    if (input.files?.[0]) await read(input.files[0]);
    input.value = "";
  };
  useEffect(() => void (given instanceof File && read(given)), [given]);

  if (preview)
    return (
      <PreviewSheet key={preview.id} preview={preview} onSaved={onSaved} onClose={() => setPreview(null)} />
    );
  const actions =
    !editing && cubeIdIn(typed) ? (
      <DownloadButton kind="cube" of={typed.trim()} look="primary" onDone={setPreview}>
        Get it from CubeCobra
      </DownloadButton>
    ) : (
      <>
        <Button
          icon={FileUp}
          look={typed ? undefined : "primary"}
          disabled={busy}
          onClick={() => picker.current?.click()}
        >
          Pick a file
        </Button>
        <Button
          look={typed ? "primary" : undefined}
          disabled={busy || !typed}
          onClick={() => read(new Blob([typed]))}
        >
          Preview
        </Button>
      </>
    );
  return (
    <Sheet
      title={editing ? `Edit ${editing.name}` : "Add your cube"}
      unsaved={typed !== (editing ? given : "")}
      actions={actions}
      onClose={onClose}
    >
      <div class="stack">
        {problem && <Problem>{problem} Nothing was changed.</Problem>}
        <p class="muted">
          {editing
            ? "One card on each line. Cards that stay keep their details and pictures."
            : "A file from CubeCobra, Moxfield, Archidekt, Arena, MTGO or a spreadsheet will do, and so will plain names. It stays on this device."}
        </p>
        <textarea
          class="field"
          aria-label="Card list"
          placeholder="Paste a list, or a CubeCobra link"
          rows={editing ? 14 : 6}
          wrap={typed ? "off" : "soft"}
          spellcheck={false}
          autocapitalize="off"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        {/* No `accept`: iOS greys out extensions that it does not know. */}
        <input ref={picker} type="file" hidden onChange={(event) => picked(event.currentTarget)} />
      </div>
    </Sheet>
  );
}

/** Takes a file dropped anywhere on the page, which the browser would otherwise open in the app's place. */
function useDrop(onFile: (file: File) => void): void {
  useEffect(() => {
    const allow = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    };
    const take = (event: DragEvent): void => {
      allow(event);
      const file = event.dataTransfer?.files[0];
      if (file) onFile(file);
    };
    addEventListener("dragover", allow);
    addEventListener("drop", take);
    return () => {
      removeEventListener("dragover", allow);
      removeEventListener("drop", take);
    };
  }, [onFile]);
}

/** The import sheet and a way to open it. A dropped file opens it too. */
export function useImport(
  onSaved: (list: ListSummary) => void,
): [sheet: JSX.Element | null, open: (given: string | File) => void] {
  const [given, setGiven] = useState<string | File | null>(null);
  useDrop(setGiven);
  const saved = (list: ListSummary): void => {
    setGiven(null);
    onSaved(list);
  };
  return [
    given === null ? null : <ImportSheet given={given} onSaved={saved} onClose={() => setGiven(null)} />,
    setGiven,
  ];
}
