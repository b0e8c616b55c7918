import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type ButtonProps, useAction } from "./button.tsx";
import { useSettled } from "./taps.tsx";

/** A button for a step that cannot be taken back. A press must begin a moment after `about` last changed. */
export function GuardedButton({
  about,
  look,
  icon: Icon,
  disabled,
  onClick,
  children,
}: Omit<ButtonProps, "repeats"> & { readonly about: unknown }): JSX.Element {
  const settled = useSettled(about);
  const press = useRef<{ about: unknown; settled: boolean }>(undefined);
  const act = useAction(onClick);
  return (
    <button
      type="button"
      class={`button ${look ?? ""}`}
      disabled={disabled}
      aria-disabled={!settled}
      onPointerDown={() => {
        press.current = { about, settled };
      }}
      onClick={(click) => {
        const began = (click.detail > 0 && press.current) || { about, settled };
        press.current = undefined;
        if (began.settled && began.about === about) void act(click);
      }}
    >
      {Icon && <Icon size={18} />}
      <span>{children}</span>
    </button>
  );
}
