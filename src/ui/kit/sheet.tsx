import "./sheet.css";
import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "./button.tsx";
import { Notices } from "./notices.tsx";
import { Scroll } from "./scroll.tsx";
import { shieldLastTap, TapShield } from "./taps.tsx";

interface SheetProps {
  readonly title: string;
  /** Keeps its height while its content changes. */
  readonly tall?: boolean;
  readonly onClose: () => void;
  readonly actions?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A dialog that rises from the bottom. It is open for as long as it is mounted. */
export function Sheet({ title, tall, onClose, actions, children }: SheetProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    shieldLastTap();
    return shieldLastTap;
  }, []);
  // A tall sheet need not wait for its content to know its size, so it starts to rise a frame ahead of it.
  const [isFilled, setIsFilled] = useState(!tall);
  useEffect(() => setIsFilled(true), []);
  const close = (): void => dialog.current?.close();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog already
    <dialog
      ref={dialog}
      class={tall ? "sheet tall" : "sheet"}
      aria-label={title}
      onClose={onClose}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === dialog.current;
      }}
      onClick={(event) => event.target === dialog.current && pressedOutside.current && close()}
    >
      <header class="bar">
        <h2 class="clip">{title}</h2>
        <IconButton icon={X} label="Close" onClick={close} />
      </header>
      <Scroll>{isFilled && children}</Scroll>
      {actions && <footer class="actions">{actions}</footer>}
      <Notices />
      <TapShield />
    </dialog>
  );
}
