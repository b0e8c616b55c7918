import type { JSX } from "preact";
import type { DominionGrid } from "../../dominion/grid/public.ts";
import { cardsOnLine } from "../../engine/grid.ts";
import { CardGrid } from "../kit/card-grid.tsx";
import { GridBoard, GridMat, gridStory, LINE_NAMES, TakeBar } from "../table/grid-board.tsx";
import { who, whose } from "../table/names.ts";
import type { BoardProps } from "../table/seat-at-table.ts";
import { TableScreen } from "../table/table-screen.tsx";
import { useChoice } from "../table/use-choice.ts";
import { AfterDraft } from "./after/after-draft.tsx";
import { Hand } from "./hands.tsx";
import { pileFace } from "./pile-face.tsx";
import { DominionGuide } from "./rules-page.tsx";

export function DominionGridBoard(props: BoardProps<DominionGrid>): JSX.Element {
  const { draft, own, table } = props.scene;
  const [line, choose] = useChoice<number>(draft.sequence);
  const frame = { ...props, story: gridStory(table), guide: <DominionGuide draft="grid" /> };
  if (draft.toAct === null) return <AfterDraft {...frame} />;

  const mine = own?.seat === draft.toAct;
  const cards = line === undefined ? [] : cardsOnLine(table.cells, line);
  return (
    <TableScreen
      {...frame}
      title={`${whose(draft, draft.toAct)} turn: ${table.pack + 1} of ${table.packs}`}
      mat={<GridMat draft={draft} table={table} />}
    >
      <div class="scroll">
        <GridBoard
          key={table.pack}
          cells={table.cells}
          face={pileFace}
          chosen={line}
          onChoose={mine ? choose : undefined}
        />
        {cards.length > 0 && <CardGrid cards={[...new Set(cards)]} face={pileFace} size="small" />}
        <section aria-label="Copies drafted">
          {table.drafted.map((drafted, seat) => (
            <Hand key={seat} label={who(draft, seat)} cards={drafted} current={seat === draft.toAct} />
          ))}
        </section>
      </div>
      <TakeBar
        draft={draft}
        mine={mine}
        prompt="Tap an arrow to choose a line"
        choice={line === undefined ? undefined : [`the ${LINE_NAMES[line]}`, cards.length]}
        onTake={() => line !== undefined && props.table.play(draft.sequence, { kind: "line", line })}
      />
    </TableScreen>
  );
}
