import type { ComponentChildren, JSX } from "preact";

/** Says what went wrong, and is read out at once. With nothing to say it is not there. */
export function Problem({ children }: { readonly children: ComponentChildren }): JSX.Element | null {
  return children ? (
    <p class="callout bad" role="alert">
      {children}
    </p>
  ) : null;
}
