import { Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, IconButton } from "../kit/button.tsx";
import { GuardedButton } from "../kit/guarded-button.tsx";
import { Sheet } from "../kit/sheet.tsx";
import type { BoardProps } from "./board.ts";
import { nameOf } from "./names.ts";

export function UndoButton({ scene: { draft, undo }, table }: Omit<BoardProps, "path">): JSX.Element {
  const [asking, setAsking] = useState(false);
  const takeBack = (agreed: boolean): Promise<boolean> => {
    setAsking(false);
    return table.undo(draft.sequence, agreed);
  };
  // The question is shown round the table, so the curtain comes down behind it.
  const ask = (): void => {
    void table.conceal();
    setAsking(true);
  };
  return (
    <>
      <IconButton
        icon={Undo2}
        label="Undo"
        disabled={!undo}
        onClick={() => (undo?.needsConsent ? ask() : takeBack(false))}
      />
      {asking && undo && (
        <Sheet
          title={`Undo ${nameOf(draft, undo.seat)}’s last move?`}
          onClose={() => setAsking(false)}
          actions={
            <>
              <Button onClick={() => setAsking(false)}>Leave it</Button>
              <GuardedButton look="primary" about="consent" onClick={() => takeBack(true)}>
                We all agree
              </GuardedButton>
            </>
          }
        >
          <p>
            Something new may have been seen since that move, so ask the whole table first. The history will
            show the undo.
          </p>
        </Sheet>
      )}
    </>
  );
}
