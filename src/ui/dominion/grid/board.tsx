import type { JSX } from "preact";
import type { DominionGrid } from "../../../dominion/grid/public.ts";
import type { BoardProps } from "../../table/board.ts";
import { GridScreen } from "../../table/grid-screen.tsx";
import { who } from "../../table/names.ts";
import { AfterDraft } from "../after/after-draft.tsx";
import { Hands } from "../hands.tsx";
import { pileFace } from "../pile-face.tsx";
import { GridGuide } from "./guide.tsx";
import { gridHistory } from "./history.ts";

export function Board(props: BoardProps<DominionGrid>): JSX.Element {
  const { draft, table } = props.scene;
  const frame = { ...props, history: gridHistory(table), guide: <GridGuide /> };
  if (draft.toAct === null) return <AfterDraft {...frame} />;
  return (
    <GridScreen {...frame} grid={table} face={pileFace}>
      <Hands
        hands={table.drafted.map((cards, seat) => ({
          label: who(draft, seat),
          cards,
          current: seat === draft.toAct,
        }))}
      />
    </GridScreen>
  );
}
