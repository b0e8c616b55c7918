import { FileUp } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { count } from "../../../engine/words.ts";
import type { ImportReport } from "../../../protocol/lists.ts";
import { engine } from "../../engine.ts";
import { Button } from "../../kit/button.tsx";
import { Sheet } from "../../kit/sheet.tsx";

const MOST_WARNINGS = 50;

function Report({ list, warnings }: ImportReport): JSX.Element {
  return (
    <div class="stack">
      <p>
        <b>{list.name}</b> is saved, with {count(list.size, "card")}.
      </p>
      {list.guessed > 0 && (
        <p class="callout">
          Only the name is known of {count(list.guessed, "card")}. You can draft them, but bots and deck
          suggestions cannot read them. A CubeCobra CSV also brings colours, types and costs.
        </p>
      )}
      {warnings.slice(0, MOST_WARNINGS).map((warning) => (
        <p key={warning} class="muted">
          {warning}
        </p>
      ))}
      {warnings.length > MOST_WARNINGS && <p class="muted">And {warnings.length - MOST_WARNINGS} more.</p>}
    </div>
  );
}

interface ImportSheetProps {
  readonly onImported: (list: string) => void;
  readonly onClose: () => void;
}

export function ImportSheet({ onImported, onClose }: ImportSheetProps): JSX.Element {
  const [name, setName] = useState("");
  const [pasted, setPasted] = useState("");
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const [report, setReport] = useState<ImportReport | null>(null);
  const picker = useRef<HTMLInputElement>(null);

  const save = async (title: string, content: Blob): Promise<void> => {
    setBusy(true);
    const result = await engine.importList(title, content);
    setBusy(false);
    if (!result.ok) return setProblem(result.error.message);
    setReport(result.value);
    onImported(result.value.list.id);
  };
  const picked = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file) await save(name || file.name.replace(/\.\w+$/, "").replace(/[-_]+/g, " "), file);
    input.value = "";
  };

  const actions = report ? (
    <Button look="primary" onClick={onClose}>
      Done
    </Button>
  ) : (
    <>
      <Button
        icon={FileUp}
        look={pasted ? undefined : "primary"}
        disabled={busy}
        onClick={() => picker.current?.click()}
      >
        Pick a file
      </Button>
      <Button
        look={pasted ? "primary" : undefined}
        disabled={busy || !pasted}
        onClick={() => save(name, new Blob([pasted]))}
      >
        Save pasted list
      </Button>
    </>
  );
  return (
    <Sheet title="Add your cube" actions={actions} onClose={onClose}>
      {report ? (
        <Report {...report} />
      ) : (
        <div class="stack">
          <p class="muted">
            Use CubeCobra’s CSV export, or a list with one name on each line. It stays on this device.
          </p>
          <input
            class="field"
            aria-label="Name of the cube"
            placeholder="Name (optional)"
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
          <textarea
            class="field"
            aria-label="Card list"
            placeholder="Paste a list here"
            rows={6}
            spellcheck={false}
            value={pasted}
            onInput={(event) => setPasted(event.currentTarget.value)}
          />
          {/* No `accept`: iOS greys out extensions that it does not know. */}
          <input ref={picker} type="file" hidden onChange={(event) => picked(event.currentTarget)} />
          {problem && (
            <p class="callout bad" role="alert">
              {problem} Nothing was changed.
            </p>
          )}
        </div>
      )}
    </Sheet>
  );
}
