import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./button.tsx";

const PAGE = 50;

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
