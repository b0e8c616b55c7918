import type { ComponentChildren, JSX } from "preact";
import type { Id } from "../../../magic/play/public.ts";
import type { Mark } from "./decision.ts";

export type Marks = ReadonlyMap<Id, Mark> | undefined;

interface PieceProps {
  /** All that it stands for. A tap means the first. */
  readonly ids: readonly Id[];
  readonly mark: Mark | undefined;
  readonly class: string;
  readonly label?: string;
  readonly onTap: (id: Id) => void;
  readonly children: ComponentChildren;
}

/** Anything on the table that can be tapped. Arrows and long presses find it by its ids. */
export function Piece({ ids, mark, class: kind, label, onTap, children }: PieceProps): JSX.Element {
  return (
    <button
      type="button"
      class={`piece ${kind}`}
      data-ids={ids.join(" ")}
      data-look={mark?.look}
      aria-label={label && [label, mark?.tag].filter(Boolean).join(", ")}
      aria-pressed={mark && mark.look !== "paying" ? mark.look === "chosen" : undefined}
      onClick={() => onTap(ids[0] as Id)}
    >
      {children}
      {mark?.tag && <em class="piece-tag">{mark.tag}</em>}
    </button>
  );
}

export function Copies({ of }: { readonly of: readonly unknown[] }): JSX.Element | null {
  return of.length > 1 ? <b class="card-badge copies">×{of.length}</b> : null;
}
