import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../kit/button.tsx";

const PAGE = 50;

interface FoldedProps {
  readonly label: string;
  readonly hint: string;
  readonly children: ComponentChildren;
}

/** A disclosure whose content is mounted only while it is open, so that it asks for no card names before then. */
export function Folded({ label, hint, children }: FoldedProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="panel disclosure folded" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary class="row">
        <span class="grow">
          {label}
          <small class="hint">{hint}</small>
        </span>
      </summary>
      {open && children}
    </details>
  );
}

interface PagedProps<T> {
  readonly items: readonly T[];
  readonly show: (item: T) => ComponentChildren;
}

/** The first of what may be thousands of rows, and more on request. */
export function Paged<T>({ items, show }: PagedProps<T>): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      {items.slice(0, shown).map(show)}
      {items.length > shown && (
        <div class="row">
          <Button look="quiet" onClick={() => setShown(shown * 2)}>
            Show more of the {items.length.toLocaleString("en")}
          </Button>
        </div>
      )}
    </>
  );
}
