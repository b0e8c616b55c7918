import type { ComponentChildren, JSX } from "preact";
import "./notices.css";
import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import { useEffect, useId, useLayoutEffect } from "preact/hooks";
import type { Result } from "../../protocol/result.ts";
import { Button, IconButton } from "./button.tsx";

interface Notice {
  readonly message: string;
  readonly action?: { readonly label: string; readonly run: () => void };
  /** Bad news stays until it is dismissed. */
  readonly stays?: boolean;
}

const SHOWN_FOR = { plain: 4000, withAction: 12_000 };
const notice = signal<Notice | null>(null);

export function notify(shown: Notice): void {
  notice.value = shown;
}

/** The value of a call, or undefined after telling the player why it failed. */
export async function orNotify<T>(call: Promise<Result<T>>): Promise<T | undefined> {
  const result = await call;
  if (result.ok) return result.value;
  notify({ message: result.error.message, stays: true });
  return undefined;
}

function dismiss(): void {
  notice.value = null;
}

/** An open sheet covers and disables all else, so each has a place for notices, and the newest place is used. */
const places = signal<readonly string[]>([]);

export function Notices(): JSX.Element {
  const place = useId();
  useLayoutEffect(() => {
    places.value = [...places.peek(), place];
    return () => {
      places.value = places.peek().filter((other) => other !== place);
    };
  }, [place]);
  const shown = places.value.at(-1) === place ? notice.value : null;
  useEffect(() => {
    if (!shown || shown.stays) return;
    const timer = setTimeout(dismiss, shown.action ? SHOWN_FOR.withAction : SHOWN_FOR.plain);
    return () => clearTimeout(timer);
  }, [shown]);
  const act = (): void => {
    dismiss();
    shown?.action?.run();
  };
  return (
    <div role="status">
      {shown && (
        <div class="notice row">
          <p class="grow">{shown.message}</p>
          {shown.action && (
            <Button look="quiet" onClick={act}>
              {shown.action.label}
            </Button>
          )}
          <IconButton icon={X} label="Dismiss" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}

/** Says what went wrong, and is read out at once. With nothing to say it is not there. */
export function Problem({ children }: { readonly children: ComponentChildren }): JSX.Element | null {
  return children ? (
    <p class="callout bad" role="alert">
      {children}
    </p>
  ) : null;
}
