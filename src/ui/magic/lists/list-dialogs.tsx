import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { visibleName } from "../../../engine/names.ts";
import { type ListSummary, LONGEST_LIST_NAME } from "../../../protocol/lists.ts";
import { engine } from "../../engine.ts";
import { Button } from "../../kit/button.tsx";
import { orNotify } from "../../kit/notices.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { useAnswer } from "../../use-answer.ts";
import { changing } from "./changes.ts";
import { ExportSheet } from "./export-sheet.tsx";
import { ImportSheet } from "./import-sheet.tsx";

export interface ListDialogProps {
  readonly list: ListSummary;
  readonly onClose: () => void;
}

export function RenameSheet({ list, onClose }: ListDialogProps): JSX.Element {
  const [name, setName] = useState(list.name);
  const rename = async (): Promise<void> => {
    if (!visibleName(name)) return;
    if ((await orNotify(changing(engine.renameList(list.id, name)))) !== undefined) onClose();
  };
  return (
    <Sheet
      title="Rename"
      unsaved={name !== list.name}
      actions={
        <Button look="primary" disabled={!visibleName(name)} onClick={rename}>
          Save the name
        </Button>
      }
      onClose={onClose}
    >
      <input
        class="field"
        aria-label="Name"
        maxLength={LONGEST_LIST_NAME}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && rename()}
      />
    </Sheet>
  );
}

export function EditSheet({ list, onClose }: ListDialogProps): JSX.Element | null {
  const [files] = useAnswer(useCallback(() => engine.exportCards({ list: list.id }), [list.id]));
  const text = files?.find(({ format }) => format === "text")?.text.replace(/^Deck\n/, "");
  return text === undefined ? null : (
    <ImportSheet given={text} editing={list} onSaved={onClose} onClose={onClose} />
  );
}

export function ExportListSheet({ list, onClose }: ListDialogProps): JSX.Element {
  return <ExportSheet choices={[[list.name, { list: list.id }]]} onClose={onClose} />;
}
