/** What lies within reach of the thumb: the hand or the choices that replace it, and the buttons. */
import { Eye, EyeOff } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { groupBy } from "../../../engine/arrays.ts";
import type { CardView, Id, PlaySeatView } from "../../../magic/play/public.ts";
import { Button, GuardedButton } from "../../kit/button.tsx";
import { widestWord } from "../../kit/card.tsx";
import { StepperRow } from "../../kit/fields.tsx";
import { isTablet } from "../../kit/room.ts";
import { Kept } from "../../table/kept.tsx";
import { magicFace } from "../card-face.tsx";
import { RulesText } from "../mana.tsx";
import {
  byCost,
  type Choice,
  cardAt,
  type Decision,
  type Offer,
  type Outcome,
  type Situation,
} from "./decision.ts";
import { Copies, type Marks, Piece } from "./piece.tsx";

export type Follow = (outcome: Outcome) => unknown;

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
  return (
    <ul class="own-hand" aria-label="Your hand">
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
                    top: zone ? <b class="card-badge">{zone}</b> : <Copies of={group} />,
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

function Label({ choice: { label, hint } }: { readonly choice: Choice }): JSX.Element {
  return (
    <>
      <RulesText text={label} />{" "}
      {hint && (
        <small>
          <RulesText text={hint} />
        </small>
      )}
    </>
  );
}

export function Options({
  decision: { options, amounts },
  follow,
}: {
  readonly decision: Decision;
  readonly follow: Follow;
}): JSX.Element {
  return (
    <div class="ways">
      {options?.map((choice, place) => (
        <button
          key={place}
          type="button"
          class="button"
          disabled={!choice.outcome}
          aria-pressed={choice.isOn}
          onClick={() => choice.outcome && follow(choice.outcome)}
        >
          <span>
            <Label choice={choice} />
          </span>
        </button>
      ))}
      {amounts?.map(({ set, ...amount }, place) => (
        <StepperRow key={place} {...amount} onChange={(value) => follow({ plan: set(value) })} />
      ))}
    </div>
  );
}

export function Buttons({
  choices,
  about,
  follow,
}: {
  readonly choices: readonly Choice[];
  readonly about: unknown;
  readonly follow: Follow;
}): JSX.Element {
  return (
    <>
      {choices.map((choice, place) => (
        <GuardedButton
          key={choices.length - place}
          about={about}
          look={choice.isPrimary ? "primary" : undefined}
          disabled={!choice.outcome}
          onClick={() => choice.outcome && follow(choice.outcome)}
        >
          <Label choice={choice} />
        </GuardedButton>
      ))}
    </>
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
  readonly follow: Follow;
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
          {isPeeking ? "Back to the cards" : "See the table"}
        </Button>
      )}
    </section>
  );
}
