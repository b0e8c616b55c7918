import { Problem } from "../../kit/notices.tsx";
import "./lists.css";
import { Copy } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { at } from "../../../engine/arrays.ts";
import type { Exportable, ExportFile } from "../../../protocol/lists.ts";
import { engine } from "../../engine.ts";
import { Button } from "../../kit/button.tsx";
import { Select } from "../../kit/fields.tsx";
import { copyText, FileButtons } from "../../kit/share.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { usePreference } from "../../setup/use-preference.ts";
import { useCurrent } from "./changes.ts";

const MOST_SHOWN = 5_000;

function fileOf({ text, fileName, mediaType }: ExportFile): File {
  return new File([text], fileName, { type: mediaType });
}

interface ExportSheetProps {
  /** Offers a choice between several, such as a deck and its whole pool. */
  readonly choices: readonly (readonly [label: string, cards: Exportable])[];
  readonly onClose: () => void;
}

export function ExportSheet({ choices, onClose }: ExportSheetProps): JSX.Element {
  const [saved, change] = usePreference("export", { format: "text" });
  const [chosen, setChosen] = useState(0);
  // Every format is written beforehand: copying and sharing are allowed only straight after a tap.
  const written = useCurrent(() => engine.exportCards(at(choices, chosen)[1]), String(chosen));
  const files = written?.ok ? written.value : [];
  const file = files.find(({ format }) => format === saved?.format);
  const actions = file && (
    <div class="row wrap grow ways">
      <Button icon={Copy} onClick={() => copyText(file.text).then(onClose)}>
        Copy
      </Button>
      {/* Arena takes only text. */}
      <FileButtons
        file={fileOf(file)}
        shared={file.format === "arena" ? { text: file.text } : undefined}
        onSent={onClose}
      />
    </div>
  );
  return (
    <Sheet title="Export" actions={actions} onClose={onClose}>
      {written?.ok === false && <Problem>{written.error.message}</Problem>}
      {file && (
        <div class="stack">
          <div class="panel">
            {choices.length > 1 && (
              <Select
                label="Cards"
                choices={choices.map(([label], index) => [index, label])}
                value={chosen}
                onChange={setChosen}
              />
            )}
            <Select
              label="Format"
              choices={files.map(({ format, label }) => [format, label])}
              value={file.format}
              onChange={(format) => change({ format })}
            />
          </div>
          {file.warnings.map((warning) => (
            <p key={warning} class="callout">
              {warning}
            </p>
          ))}
          <textarea
            class="field sample"
            aria-label={file.fileName}
            readOnly
            rows={8}
            wrap="off"
            value={file.text.length > MOST_SHOWN ? `${file.text.slice(0, MOST_SHOWN)}…` : file.text}
          />
        </div>
      )}
    </Sheet>
  );
}
