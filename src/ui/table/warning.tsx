import type { ComponentChildren, JSX } from "preact";
import { type Action, Button, GuardedButton } from "../kit/button.tsx";
import { Sheet } from "../kit/sheet.tsx";

interface WarningProps {
  readonly onGo: Action;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Asks before a move that is probably a slip. */
export function Warning({ onGo, onClose, children }: WarningProps): JSX.Element {
  return (
    <Sheet
      title="Are you sure?"
      onClose={onClose}
      actions={
        <>
          <GuardedButton about="warning" onClick={onGo}>
            Yes, go ahead
          </GuardedButton>
          <Button look="primary" onClick={onClose}>
            Go back
          </Button>
        </>
      }
    >
      <p>{children}</p>
    </Sheet>
  );
}
