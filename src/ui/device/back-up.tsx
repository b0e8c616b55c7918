import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { engine } from "../engine.ts";
import { Button } from "../kit/button.tsx";
import { orNotify } from "../kit/notices.tsx";
import { download, FileButtons, hasShareSheet } from "../kit/share.tsx";
import { Sheet } from "../kit/sheet.tsx";

/** Android shares no JSON, and a backup is restored whatever it is called. */
function asText(backup: File): File {
  return new File([backup], backup.name.replace(/json$/, "txt"), { type: "text/plain" });
}

interface BackUpButtonProps {
  readonly draft?: string;
  readonly children: string;
}

/** Saves one draft to a file, or else everything. */
export function BackUpButton({ draft, children }: BackUpButtonProps): JSX.Element {
  // Sharing is allowed only straight after a tap, so it gets one of its own once the file is written.
  const [written, setWritten] = useState<File>();
  const close = (): void => setWritten(undefined);
  const write = async (): Promise<void> => {
    const content = await orNotify(engine.backUp(draft));
    if (!content) return;
    const name = `pocket-draft-${draft ?? new Date().toISOString().slice(0, 10)}.json`;
    const file = new File([content], name, { type: content.type });
    if (hasShareSheet()) setWritten(file);
    else download(file);
  };
  return (
    <>
      <Button icon={Download} onClick={write}>
        {children}
      </Button>
      {written && (
        <Sheet
          title="Your file is ready"
          actions={<FileButtons file={written} shared={{ files: [asText(written)] }} onSent={close} />}
          onClose={close}
        >
          <p>Share it to Files, a cloud drive or another phone, or download it here.</p>
          <p class="muted">To bring it back, choose “Restore from a file” under “This device”.</p>
        </Sheet>
      )}
    </>
  );
}
