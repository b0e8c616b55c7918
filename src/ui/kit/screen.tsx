import { ChevronLeft } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { leave, replace } from "../router.ts";
import { Button, IconButton } from "./button.tsx";
import { Problem } from "./notices.tsx";

interface ScreenProps {
  readonly title: string;
  /** Where the back arrow leads when this page was opened directly. */
  readonly parent?: string;
  readonly wide?: boolean;
  /** Its bar is as low as can be, to leave the room to a game's table. */
  readonly slim?: boolean;
  readonly tools?: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function Screen({ title, parent, wide, slim, tools, children }: ScreenProps): JSX.Element {
  return (
    <main class={wide ? "screen wide" : "screen"}>
      <header class={slim ? "bar slim" : "bar"}>
        <IconButton icon={ChevronLeft} label="Back" onClick={() => leave(parent)} />
        <h1 aria-live="polite">{title}</h1>
        {tools}
      </header>
      {children}
    </main>
  );
}

/** The part of a screen that scrolls. It takes focus, so that a keyboard can scroll plain text too. */
export function Scroll({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari does not focus a scrolling area by itself
    <div class="scroll" tabIndex={0}>
      {children}
    </div>
  );
}

export function Section({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="stack" aria-label={title}>
      <h2 class="heading">{title}</h2>
      {children}
    </section>
  );
}

export function ErrorScreen({
  message,
  children,
}: {
  readonly message: string;
  readonly children?: ComponentChildren;
}): JSX.Element {
  return (
    <Screen title="Pocket Draft">
      <div class="scroll">
        <Problem>{message}</Problem>
        {children}
      </div>
      <footer class="actions">
        <Button onClick={() => location.reload()}>Reload</Button>
        <Button look="primary" onClick={() => replace("")}>
          Home
        </Button>
      </footer>
    </Screen>
  );
}
