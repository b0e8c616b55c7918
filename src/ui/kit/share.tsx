import { Copy, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "./button.tsx";
import { notify } from "./notices.tsx";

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

async function shareText(title: string, text: string): Promise<void> {
  try {
    await navigator.share({ title, text });
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    if (!cancelled) await copyText(text);
  }
}

export function ShareButtons({
  title,
  text,
}: {
  readonly title: string;
  readonly text: string;
}): JSX.Element {
  return (
    <>
      <Button icon={Copy} onClick={() => copyText(text)}>
        Copy
      </Button>
      {"share" in navigator && (
        <Button icon={Share2} onClick={() => shareText(title, text)}>
          Share
        </Button>
      )}
    </>
  );
}
