import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { useSettled } from "./taps.tsx";

/** While the promise that it returns is pending, its button ignores presses. */
export type Action = () => unknown;

/** A click handler that runs one action at a time. A button that takes a new name, such as Cancel, is free again. */
export function useAction(action: Action): (click: { readonly currentTarget: Element }) => Promise<void> {
  const { current: running } = useRef(new Set<string>());
  return async ({ currentTarget: button }) => {
    const name = button.textContent;
    if (running.has(name) && !button.closest("[data-repeats]")) return;
    running.add(name);
    try {
      await action();
    } finally {
      running.delete(name);
    }
  };
}

export interface ButtonProps {
  readonly look?: "primary" | "quiet" | "danger";
  readonly icon?: LucideIcon;
  readonly disabled?: boolean;
  /** Every one of a run of quick taps counts. */
  readonly repeats?: true;
  readonly onClick: Action;
  readonly children: ComponentChildren;
}

export function Button({ look, icon: Icon, disabled, repeats, onClick, children }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${look ?? ""}`}
      disabled={disabled}
      data-repeats={repeats}
      onClick={useAction(onClick)}
    >
      {Icon && <Icon size={18} />}
      <span>{children}</span>
    </button>
  );
}

interface IconButtonProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly disabled?: boolean;
  readonly onClick: Action;
}

export function IconButton({ icon: Icon, label, disabled, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      disabled={disabled}
      onClick={useAction(onClick)}
    >
      {useMemo(
        () => (
          <Icon size={22} />
        ),
        [Icon],
      )}
    </button>
  );
}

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
