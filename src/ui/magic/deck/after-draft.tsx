import "./deck.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Seat } from "../../../engine/game.ts";
import { pairings } from "../../../magic/deck/notes.ts";
import type { MagicDraft } from "../../../magic/draft.ts";
import { Screen } from "../../kit/screen.tsx";
import type { BoardProps } from "../../table/board.ts";
import { Curtain } from "../../table/curtain.tsx";
import { nameOf, whose } from "../../table/names.ts";
import type { ToolsProps } from "../../table/table-screen.tsx";
import { ReplayScreen } from "../replay/replay-screen.tsx";
import { Builder } from "./builder.tsx";
import { LifeCounter } from "./life-counter.tsx";
import { Lobby, mayOpen } from "./lobby.tsx";
import { PullScreen } from "./pull-screen.tsx";

function DeckPage({ scene, table, seat }: BoardProps<MagicDraft> & { readonly seat: Seat }): JSX.Element {
  const { draft, own, curtained } = scene;
  const isOpen = own?.seat === seat;
  useEffect(() => {
    if (!curtained && !isOpen) void table.reveal(seat);
  }, [curtained, isOpen, seat, table]);
  useEffect(() => () => void table.conceal(), [table]);
  return (
    <Screen wide title={`${whose(draft, seat)} deck`} parent={`draft/${draft.id}`}>
      {isOpen ? (
        <Builder draft={draft} own={own} table={table} />
      ) : (
        curtained && <Curtain name={nameOf(draft, seat)} onLift={() => table.reveal(seat)} />
      )}
    </Screen>
  );
}

/** The pages of a finished Magic draft: `deck/SEAT`, `match/PAIRING`, `replay`, `pull`, or the lobby. */
export function AfterDraft(props: BoardProps<MagicDraft> & ToolsProps<MagicDraft>): JSX.Element {
  const { draft, table } = props.scene;
  const [page, number] = [props.path[0], Number(props.path[1])];
  const pairing = pairings(draft.players.length, table.firstSeat)[number];
  if (page === "deck" && mayOpen(draft, number)) return <DeckPage key={number} {...props} seat={number} />;
  if (page === "match" && pairing) return <LifeCounter key={number} {...props} seats={pairing} />;
  if (page === "replay") return <ReplayScreen draft={draft} history={props.history} />;
  if (page === "pull") return <PullScreen {...props} />;
  return <Lobby {...props} />;
}
