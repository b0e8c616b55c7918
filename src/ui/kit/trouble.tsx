import type { ComponentChildren, JSX } from "preact";
import { replace } from "../router.ts";
import { Button } from "./button.tsx";
import { Problem } from "./problem.tsx";
import { Screen } from "./screen.tsx";

export function Trouble({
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
