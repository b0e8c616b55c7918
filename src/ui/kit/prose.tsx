import "./prose.css";
import type { ComponentChildren, JSX } from "preact";

export function Prose({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return <article class="prose">{children}</article>;
}

/** Marks a rule of ours, made where the published rules are silent. */
export function Ruling({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    <p class="ruling">
      <strong>Our ruling</strong> {children}
    </p>
  );
}
