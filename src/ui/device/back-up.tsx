import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { engine } from "../engine.ts";
import { Button } from "../kit/button.tsx";
import { download } from "../kit/download.ts";
import { orNotify } from "../kit/notices.tsx";

/** Saves one draft to a file, or else everything. */
export function BackUpButton({
  draft,
  children,
}: {
  readonly draft?: string;
  readonly children: string;
}): JSX.Element {
  const save = async (): Promise<void> => {
    const file = await orNotify(engine.backUp(draft));
    if (file) download(`pocket-draft-${draft ?? new Date().toISOString().slice(0, 10)}.json`, file);
  };
  return (
    <Button icon={Download} onClick={save}>
      {children}
    </Button>
  );
}
