import { Problem } from "../../kit/problem.tsx";
import "./lists.css";
import { Copy, Download, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { at } from "../../../engine/arrays.ts";
import type { Exportable, ExportFile } from "../../../protocol/lists.ts";
import { engine } from "../../engine.ts";
import { Button } from "../../kit/button.tsx";
import { download } from "../../kit/download.ts";
import { Select } from "../../kit/fields.tsx";
import { copyText } from "../../kit/share.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { usePreference } from "../../setup/use-preference.ts";
import { useCurrent } from "./changes.ts";

const MOST_SHOWN = 5_000;

function fileOf({ text, fileName, mediaType }: ExportFile): File {
  return new File([text], fileName, { type: mediaType });
}

function save(exported: ExportFile): void {
  download(exported.fileName, fileOf(exported));
}

/** Arena takes only text. Phones share few kinds of file, so the rest are downloaded. */
async function share(exported: ExportFile): Promise<void> {
  try {
    await navigator.share(
      exported.format === "arena" ? { text: exported.text } : { files: [fileOf(exported)] },
    );
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) save(exported);
  }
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
  const send = (way: (file: ExportFile) => unknown) => async (): Promise<void> => {
    if (file) await way(file);
    onClose();
  };
  const actions = file && (
    <div class="row wrap grow ways">
      <Button icon={Copy} onClick={send(({ text }) => copyText(text))}>
        Copy
      </Button>
      {"share" in navigator && (
        <Button icon={Share2} onClick={send(share)}>
          Share
        </Button>
      )}
      <Button icon={Download} onClick={send(save)}>
        Download
      </Button>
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
