import { BookOpen, Undo2 } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameTypes } from "../../engine/game.ts";
import { listed } from "../../engine/words.ts";
import { GAME_STANDS } from "../../protocol/draft.ts";
import { Button, GuardedButton, IconButton } from "../kit/button.tsx";
import { Segments } from "../kit/fields.tsx";
import { notify } from "../kit/notices.tsx";
import { Screen } from "../kit/screen.tsx";
import { Sheet } from "../kit/sheet.tsx";
import type { BoardProps } from "./board.ts";
import { History, type HistoryLine } from "./history.tsx";
import { nameOf } from "./names.ts";
import { useHint } from "./use-hint.tsx";

const PAGES = [
  ["history", "History"],
  ["rules", "Rules"],
] as const;

export interface ToolsProps<T extends GameTypes = GameTypes> extends Omit<BoardProps<T>, "path"> {
  readonly history: readonly HistoryLine[];
  readonly guide: ComponentChildren;
}

export function TableTools({ scene, table, history, guide }: ToolsProps): JSX.Element {
  const [page, setPage] = useState<"history" | "rules" | null>(null);
  return (
    <>
      <UndoButton scene={scene} table={table} />
      <IconButton
        icon={BookOpen}
        label="History and rules"
        onClick={() => setPage(scene.draft.sequence > 0 ? "history" : "rules")}
      />
      {page && (
        <Sheet tall title="History and rules" onClose={() => setPage(null)}>
          <Segments label="Page" choices={PAGES} value={page} onChange={setPage} />
          {page === "history" ? <History scene={scene} history={history} /> : guide}
        </Sheet>
      )}
    </>
  );
}

interface TableScreenProps extends ToolsProps {
  readonly title: string;
  /** The public part of the table. */
  readonly mat: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The frame of every game in play. */
export function TableScreen({ title, mat, children, ...tools }: TableScreenProps): JSX.Element {
  const { draft, own, hasGameCoach } = tools.scene;
  const [hintButton, hintBox] = useHint(draft, own?.seat);
  return (
    <Screen
      wide
      title={title}
      tools={
        <>
          {hasGameCoach && hintButton}
          <TableTools {...tools} />
        </>
      }
    >
      <div class="board">
        {mat}
        <div class="near-side">
          {hasGameCoach && hintBox}
          {children}
        </div>
      </div>
    </Screen>
  );
}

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
            Something new may have been seen since that move, so ask the whole table first. The history will
            show the undo.
          </p>
        </Sheet>
      )}
    </>
  );
}
