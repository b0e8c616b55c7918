import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";

export interface ButtonProps {
  readonly look?: "primary" | "quiet" | "danger";
  readonly icon?: LucideIcon;
  readonly disabled?: boolean;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

export function Button({ look, icon: Icon, disabled, onClick, children }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={`button ${look ?? ""}`} disabled={disabled} onClick={() => onClick()}>
      {Icon && <Icon size={18} />}
      <span>{children}</span>
    </button>
  );
}

interface IconButtonProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

export function IconButton({ icon: Icon, label, disabled, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      disabled={disabled}
      onClick={() => onClick()}
    >
      <Icon size={22} />
    </button>
  );
}
