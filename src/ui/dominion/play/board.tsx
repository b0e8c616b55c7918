import "./play.css";
import type { JSX } from "preact";
import type { DominionPlay } from "../../../dominion/play/public.ts";
import type { Seat } from "../../../engine/game.ts";
import type { BoardProps } from "../../table/board.ts";
import { Curtain } from "../../table/curtain.tsx";
import { isBot, nameOf, whose } from "../../table/names.ts";
import { TableScreen } from "../../table/table-screen.tsx";
import { GameOver } from "./game-over.tsx";
import { PlayGuide } from "./guide.tsx";
import { PlayMat } from "./mat.tsx";
import { Question } from "./question.tsx";
import { playHistory } from "./story.ts";
import { Turn } from "./turn.tsx";

function NearSide(props: BoardProps<DominionPlay> & { readonly toAct: Seat }): JSX.Element {
  const { scene, table, toAct } = props;
  const { draft, own } = scene;
  if (own?.seat !== toAct && !isBot(draft, toAct))
    return <Curtain key={toAct} name={nameOf(draft, toAct)} onLift={() => table.reveal(toAct)} />;
  return own?.view.decision ? <Question {...props} asked={own.view.decision} /> : <Turn {...props} />;
}

export function Board(props: BoardProps<DominionPlay>): JSX.Element {
  const { draft, table, options } = props.scene;
  const frame = { ...props, history: playHistory(table), guide: <PlayGuide ending={options.ending} /> };
  if (table.outcome) return <GameOver {...frame} outcome={table.outcome} />;
  return (
    <TableScreen
      {...frame}
      title={`${whose(draft, table.active)} turn: round ${table.account.at(-1)?.number}`}
      mat={<PlayMat scene={props.scene} />}
    >
      <NearSide {...props} toAct={draft.toAct ?? table.active} />
    </TableScreen>
  );
}
