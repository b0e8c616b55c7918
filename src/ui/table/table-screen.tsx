import { BookOpen } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameTypes } from "../../engine/game.ts";
import { IconButton } from "../kit/button.tsx";
import { Segments } from "../kit/fields.tsx";
import { Screen } from "../kit/screen.tsx";
import { Sheet } from "../kit/sheet.tsx";
import type { BoardProps } from "./board.ts";
import { type Happening, History } from "./history.tsx";
import { UndoButton } from "./undo.tsx";

const PAGES = [
  ["history", "History"],
  ["rules", "Rules"],
] as const;

export interface ToolsProps<T extends GameTypes = GameTypes> extends Omit<BoardProps<T>, "path"> {
  readonly story: readonly Happening[];
  readonly guide: ComponentChildren;
}

export function TableTools({ scene, table, story, guide }: ToolsProps): JSX.Element {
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
          {page === "history" ? <History scene={scene} story={story} /> : guide}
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
  return (
    <Screen wide title={title} tools={<TableTools {...tools} />}>
      <div class="board">
        {mat}
        <div class="near-side">{children}</div>
      </div>
    </Screen>
  );
}
