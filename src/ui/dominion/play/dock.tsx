/** What lies within reach of the thumb: the hand, and the cards and options on offer. */
import "./dock.css";
import { Eye, EyeOff } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { PlayTable } from "../../../dominion/play/public.ts";
import { at, range } from "../../../engine/arrays.ts";
import { IconButton } from "../../kit/button.tsx";
import { isTablet } from "../../kit/room.ts";
import { Options } from "../../table/choices.tsx";
import { copiesBadge } from "../../table/copies.tsx";
import { tallied } from "../hands.tsx";
import { facesOf, isBasic, type OnTap, Piece } from "./cards.tsx";
import { type CardControls, type Controls, hasGlow, type Outcome } from "./controls.ts";
import { useRoom } from "./use-room.ts";

export type Follow = (outcome: Outcome) => unknown;

/** The least widths in rem of a card with text, of one with its name alone, and of a basic one. */
const NARROWEST = { withText: 4.3, named: 3.5, basic: 3 };

/** Naming a card offers all of the game's, which a phone can show only by name. */
const MOST_WITH_TEXT = 20;

interface HandProps {
  readonly table: PlayTable;
  readonly cards: readonly string[];
  readonly controls: CardControls;
  readonly onTap: OnTap;
}

/** How many of a hand's last stacks must lie two deep for it to fit: none, the basic ones, or some others too. */
function halvedIn(stacks: number, basics: number, width: number): number {
  if ((stacks - basics) * NARROWEST.withText + basics * NARROWEST.basic <= width) return 0;
  const fits = (halved: number): boolean =>
    (stacks - halved) * NARROWEST.withText +
      Math.ceil(halved / 2) * (halved > basics ? NARROWEST.named : NARROWEST.basic) <=
    width;
  return (
    range(stacks + 1)
      .slice(basics)
      .find(fits) ?? basics
  );
}

/** Like cards lie in one stack. In a crowded hand some lie two deep, to leave the others their text. */
export function Hand({ table, cards, controls, onTap }: HandProps): JSX.Element {
  const [ref, room] = useRoom<HTMLUListElement>();
  const stacks = tallied(facesOf(table, cards)).sort(([a], [b]) => Number(isBasic(a)) - Number(isBasic(b)));
  const basics = stacks.filter(([face]) => isBasic(face)).length;
  const halved = room ? halvedIn(stacks.length, basics, room.width) : 0;
  const whole = stacks.length - halved;
  const withText = stacks.length - Math.max(basics, halved);
  const narrow = halved > 0 ? Math.ceil(halved / 2) : basics;
  const columns = [
    withText > 0 && `repeat(${withText}, minmax(4rem, var(--widest)))`,
    narrow > 0 && `repeat(${narrow}, minmax(${halved > basics ? 3.25 : 2.75}rem, calc(var(--widest) * 0.8)))`,
  ];
  return (
    <ul
      ref={ref}
      class="hand-of-cards"
      aria-label="Your hand"
      data-glowing={hasGlow(controls)}
      style={{ gridTemplateColumns: columns.filter(Boolean).join(" ") }}
    >
      {stacks.length === 0 && <li class="muted">No cards in hand</li>}
      {stacks.map(([face, copies], place) => (
        <li key={face.name} data-half={place >= whole}>
          <Piece
            face={face}
            size={place < withText ? "brief" : "mini"}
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
      {!isPeeking && options.length > 0 && <Options choices={options} follow={follow} />}
    </section>
  );
}
