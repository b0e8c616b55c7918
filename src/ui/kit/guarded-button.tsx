import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { ButtonProps } from "./button.tsx";
import { useSettled } from "./use-settled.ts";

/** A button for a step that cannot be taken back. The second half of a double tap never presses it. */
export function GuardedButton({
  about,
  look,
  icon: Icon,
  disabled,
  onClick,
  children,
}: ButtonProps & { readonly about: unknown }): JSX.Element {
  const settled = useSettled(about);
  const pressedEarly = useRef(false);
  return (
    <button
      type="button"
      class={`button ${look ?? ""}`}
      disabled={disabled}
      aria-disabled={!settled}
      onPointerDown={() => {
        pressedEarly.current = !settled;
      }}
      onClick={() => {
        if (settled && !pressedEarly.current) onClick();
        pressedEarly.current = false;
      }}
    >
      {Icon && <Icon size={18} />}
      <span>{children}</span>
    </button>
  );
}
