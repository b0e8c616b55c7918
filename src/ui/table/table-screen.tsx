import type { ComponentChildren, JSX } from "preact";
import type { GameTypes } from "../../engine/game.ts";
import { peopleOf } from "../../protocol/draft.ts";
import { Screen } from "../kit/screen.tsx";
import type { BoardProps } from "./board.ts";
import { History, type HistoryLine } from "./history.tsx";
import { Tools } from "./tools.tsx";
import { type HintOptions, useHint } from "./use-hint.tsx";

export interface ToolsProps<T extends GameTypes = GameTypes> extends Omit<BoardProps<T>, "path"> {
  readonly history: readonly HistoryLine[];
  readonly guide: ComponentChildren;
  /** Set for a draft whose coach helps someone who plays alone. */
  readonly hints?: HintOptions;
}

export function TableTools({ scene, table, history, guide }: ToolsProps): JSX.Element {
  return (
    <Tools scene={scene} table={table} log={<History scene={scene} history={history} />} rules={guide} />
  );
}

interface TableScreenProps extends ToolsProps {
  readonly title: string;
  /** The public part of the table. */
  readonly mat: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The frame of every draft in play. */
export function TableScreen({ title, mat, hints, children, ...tools }: TableScreenProps): JSX.Element {
  const { draft, own, hasGameCoach } = tools.scene;
  const [hintButton, hintBox] = useHint(draft, own?.seat, hints);
  const hasHints = hasGameCoach || (!!hints && peopleOf(draft.players).length === 1);
  return (
    <Screen
      wide
      title={title}
      tools={
        <>
          {hasHints && hintButton}
          <TableTools {...tools} />
        </>
      }
    >
      <div class="board">
        {mat}
        <div class="near-side">
          {hintBox}
          {children}
        </div>
      </div>
    </Screen>
  );
}
