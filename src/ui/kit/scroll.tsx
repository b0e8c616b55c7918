import type { ComponentChildren, JSX } from "preact";

/** The part of a screen that scrolls. It takes focus, so that a keyboard can scroll plain text too. */
export function Scroll({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari does not focus a scrolling area by itself
    <div class="scroll" tabIndex={0}>
      {children}
    </div>
  );
}
