import type { ComponentChildren, JSX } from "preact";
import { cardsOnLine, type GridTable, LINE_NAMES } from "../../engine/grid.ts";
import type { Face } from "../kit/card.tsx";
import type { Named } from "../kit/card-grid.tsx";
import { useChoice } from "../use-choice.ts";
import { FaceUpMat, TakeBar } from "./face-up.tsx";
import { GridBoard } from "./grid-board.tsx";
import { whose } from "./names.ts";
import { TableScreen, type ToolsProps } from "./table-screen.tsx";

interface GridScreenProps<C> extends ToolsProps {
  readonly grid: GridTable<C>;
  readonly face: Face<C>;
  /** Stays in reach above the button, where `children` scroll with the grid. */
  readonly pinned?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** A grid draft in play, with any game's cards. */
export function GridScreen<C extends Named>({
  grid,
  face,
  pinned,
  children,
  ...frame
}: GridScreenProps<C>): JSX.Element {
  const { draft, own } = frame.scene;
  const [line, choose] = useChoice<number>(draft.sequence);
  const mine = own?.seat === draft.toAct;
  const cards = line === undefined ? [] : cardsOnLine(grid.cells, line);
  const mat = (
    <FaceUpMat draft={draft} sizes={grid.drafted.map((pool) => pool.length)} story={frame.story}>
      Take a row or a column. The rest is discarded.
    </FaceUpMat>
  );
  return (
    <TableScreen
      {...frame}
      title={`${whose(draft, draft.toAct ?? 0)} turn: pack ${grid.pack + 1}/${grid.packs}`}
      mat={mat}
    >
      <div class="scroll">
        <GridBoard
          key={grid.pack}
          cells={grid.cells}
          face={face}
          chosen={line}
          onChoose={mine ? choose : undefined}
        />
        {cards.length > 0 && (
          <div aria-live="polite">{[...new Set(cards)].map((card) => face(card, "caption"))}</div>
        )}
        {children}
      </div>
      {pinned}
      <TakeBar
        draft={draft}
        mine={mine}
        prompt="Tap an arrow to choose a line"
        choice={line === undefined ? undefined : [`the ${LINE_NAMES[line]}`, cards.length]}
        onTake={() => line !== undefined && frame.table.play(draft.sequence, { kind: "line", line })}
      />
    </TableScreen>
  );
}
