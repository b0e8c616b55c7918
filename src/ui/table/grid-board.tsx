import "./grid-board.css";
import { ChevronDown, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { cardsOnLine, LINE_NAMES, LINES } from "../../engine/grid.ts";
import type { Face } from "../kit/card.tsx";
import type { Named } from "../kit/card-grid.tsx";
import { useZoom } from "../kit/zoom.tsx";
import { namesOf } from "./face-up.tsx";

interface GridBoardProps<C> {
  readonly cells: readonly (C | null)[];
  readonly face: Face<C>;
  readonly chosen: number | undefined;
  /** Absent while a bot is picking. */
  readonly onChoose?: (line: number) => void;
}

/** A pack laid out three by three. An arrow chooses its row or column, and a card enlarges. */
export function GridBoard<C extends Named>({
  cells,
  face,
  chosen,
  onChoose,
}: GridBoardProps<C>): JSX.Element {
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
              {face(card, "cell")}
            </button>
          )}
        </div>
      ))}
      {sheet}
    </div>
  );
}
