import { ChevronLeft } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { leave } from "../router.ts";
import { IconButton } from "./button.tsx";

interface ScreenProps {
  readonly title: string;
  /** Where the back arrow leads when this page was opened directly. */
  readonly parent?: string;
  readonly wide?: boolean;
  readonly tools?: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function Screen({ title, parent, wide, tools, children }: ScreenProps): JSX.Element {
  return (
    <main class={wide ? "screen wide" : "screen"}>
      <header class="bar">
        <IconButton icon={ChevronLeft} label="Back" onClick={() => leave(parent)} />
        <h1 aria-live="polite">{title}</h1>
        {tools}
      </header>
      {children}
    </main>
  );
}
