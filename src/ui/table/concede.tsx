import type { JSX } from "preact";
import type { Seat } from "../../engine/game.ts";
import type { DraftSummary } from "../../protocol/draft.ts";
import { Button, GuardedButton } from "../kit/button.tsx";
import { Sheet } from "../kit/sheet.tsx";
import type { Table } from "./board.ts";
import { nameOf, who } from "./names.ts";

interface ConcedeProps {
  readonly draft: DraftSummary;
  readonly table: Table;
  readonly seat: Seat;
  readonly onClose: () => void;
}

/** Asks before a player gives up a game for two. */
export function Concede({ draft, table, seat, onClose }: ConcedeProps): JSX.Element {
  return (
    <Sheet
      title="Concede this game?"
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Play on</Button>
          <GuardedButton
            about={draft.sequence}
            look="danger"
            onClick={() => table.play(draft.sequence, { kind: "concede" }).then(onClose)}
          >
            {who(draft, seat) === "You" ? "I concede" : `${nameOf(draft, seat)} concedes`}
          </GuardedButton>
        </>
      }
    >
      <p>{nameOf(draft, 1 - seat)} will win it.</p>
    </Sheet>
  );
}
