import { CircleHelp, History } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../engine/game.ts";
import type { Winston } from "../../../magic/winston/public.ts";
import type { Scene } from "../../../protocol/draft.ts";
import { IconButton } from "../../kit/button.tsx";
import { Screen } from "../../kit/screen.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { Curtain } from "../../table/curtain.tsx";
import { isBot, nameOf, who, whose } from "../../table/names.ts";
import type { BoardProps } from "../../table/seat-at-table.ts";
import { Waiting } from "../../table/waiting.tsx";
import { AfterDraft } from "../deck/after-draft.tsx";
import { Mat } from "./mat.tsx";
import { WinstonGuide } from "./rules-page.tsx";
import { told, turnsOf } from "./story.ts";
import { Belongings, Turn } from "./turn.tsx";

function Tools({ scene }: { readonly scene: Scene<Winston> }): JSX.Element {
  const [open, setOpen] = useState<"history" | "rules" | null>(null);
  const turns = turnsOf(scene.table.history);
  return (
    <>
      <IconButton
        icon={History}
        label="History"
        disabled={turns.length === 0}
        onClick={() => setOpen("history")}
      />
      <IconButton icon={CircleHelp} label="How to play" onClick={() => setOpen("rules")} />
      {open === "rules" && (
        <Sheet title="How to Winston" onClose={() => setOpen(null)}>
          <WinstonGuide />
        </Sheet>
      )}
      {open === "history" && (
        <Sheet title="History" onClose={() => setOpen(null)}>
          <ol class="history" reversed>
            {turns.toReversed().map((turn, index) => (
              <li key={index}>
                <b>{who(scene.draft, turn.seat)}</b> {told(turn)}.
              </li>
            ))}
          </ol>
        </Sheet>
      )}
    </>
  );
}

function NearSide({ scene, table, toAct }: BoardProps<Winston> & { readonly toAct: Seat }): JSX.Element {
  const { draft, own } = scene;
  const { facing, piles } = scene.table;
  const name = nameOf(draft, toAct);
  if (own?.seat === toAct)
    return <Turn scene={scene} own={own} onMove={(move) => table.play(draft.sequence, move)} />;
  if (!isBot(draft, toAct)) return <Curtain key={toAct} name={name} onLift={() => table.reveal(toAct)} />;
  return (
    <>
      <Waiting cards={facing === null ? 1 : (piles[facing] ?? 0)}>
        {facing === null ? `${name} draws blind…` : `${name} looks at pile ${facing + 1}…`}
      </Waiting>
      {own && <Belongings scene={scene} own={own} />}
      <footer class="actions vacant" />
    </>
  );
}

function titleOf({ draft, table, own }: Scene<Winston>, toAct: Seat): string {
  if (own?.seat !== toAct) return `${whose(draft, toAct)} turn`;
  return table.facing === null
    ? `${whose(draft, toAct)} blind draw`
    : `${whose(draft, toAct)} turn: pile ${table.facing + 1}`;
}

export function WinstonBoard(props: BoardProps<Winston>): JSX.Element {
  const { scene } = props;
  const { toAct } = scene.draft;
  if (toAct === null) return <AfterDraft {...props} />;
  return (
    <Screen wide title={titleOf(scene, toAct)} tools={<Tools scene={scene} />}>
      <div class="board">
        <Mat scene={scene} />
        <div class="near-side">
          <NearSide {...props} toAct={toAct} />
        </div>
      </div>
    </Screen>
  );
}
