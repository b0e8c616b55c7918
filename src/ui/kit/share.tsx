import { Copy, Download, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { type Action, Button } from "./button.tsx";
import { notify } from "./notices.tsx";

/** Long enough for any browser to have started saving. */
const DOWNLOAD_KEPT_FOR = 60_000;

/** Plain HTTP has no clipboard object, but still copies a selection. */
function copyBySelection(text: string): boolean {
  const field = document.createElement("textarea");
  field.value = text;
  field.className = "unseen";
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  return copied;
}

export async function copyText(text: string): Promise<void> {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyBySelection(text);
  }
  notify({ message: copied ? "Copied." : "This browser would not allow copying." });
}

export function download(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_KEPT_FOR);
}

export function hasShareSheet(): boolean {
  return "share" in navigator;
}

/** `canShare` says yes to files that are then refused, so the only way to know is to try. */
async function share(data: ShareData): Promise<"shared" | "cancelled" | "refused"> {
  try {
    await navigator.share(data);
    return "shared";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? "cancelled" : "refused";
  }
}

/** Through the share sheet or, failing that, the clipboard. */
export async function shareText(title: string, text: string): Promise<void> {
  if ((await share({ title, text })) === "refused") await copyText(text);
}

function ShareButton({ onClick }: { readonly onClick: Action }): JSX.Element | null {
  return hasShareSheet() ? (
    <Button icon={Share2} onClick={onClick}>
      Share
    </Button>
  ) : null;
}

interface ShareButtonsProps {
  readonly title: string;
  readonly text: string;
}

/** The ways to send text out of the app. */
export function ShareButtons({ title, text }: ShareButtonsProps): JSX.Element {
  return (
    <>
      <Button icon={Copy} onClick={() => copyText(text)}>
        Copy
      </Button>
      <ShareButton onClick={() => shareText(title, text)} />
    </>
  );
}

interface FileButtonsProps {
  readonly file: File;
  /** What the share sheet is given, if not the file itself. */
  readonly shared?: ShareData;
  readonly onSent: () => void;
}

/** The ways to send a file out of the app. A download alone is not enough: it can fail in an iPhone's installed app. */
export function FileButtons({ file, shared = { files: [file] }, onSent }: FileButtonsProps): JSX.Element {
  const save = (): void => {
    download(file);
    onSent();
  };
  const send = async (): Promise<void> => {
    const outcome = await share(shared);
    if (outcome === "shared") onSent();
    if (outcome !== "refused") return;
    save();
    notify({ message: "This device would not share that file, so it went to your downloads." });
  };
  return (
    <>
      <ShareButton onClick={send} />
      <Button icon={Download} onClick={save}>
        Download
      </Button>
    </>
  );
}
