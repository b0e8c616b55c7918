import type { JSX } from "preact";
import type { MagicGrid } from "../../../magic/grid/public.ts";
import type { BoardProps } from "../../table/board.ts";
import { faceUpHistory } from "../../table/face-up.tsx";
import { GridScreen } from "../../table/grid-screen.tsx";
import { magicFace } from "../card-face.tsx";
import { AfterDraft } from "../deck/lazy-after-draft.ts";
import { hintsAbout } from "../hints.ts";
import { publicPools } from "../pool.tsx";
import { PoolBar } from "../pool-bar.tsx";
import { GridGuide } from "./guide.tsx";

export function Board(props: BoardProps<MagicGrid>): JSX.Element {
  const { draft, own, table } = props.scene;
  const frame = { ...props, history: faceUpHistory(table.history), guide: <GridGuide /> };
  if (draft.toAct === null) return <AfterDraft {...frame} />;
  const pools = publicPools(draft, table.drafted, own?.seat ?? draft.toAct);
  const onOffer = table.cells.filter((card) => card !== null);
  return (
    <GridScreen
      {...frame}
      grid={table}
      face={magicFace}
      pinned={<PoolBar pools={pools} />}
      hints={hintsAbout(onOffer)}
    />
  );
}
