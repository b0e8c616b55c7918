import type { JSX } from "preact";
import type { Seat } from "../../../engine/game.ts";
import type { Winston } from "../../../magic/winston/public.ts";
import type { Scene } from "../../../protocol/draft.ts";
import type { BoardProps } from "../../table/board.ts";
import { Curtain } from "../../table/curtain.tsx";
import { isBot, nameOf, whose } from "../../table/names.ts";
import { Waiting } from "../../table/seats.tsx";
import { TableScreen } from "../../table/table-screen.tsx";
import { useTip } from "../../table/use-tip.ts";
import { AfterDraft } from "../deck/lazy-after-draft.ts";
import { hintsAbout } from "../hints.ts";
import { WinstonGuide } from "./guide.tsx";
import { Mat, winstonHistory } from "./mat.tsx";
import { FaceUp, OwnPoolBar, TakeOrPass, tipsFor } from "./turn.tsx";

function NearSide({ scene, table, toAct }: BoardProps<Winston> & { readonly toAct: Seat }): JSX.Element {
  const { draft, own } = scene;
  const { facing, pileSizes } = scene.table;
  const name = nameOf(draft, toAct);
  if (own?.seat !== toAct && !isBot(draft, toAct))
    return <Curtain key={toAct} name={name} onLift={() => table.reveal(toAct)} />;
  const isOwnTurn = own?.seat === toAct;
  // The holder's pool bar keeps its place, so that an open pool stays open when a bot's turn ends.
  return (
    <>
      {isOwnTurn ? (
        <FaceUp key={draft.sequence} scene={scene} own={own} />
      ) : (
        <Waiting cards={facing === null ? 1 : (pileSizes[facing] ?? 0)}>
          {facing === null ? `${name} draws blind…` : `${name} looks at pile ${facing + 1}…`}
        </Waiting>
      )}
      {own && <OwnPoolBar key={`pool of ${own.seat}`} scene={scene} own={own} />}
      <footer class={isOwnTurn ? "actions" : "actions vacant"}>
        {isOwnTurn && (
          <TakeOrPass scene={scene} own={own} onMove={(move) => table.play(draft.sequence, move)} />
        )}
      </footer>
    </>
  );
}

function titleOf({ draft, table, own }: Scene<Winston>, toAct: Seat): string {
  if (own?.seat !== toAct) return `${whose(draft, toAct)} turn`;
  return table.facing === null
    ? `${whose(draft, toAct)} blind draw`
    : `${whose(draft, toAct)} turn: pile ${table.facing + 1}`;
}

export function Board(props: BoardProps<Winston>): JSX.Element {
  const { scene } = props;
  const { draft, own } = scene;
  const { toAct } = draft;
  const tip = useTip(nameOf(draft, own?.seat ?? 0), `${draft.sequence} ${own?.seat}`, () =>
    own?.seat === toAct ? tipsFor(scene) : {},
  );
  const frame = { ...props, history: winstonHistory(scene.table), guide: <WinstonGuide /> };
  if (toAct === null) return <AfterDraft {...frame} />;
  return (
    <TableScreen
      {...frame}
      title={titleOf(scene, toAct)}
      mat={<Mat scene={scene} />}
      hints={hintsAbout(own?.view.faceUp ?? [], tip)}
    >
      <NearSide {...props} toAct={toAct} />
    </TableScreen>
  );
}
