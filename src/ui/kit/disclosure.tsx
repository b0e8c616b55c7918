import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Labelled, type LabelProps } from "./fields.tsx";

/** Its content is mounted only while it is open, so a folded one asks the worker for no card names. */
export function Disclosure({
  children,
  ...text
}: LabelProps & { readonly children: ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="panel disclosure" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary class="row">
        <Labelled {...text} />
      </summary>
      {open && children}
    </details>
  );
}
