import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ButtonProps } from "../kit/button.tsx";

/** Longer than the gap within a double tap, and shorter than it takes to read a card. */
const SETTLING = 350;

/** False for a moment each time that `about` changes. */
export function useSettled(about: unknown, milliseconds = SETTLING): boolean {
  const [settledOn, setSettledOn] = useState<{ about: unknown }>();
  useEffect(() => {
    const timer = setTimeout(() => setSettledOn({ about }), milliseconds);
    return () => clearTimeout(timer);
  }, [about, milliseconds]);
  return settledOn !== undefined && settledOn.about === about;
}

/** A button for a step that cannot be taken back. The second half of a double tap never presses it. */
export function Decision({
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
