/** The top bar's buttons at every table: undo, and a sheet with the log and the rules. */
import { BookOpen, Flag, Undo2 } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { listed } from "../../engine/words.ts";
import { GAME_STANDS } from "../../protocol/draft.ts";
import { Button, GuardedButton, IconButton } from "../kit/button.tsx";
import { Segments } from "../kit/fields.tsx";
import { notify } from "../kit/notices.tsx";
import { Sheet } from "../kit/sheet.tsx";
import type { BoardProps } from "./board.ts";
import { Concede } from "./concede.tsx";
import { nameOf, personToAct } from "./names.ts";

function UndoButton({ scene: { draft, undo }, table }: Omit<BoardProps, "path">): JSX.Element {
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
  const onUndo = (): unknown => {
    if (!undo?.barredBy.length) return undo?.needsConsent ? ask() : takeBack(false);
    if (draft.result) return notify({ message: GAME_STANDS });
    const them = undo.barredBy.length > 1 ? "them" : "it";
    return notify({
      message: `The draft stands, because it has ${listed(undo.barredBy)}. Clear ${them} to undo a pick.`,
      stays: true,
    });
  };
  return (
    <>
      <IconButton icon={Undo2} label="Undo" disabled={!undo} onClick={onUndo} />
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
            Something new may have been seen since that move, so ask the whole table first. The log will show
            the undo.
          </p>
        </Sheet>
      )}
    </>
  );
}

interface Props extends Omit<BoardProps, "path"> {
  readonly log: ComponentChildren;
  readonly rules: ComponentChildren;
  /** When the table stops to ask a player, in a game that lets them choose. */
  readonly settings?: ComponentChildren;
  /** Whether a person who is to act may give up now. */
  readonly canConcede?: boolean;
}

export function Tools({ scene, table, log, rules, settings, canConcede }: Props): JSX.Element {
  const { draft } = scene;
  const [isConceding, setConceding] = useState(false);
  const [asked, setPage] = useState<string>();
  const pages = new Map(
    Object.entries({ Log: log, Rules: rules, Settings: settings }).filter(([, page]) => page),
  );
  const page = asked && pages.has(asked) ? asked : "Log";
  const close = (): void => setPage(undefined);
  const conceder = canConcede ? personToAct(draft) : null;
  const concede = conceder !== null && (
    <Button
      look="danger"
      icon={Flag}
      onClick={() => {
        close();
        setConceding(true);
      }}
    >
      Concede
    </Button>
  );
  return (
    <>
      <UndoButton scene={scene} table={table} />
      <IconButton
        icon={BookOpen}
        label="Log and rules"
        onClick={() => setPage(draft.sequence > 0 ? "Log" : "Rules")}
      />
      {asked && (
        <Sheet tall title="Log and rules" actions={concede} onClose={close}>
          <Segments
            label="Page"
            choices={[...pages.keys()].map((name) => [name, name])}
            value={page}
            onChange={setPage}
          />
          {pages.get(page)}
        </Sheet>
      )}
      {isConceding && conceder !== null && (
        <Concede draft={draft} table={table} seat={conceder} onClose={() => setConceding(false)} />
      )}
    </>
  );
}
