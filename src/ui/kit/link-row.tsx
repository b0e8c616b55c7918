import { ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { type Action, useAction } from "./button.tsx";
import { Labelled, type LabelProps } from "./fields.tsx";

/** A row of a panel that opens something. */
export function LinkRow({ onClick, ...text }: LabelProps & { readonly onClick: Action }): JSX.Element {
  return (
    <button type="button" class="row link-row" onClick={useAction(onClick)}>
      <Labelled {...text} />
      <ChevronRight size={20} />
    </button>
  );
}
