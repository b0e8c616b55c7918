import "./sheet.css";
import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { interceptBack } from "../router.ts";
import { Button, IconButton } from "./button.tsx";
import { Notices } from "./notices.tsx";
import { Scroll } from "./screen.tsx";
import { shieldLastTap, TapShield } from "./taps.tsx";

interface DiscardProps {
  readonly onKeep: () => void;
  readonly onDiscard: () => void;
}

function DiscardQuestion({ onKeep, onDiscard }: DiscardProps): JSX.Element {
  const question = useRef<HTMLHeadingElement>(null);
  // Taking the focus also puts the keyboard away.
  useLayoutEffect(() => question.current?.focus(), []);
  return (
    <footer class="actions discard">
      <h3 ref={question} tabIndex={-1}>
        Discard your changes?
      </h3>
      <Button look="danger" onClick={onDiscard}>
        Discard
      </Button>
      <Button look="primary" onClick={onKeep}>
        Keep editing
      </Button>
    </footer>
  );
}

interface SheetProps {
  readonly title: string;
  /** Keeps its height while its content changes. */
  readonly tall?: boolean;
  /** It holds work that closing would lose, so every way out asks first. */
  readonly unsaved?: boolean;
  readonly onClose: () => void;
  readonly actions?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A dialog that rises from the bottom. It is open for as long as it is mounted. */
export function Sheet({ title, tall, unsaved, onClose, actions, children }: SheetProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const isDiscarded = useRef(false);
  const [asking, setAsking] = useState(false);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    shieldLastTap();
    return shieldLastTap;
  }, []);
  useLayoutEffect(() => (unsaved ? interceptBack(() => setAsking(true)) : setAsking(false)), [unsaved]);

  const close = (): void => (unsaved ? setAsking(true) : dialog.current?.close());
  const discard = (): void => {
    isDiscarded.current = true;
    dialog.current?.close();
  };
  const cancelled = (event: Event): void => {
    if (!unsaved || event.target !== dialog.current) return;
    event.preventDefault();
    setAsking(true);
  };
  // Browsers let a page refuse only one Escape in a row.
  const closed = (): void => {
    if (unsaved && !isDiscarded.current) {
      dialog.current?.showModal();
      setAsking(true);
    } else onClose();
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog already
    <dialog
      ref={dialog}
      class={tall ? "sheet tall" : "sheet"}
      aria-label={title}
      onCancel={cancelled}
      onClose={closed}
      onInput={() => setAsking(false)}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === dialog.current;
      }}
      onClick={(event) => event.target === dialog.current && pressedOutside.current && close()}
    >
      <header class="bar">
        <h2>{title}</h2>
        <IconButton icon={X} label="Close" onClick={close} />
      </header>
      <Scroll>{children}</Scroll>
      {/* The actions stay mounted, so that a download among them runs on. */}
      {actions && (
        <footer class="actions" hidden={asking}>
          {actions}
        </footer>
      )}
      {asking && <DiscardQuestion onKeep={() => setAsking(false)} onDiscard={discard} />}
      <Notices />
      <TapShield />
    </dialog>
  );
}
