import type { ComponentChildren, JSX } from "preact";
import { cardsOnLine, type GridTable, LINE_NAMES, LINES } from "../../engine/grid.ts";
import { FaceUpMat, namesOf, TakeBar } from "./face-up.tsx";
import "./grid-screen.css";
import { ChevronDown, ChevronRight } from "lucide-preact";
import type { Face } from "../kit/card.tsx";
import type { Named } from "../kit/card-grid.tsx";
import { isSideways, isTablet } from "../kit/room.ts";
import { useZoom } from "../kit/zoom.tsx";
import { useChoice } from "../use-choice.ts";
import { whose } from "./names.ts";
import { TableScreen, type ToolsProps } from "./table-screen.tsx";

interface GridBoardProps<C> {
  readonly cells: readonly (C | null)[];
  readonly face: Face<C>;
  readonly chosen: number | undefined;
  /** Absent while a bot is picking. */
  readonly onChoose?: (line: number) => void;
}

/** A pack laid out three by three. An arrow chooses its row or column, and a card enlarges. */
function GridBoard<C extends Named>({ cells, face, chosen, onChoose }: GridBoardProps<C>): JSX.Element {
  const [sheet, zoom] = useZoom(
    cells.filter((card) => card !== null),
    face,
  );
  return (
    <div class="grid-board">
      {LINES.map((_, line) => {
        const cards = cardsOnLine(cells, line);
        return (
          <button
            key={line}
            type="button"
            class="line-arrow"
            style={{ gridArea: line < 3 ? `${line + 2} / 1` : `1 / ${line - 1}` }}
            aria-label={`${LINE_NAMES[line]}: ${namesOf(cards) || "empty"}`}
            aria-pressed={line === chosen}
            disabled={!onChoose || cards.length === 0}
            onClick={() => onChoose?.(line)}
          >
            {line < 3 ? <ChevronRight /> : <ChevronDown />}
          </button>
        );
      })}
      {cells.map((card, cell) => (
        <div
          key={cell}
          class="cell"
          data-chosen={chosen === undefined ? undefined : LINES[chosen]?.includes(cell)}
          style={{ gridArea: `${Math.floor(cell / 3) + 2} / ${(cell % 3) + 2}` }}
        >
          {card && (
            <button type="button" onClick={() => zoom(card)}>
              {face(card, isTablet.value ? "medium" : "cell")}
            </button>
          )}
        </div>
      ))}
      {sheet}
    </div>
  );
}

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
  // Until a line is chosen, room that nothing else needs goes to the text of the whole pack.
  const captioned = line === undefined && !children ? grid.cells.filter((card) => card !== null) : cards;
  // A tablet's faces hold their text already.
  const captions = captioned.length > 0 && !isTablet.value && (
    <div aria-live={line === undefined ? "off" : "polite"}>
      {[...new Set(captioned)].map((card) => face(card, "caption"))}
    </div>
  );
  const details = [captions, children];
  const isApart = isTablet.value || isSideways.value;
  const mat = (
    <FaceUpMat draft={draft} sizes={grid.drafted.map((pool) => pool.length)} history={frame.history}>
      Take a row or a column. The rest is discarded.
    </FaceUpMat>
  );
  return (
    <TableScreen
      {...frame}
      title={`${whose(draft, draft.toAct ?? 0)} turn: pack ${grid.pack + 1}/${grid.packs}`}
      mat={mat}
    >
      <div class="scroll grid-area">
        <GridBoard
          key={grid.pack}
          cells={grid.cells}
          face={face}
          chosen={line}
          onChoose={mine ? choose : undefined}
        />
        {!isApart && details}
      </div>
      {isApart && (captions || children) && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        <div class="drafted" tabIndex={0}>
          {details}
        </div>
      )}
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
