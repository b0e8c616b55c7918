import "./piece.css";
import type { ComponentChildren, JSX } from "preact";
import type { CardView, Id } from "../../../magic/play/public.ts";
import { Emblem } from "../../kit/emblem.tsx";
import type { Mark } from "./decision.ts";

export type Marks = ReadonlyMap<Id, Mark> | undefined;

interface PieceProps {
  /** All that it stands for. A tap means the first. */
  readonly ids: readonly Id[];
  readonly mark: Mark | undefined;
  readonly class: string;
  readonly label?: string;
  /** The length of the name that it has to fit. */
  readonly letters?: number;
  readonly onTap: (id: Id) => void;
  readonly children: ComponentChildren;
}

/** Anything on the table that can be tapped. Arrows and long presses find it by its ids. */
export function Piece({ ids, mark, class: kind, label, letters, onTap, children }: PieceProps): JSX.Element {
  return (
    <button
      type="button"
      class={`piece ${kind}`}
      style={letters ? { "--letters": letters } : undefined}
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

/** For places too small for a face. The style sheet shows whichever fits. */
export function NameOrEmblem({ face: { name, type = "" } }: Pick<CardView, "face">): JSX.Element {
  return (
    <span class="name-or-emblem">
      {name}
      <Emblem game="magic" name={name} type={type} />
    </span>
  );
}
