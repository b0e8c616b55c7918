import { Brain } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { count } from "../../../engine/words.ts";
import { byBoxOrder } from "../../../magic/cards/order.ts";
import type { Memory, Winston, WinstonMove, WinstonTable } from "../../../magic/winston/public.ts";
import { type Own, peopleOf, type Scene } from "../../../protocol/draft.ts";
import { GuardedButton, IconButton } from "../../kit/button.tsx";
import { CardGrid, sizeFor } from "../../kit/card-grid.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { whose } from "../../table/names.ts";
import type { Tips } from "../../table/use-tip.ts";
import { magicFace } from "../card-face.tsx";
import { CardGroups } from "../card-groups.tsx";
import { PoolBar } from "../pool-bar.tsx";

interface OwnProps {
  readonly scene: Scene<Winston>;
  readonly own: Own<Winston>;
}

function MemoryButton({ scene, own, memory }: OwnProps & { readonly memory: Memory }): JSX.Element {
  const [open, setOpen] = useState(false);
  const groups = [
    ...memory.piles.map((cards, pile) => [`Seen in pile ${pile + 1}`, cards] as const),
    ...memory.pools
      .map((cards, seat) => [`Known to be ${whose(scene.draft, seat)}`, cards.toSorted(byBoxOrder)] as const)
      .filter((_, seat) => seat !== own.seat),
  ];
  return (
    <>
      <IconButton icon={Brain} label="Memory aid" onClick={() => setOpen(true)} />
      {open && (
        <Sheet title="What you have seen" onClose={() => setOpen(false)}>
          <CardGroups groups={groups} />
          <p class="muted">Cards that you pass are listed here, and followed when someone takes them.</p>
        </Sheet>
      )}
    </>
  );
}

export function tipsFor({ draft, table: { facing, pileSizes, stack } }: Scene<Winston>): Tips {
  const isLast = facing === pileSizes.findLastIndex((size) => size > 0);
  const grows = facing !== null && stack > 0;
  return {
    take:
      grows &&
      !isLast &&
      "Take this pile, or pass: it gains a card, and you see the next. You cannot go back.",
    blind: grows && isLast && "Pass the last pile too, and you must keep the stack’s top card, unseen.",
    end:
      facing !== null && stack === 0 && "The stack is gone, so piles stop growing. The last must be taken.",
    goal: "When every card is taken, you build a deck of 40 from yours and basic lands.",
    bulb: peopleOf(draft.players).length === 1 && "Tap a card to enlarge it, or the bulb for a hint.",
  };
}

/** The holder's pool and memory, within reach on anyone's turn. */
export function OwnPoolBar({ scene, own }: OwnProps): JSX.Element {
  return (
    <PoolBar pools={[["Your", own.view.pool]]}>
      {own.view.memory && <MemoryButton scene={scene} own={own} memory={own.view.memory} />}
    </PoolBar>
  );
}

function afterPassing({ pileSizes, stack }: WinstonTable, facing: number): string {
  const next = pileSizes.findIndex((size, pile) => pile > facing && size > 0);
  if (next >= 0) return `see pile ${next + 1}`;
  return stack > 0 ? "draw blind" : "no pile is left";
}

export function TakeOrPass({
  scene,
  own,
  onMove,
}: OwnProps & { readonly onMove: (move: WinstonMove) => void }): JSX.Element {
  const { facing } = scene.table;
  const about = scene.draft.sequence;
  if (facing === null) {
    return (
      <GuardedButton look="primary" about={about} onClick={() => onMove({ kind: "keep" })}>
        Keep it and end turn
      </GuardedButton>
    );
  }
  return (
    <>
      <GuardedButton
        about={about}
        disabled={!own.moves.some(({ kind }) => kind === "pass")}
        onClick={() => onMove({ kind: "pass" })}
      >
        Pass <small>{afterPassing(scene.table, facing)}</small>
      </GuardedButton>
      <GuardedButton look="primary" about={about} onClick={() => onMove({ kind: "take" })}>
        Take <small>{count(own.view.faceUp.length, "card")}</small>
      </GuardedButton>
    </>
  );
}

/** The pile or the blind draw that the holder is looking at. */
export function FaceUp({ scene, own }: OwnProps): JSX.Element {
  const { faceUp } = own.view;
  const { facing } = scene.table;
  return (
    <section class="face-up" aria-label={facing === null ? "Blind draw" : `Pile ${facing + 1}`}>
      <CardGrid
        cards={faceUp.length > 4 ? faceUp.toSorted(byBoxOrder) : faceUp}
        face={magicFace}
        size={sizeFor(faceUp.length)}
      />
    </section>
  );
}
