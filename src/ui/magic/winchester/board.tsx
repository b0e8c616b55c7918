import "./winchester.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { count } from "../../../engine/words.ts";
import type { Winchester } from "../../../magic/winchester/public.ts";
import type { CardSize } from "../../kit/card.tsx";
import { CardGrid } from "../../kit/card-grid.tsx";
import { Check } from "../../kit/fields.tsx";
import { isSideways, isTablet } from "../../kit/room.ts";
import type { BoardProps } from "../../table/board.ts";
import { FaceUpMat, faceUpHistory, TakeBar } from "../../table/face-up.tsx";
import { whose } from "../../table/names.ts";
import { TableScreen } from "../../table/table-screen.tsx";
import { useChoice } from "../../use-choice.ts";
import { magicFace } from "../card-face.tsx";
import { AfterDraft } from "../deck/lazy-after-draft.ts";
import { hintsAbout } from "../hints.ts";
import { publicPools } from "../pool.tsx";
import { PoolBar } from "../pool-bar.tsx";
import { WinchesterGuide } from "./guide.tsx";

function sizeInPile(cards: number, isChosen: boolean): CardSize {
  if (isTablet.value && cards <= 2) return "medium";
  if (isChosen || cards <= (isTablet.value ? 4 : isSideways.value ? 2 : 1)) return "small";
  return cards <= 3 || isTablet.value || isSideways.value ? "tile" : "mini";
}

export function Board(props: BoardProps<Winchester>): JSX.Element {
  const { draft, own, table } = props.scene;
  const [chosen, choose] = useChoice<number>(draft.sequence);
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    for (const pile of area.current?.querySelectorAll(".card-grid") ?? []) pile.scrollTo(0, 0);
  }, [draft.sequence]);
  const frame = { ...props, history: faceUpHistory(table.history), guide: <WinchesterGuide /> };
  if (draft.toAct === null) return <AfterDraft {...frame} />;

  const mine = own?.seat === draft.toAct;
  const piles = table.piles.map((cards, pile) => (
    <fieldset key={pile} aria-label={`Pile ${pile + 1}`} data-chosen={pile === chosen}>
      {cards.length > 0 ? (
        <Check
          group="pile"
          label={<b>Pile {pile + 1}</b>}
          hint={count(cards.length, "card")}
          checked={pile === chosen}
          disabled={!mine}
          onChange={() => choose(pile)}
        />
      ) : (
        <p class="muted">Pile {pile + 1} is empty</p>
      )}
      <CardGrid cards={cards} face={magicFace} size={sizeInPile(cards.length, pile === chosen)} />
    </fieldset>
  ));
  const mat = (
    <FaceUpMat draft={draft} sizes={table.poolSizes} history={frame.history}>
      Take one pile. Then every pile gains a card.
    </FaceUpMat>
  );
  return (
    <TableScreen
      {...frame}
      title={`${whose(draft, draft.toAct)} turn: ${table.stack} left`}
      mat={mat}
      hints={hintsAbout(table.piles.flat())}
    >
      <div ref={area} class="scroll winchester">
        {[0, 2].map((first) => (
          <div key={first}>{piles.slice(first, first + 2)}</div>
        ))}
      </div>
      <PoolBar pools={publicPools(draft, table.drafted, own?.seat ?? draft.toAct)} />
      <TakeBar
        draft={draft}
        mine={mine}
        prompt="Choose a pile"
        choice={chosen === undefined ? undefined : [`pile ${chosen + 1}`, table.piles[chosen]?.length ?? 0]}
        onTake={() =>
          chosen !== undefined && props.table.play(draft.sequence, { kind: "take", pile: chosen })
        }
      />
    </TableScreen>
  );
}
