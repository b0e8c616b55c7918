/** What lies within reach of the thumb: the hand, the cards and options on offer, and the buttons. */
import { Eye, EyeOff } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { PlayTable } from "../../../dominion/play/public.ts";
import { at } from "../../../engine/arrays.ts";
import { GuardedButton, IconButton } from "../../kit/button.tsx";
import { isTablet } from "../../kit/room.ts";
import { tallied } from "../hands.tsx";
import { copiesBadge, facesOf, isBasic, type OnTap, Piece } from "./cards.tsx";
import type { ButtonControl, CardControls, Controls, Outcome } from "./controls.ts";
import { useRoom } from "./use-room.ts";

export type Follow = (outcome: Outcome) => unknown;

/** The least widths in rem of a card with text, and of a basic one. */
const NARROWEST = { kingdom: 4.3, basic: 3 };

/** Naming a card offers all of the game's, which a phone can show only by name. */
const MOST_WITH_TEXT = 20;

interface HandProps {
  readonly table: PlayTable;
  readonly cards: readonly string[];
  readonly controls: CardControls;
  readonly onTap: OnTap;
}

/** Like cards lie in one stack. In a crowded hand the basic ones lie two deep, to leave the others their text. */
export function Hand({ table, cards, controls, onTap }: HandProps): JSX.Element {
  const [ref, room] = useRoom<HTMLUListElement>();
  const stacks = tallied(facesOf(table, cards)).sort(([a], [b]) => Number(isBasic(a)) - Number(isBasic(b)));
  const basics = stacks.filter(([face]) => isBasic(face)).length;
  const others = stacks.length - basics;
  const isCrowded = !!room && others * NARROWEST.kingdom + basics * NARROWEST.basic > room.width;
  const columns = [
    others > 0 && `repeat(${others}, minmax(4rem, var(--widest)))`,
    basics > 0 &&
      `repeat(${isCrowded ? Math.ceil(basics / 2) : basics}, minmax(2.75rem, calc(var(--widest) * 0.8)))`,
  ];
  return (
    <ul
      ref={ref}
      class="hand-of-cards"
      aria-label="Your hand"
      style={{ gridTemplateColumns: columns.filter(Boolean).join(" ") }}
    >
      {stacks.length === 0 && <li class="muted">No cards in hand</li>}
      {stacks.map(([face, copies]) => (
        <li key={face.name} data-half={isCrowded && isBasic(face)}>
          <Piece
            face={face}
            size="brief"
            state={`${copies} in hand`}
            badges={{ end: copiesBadge(copies) }}
            control={controls.get(face.name)}
            onTap={onTap}
          />
        </li>
      ))}
    </ul>
  );
}

interface TrayProps {
  readonly table: PlayTable;
  readonly controls: Controls;
  readonly onTap: OnTap;
  readonly follow: Follow;
  /** The question. */
  readonly children: ComponentChildren;
}

/** Cards and options to choose from, laid over the table. */
export function Tray({
  table,
  controls: { tray, options },
  onTap,
  follow,
  children,
}: TrayProps): JSX.Element {
  const [isPeeking, setPeeking] = useState(false);
  const usual = isTablet.value && tray.length <= 4 ? "medium" : "brief";
  const size = !isTablet.value && tray.length > MOST_WITH_TEXT ? "mini" : usual;
  return (
    <section class="on-offer" aria-label="On offer">
      <div class="row">
        <div class="grow" aria-live="polite">
          {children}
        </div>
        <IconButton
          icon={isPeeking ? EyeOff : Eye}
          label={isPeeking ? "Back to the choice" : "See the table"}
          onClick={() => setPeeking(!isPeeking)}
        />
      </div>
      {!isPeeking && tray.length > 0 && (
        <ul data-size={size}>
          {tray.map(({ name, copies, control }, place) => (
            <li key={place}>
              <Piece
                face={at(facesOf(table, [name]), 0)}
                size={size}
                state={`${copies} on offer`}
                badges={{ end: copiesBadge(copies) }}
                control={control}
                onTap={onTap}
              />
            </li>
          ))}
        </ul>
      )}
      {!isPeeking && options.length > 0 && (
        <div class="ways">
          {options.map(({ label, outcome, isOn }, place) => (
            <button
              key={place}
              type="button"
              class="button"
              disabled={!outcome}
              aria-pressed={isOn}
              onClick={() => outcome && follow(outcome)}
            >
              {label}
            </button>
          ))}
        </div>
      )}
    </section>
  );
}

interface ButtonsProps {
  readonly buttons: readonly ButtonControl[];
  readonly about: unknown;
  readonly follow: Follow;
}

export function Buttons({ buttons, about, follow }: ButtonsProps): JSX.Element {
  return (
    <>
      {buttons.map(({ label, hint, outcome, isPrimary }, place) => (
        <GuardedButton
          key={place}
          about={about}
          look={isPrimary ? "primary" : undefined}
          disabled={!outcome}
          onClick={() => outcome && follow(outcome)}
        >
          {label} {hint && <small>{hint}</small>}
        </GuardedButton>
      ))}
    </>
  );
}
