import "./grid-board.css";
import { ChevronDown, ChevronRight } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { cardsOnLine, type GridTable, LINES } from "../../engine/grid.ts";
import { groupBy } from "../../engine/lists.ts";
import { count, listed } from "../../engine/words.ts";
import type { DraftSummary } from "../../protocol/draft.ts";
import type { CardSize, Face, Named } from "../kit/card-grid.tsx";
import { useZoom } from "../kit/zoom.tsx";
import { Decision } from "./decision.tsx";
import { type Happening, Recap } from "./history.tsx";
import { nameOf } from "./names.ts";
import { Seats } from "./seats.tsx";

export const LINE_NAMES = [
  "top row",
  "middle row",
  "bottom row",
  "left column",
  "middle column",
  "right column",
];

/** Such as "2 Smithy and Moat". */
export function namesOf(cards: readonly Named[]): string {
  return listed(
    [...groupBy(cards, ({ name }) => name)].map(([name, same]) =>
      same.length > 1 ? `${same.length} × ${name}` : name,
    ),
  );
}

export function gridStory({ history }: GridTable<Named>): Happening[] {
  return history.map(({ seat, cards }) => ({ seat, text: `took ${namesOf(cards)}` }));
}

export function GridMat({
  draft,
  table,
}: {
  readonly draft: DraftSummary;
  readonly table: GridTable<Named>;
}): JSX.Element {
  return (
    <section class="felt mat" aria-label="The table">
      <Seats draft={draft} sizes={table.drafted.map((cards) => cards.length)} />
      <Recap draft={draft} story={gridStory(table)} lines={Math.max(2, draft.players.length - 1)}>
        Take a row or a column. What nobody takes is discarded.
      </Recap>
    </section>
  );
}

interface GridBoardProps<C> {
  readonly cells: readonly (C | null)[];
  readonly face: Face<C>;
  readonly chosen: number | undefined;
  /** Absent while a bot is picking. */
  readonly onChoose?: (line: number) => void;
}

const CELL: CardSize = "cell";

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
              {face(card, CELL)}
            </button>
          )}
        </div>
      ))}
      {sheet}
    </div>
  );
}

interface TakeProps {
  readonly draft: DraftSummary;
  readonly mine: boolean;
  /** What is chosen, and how many cards it holds. */
  readonly choice: readonly [what: string, cards: number] | undefined;
  readonly prompt: string;
  readonly onTake: () => void;
  readonly children?: ComponentChildren;
}

/** The button that confirms a choice among face-up cards. */
export function TakeBar({ draft, mine, choice, prompt, onTake, children }: TakeProps): JSX.Element {
  return (
    <footer class="actions">
      {children}
      <Decision look="primary" about={draft.sequence} disabled={!choice} onClick={onTake}>
        {choice ? `Take ${choice[0]}` : mine ? prompt : `${nameOf(draft, draft.toAct ?? 0)} is choosing…`}
        {choice && <small>{count(choice[1], "card")}</small>}
      </Decision>
    </footer>
  );
}
