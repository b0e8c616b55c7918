/** What lies within reach of the thumb: the hand, and the cards on offer. */
import "./dock.css";
import { Eye, EyeOff } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { groupBy } from "../../../engine/arrays.ts";
import type { CardView, Id, PlaySeatView } from "../../../magic/play/public.ts";
import { Button } from "../../kit/button.tsx";
import { widestWord } from "../../kit/card.tsx";
import { isTablet } from "../../kit/room.ts";
import { copiesBadge } from "../../table/copies.tsx";
import { Kept } from "../../table/kept.tsx";
import { magicFace } from "../card-face.tsx";
import { byCost, cardAt, type Offer, type Outcome, type Situation } from "./decision.ts";
import { type Marks, Piece } from "./piece.tsx";

interface HandProps {
  readonly situation: Situation;
  readonly view: PlaySeatView;
  readonly marks: Marks;
  readonly onTap: (id: Id) => void;
}

/** The hand, and after it whatever can be played from the graveyard or exile. */
export function Hand({ situation, view: { hand, actions }, marks, onTap }: HandProps): JSX.Element {
  const { battlefield, exile } = situation.table;
  const size = isTablet.value ? "cell" : "mini";
  const elsewhere = [...new Set(actions.filter(({ whyNot }) => !whyNot).map(({ move }) => move.object))]
    .filter((id) => ![...hand, ...battlefield].some((card) => card.id === id))
    .flatMap((id) => cardAt(situation, id) ?? []);
  const groups = [
    ...groupBy(
      hand.toSorted(byCost),
      ({ id, face }) => `${face.name} ${marks?.get(id)?.tag} ${marks?.get(id)?.look === "open"}`,
    ).values(),
    ...elsewhere.map((card) => [card]),
  ];
  const isGlowing = groups.flat().some(({ id }) => marks?.get(id)?.look === "open");
  return (
    <ul class="own-hand" aria-label="Your hand" data-glowing={isGlowing}>
      {groups.length === 0 && <li class="muted">No cards in hand</li>}
      {groups.map((group) => {
        const card = group[0] as CardView;
        const zone = elsewhere.includes(card) && (exile.some(({ id }) => id === card.id) ? "Exile" : "Grave");
        return (
          <li key={card.id} style={{ "--word": widestWord(card.face.name) }}>
            <Piece class="held" ids={group.map(({ id }) => id)} mark={marks?.get(card.id)} onTap={onTap}>
              <Kept
                key={size}
                about={`${group.length} ${zone}`}
                draw={() =>
                  magicFace(card.face, size, {
                    top: zone ? <b class="card-badge">{zone}</b> : copiesBadge(group.length),
                  })
                }
              />
            </Piece>
          </li>
        );
      })}
    </ul>
  );
}

/** Cards to read and choose from, laid over the table. */
export function Tray({
  offers,
  canPeek,
  follow,
}: {
  readonly offers: readonly Offer[];
  readonly canPeek: boolean;
  readonly follow: (outcome: Outcome) => unknown;
}): JSX.Element {
  const [isPeeking, setPeeking] = useState(false);
  // Many cards, such as an opening hand, are judged together, so a phone shows them without their text.
  const size = isTablet.value ? "medium" : offers.length <= 4 ? "small" : "cell";
  return (
    <section class="tray" aria-label="Cards to look at" data-peeking={isPeeking}>
      <ul class="card-grid" data-size={size} hidden={isPeeking}>
        {offers.map(({ card, mark, outcome }, place) => (
          <li key={place}>
            <Piece class="offer" ids={[card.id]} mark={mark} onTap={() => follow(outcome)}>
              {magicFace(card.face, size)}
            </Piece>
          </li>
        ))}
      </ul>
      {canPeek && (
        <Button icon={isPeeking ? EyeOff : Eye} onClick={() => setPeeking(!isPeeking)}>
          {isPeeking ? "Back to the choice" : "See the table"}
        </Button>
      )}
    </section>
  );
}
