import { ChevronRight } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";

interface LinkRowProps {
  readonly label: ComponentChildren;
  readonly hint?: ComponentChildren;
  readonly onClick: () => void;
}

/** A row of a panel that opens something. */
export function LinkRow({ label, hint, onClick }: LinkRowProps): JSX.Element {
  return (
    <button type="button" class="row link-row" onClick={() => onClick()}>
      <span class="grow">
        {label}
        {hint && <small class="hint">{hint}</small>}
      </span>
      <ChevronRight size={20} />
    </button>
  );
}
