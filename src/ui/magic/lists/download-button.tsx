import { notify, Problem } from "../../kit/notices.tsx";
import "./lists.css";
import { CloudDownload, type LucideIcon } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { count } from "../../../engine/words.ts";
import type { Download, Downloaded, DownloadKind, DownloadProgress } from "../../../protocol/lists.ts";
import { engine } from "../../engine.ts";
import { Button, type ButtonProps } from "../../kit/button.tsx";
import { progressOf, runDownload } from "./downloads.ts";

/** These save what they fetch, so they are worth finishing with nobody watching. */
const LASTING: readonly DownloadKind[] = ["details", "pictures", "set"];

function inWords({ unit, done, total, retryIn }: DownloadProgress): string {
  if (retryIn > 0) return `Giving the site a rest. Going on in ${count(retryIn, "second")}.`;
  return total > 0 ? `${done.toLocaleString("en")} of ${count(total, unit, unit)}` : "Downloading…";
}

interface DownloadButtonProps<Kind extends DownloadKind> extends Download<Kind>, Pick<ButtonProps, "look"> {
  readonly icon?: LucideIcon;
  readonly onDone?: (value: Downloaded[Kind]) => void;
  readonly children: string;
}

/** Starts a download, shows its progress whoever started it, and cancels or resumes it. */
export function DownloadButton<Kind extends DownloadKind>({
  kind,
  of,
  look,
  icon = CloudDownload,
  onDone,
  children,
}: DownloadButtonProps<Kind>): JSX.Element {
  const [problem, setProblem] = useState<string | null>(null);
  const isShown = useRef(true);
  const progress = progressOf({ kind, of });
  const lasts = LASTING.includes(kind);
  useEffect(() => {
    isShown.current = true;
    return () => {
      isShown.current = false;
      if (!lasts && progressOf({ kind, of })) void engine.cancelDownload({ kind, of });
    };
  }, [kind, of, lasts]);

  const start = async (): Promise<void> => {
    setProblem(null);
    const outcome = await runDownload({ kind, of });
    if (outcome.ok) return isShown.current ? onDone?.(outcome.value) : undefined;
    const { code, message } = outcome.error;
    if (code === "cancelled") return;
    if (isShown.current) setProblem(lasts ? `${message} Whatever has come is kept.` : message);
    else notify({ message, stays: true });
  };
  // One button serves throughout, so that it keeps the keyboard's focus.
  return (
    <div class="stack download">
      <Problem>{problem}</Problem>
      <div class="row">
        {progress && (
          <label class="grow muted">
            {inWords(progress)}
            <progress max={progress.total || 1} value={progress.done} />
          </label>
        )}
        <Button
          look={progress ? undefined : look}
          icon={progress ? undefined : icon}
          onClick={progress ? () => engine.cancelDownload({ kind, of }) : start}
        >
          {progress ? "Cancel" : problem ? (lasts ? "Resume" : "Try again") : children}
        </Button>
      </div>
    </div>
  );
}
