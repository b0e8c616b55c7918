import "./seat-row.css";
import { Hourglass } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import type { Pile } from "../../../dominion/cards/pile.ts";
import type { PileView, PlayTable, SeatAtPlay } from "../../../dominion/play/public.ts";
import { at } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { count } from "../../../engine/words.ts";
import { Emblem } from "../../kit/emblem.tsx";
import { tallied } from "../hands.tsx";
import { frameOf } from "../pile-face.tsx";
import { facesOf } from "./cards.tsx";
import { isWorthShowing } from "./supply.tsx";

function Chip({
  face,
  children,
}: {
  readonly face: Pile;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <span class="chip" style={frameOf(face)} data-card={face.name}>
      {children}
    </span>
  );
}

interface PileChipsProps {
  readonly table: PlayTable;
  readonly seat: Seat;
  /** The cheapest of any more are left to the seat's sheet. */
  readonly most: number;
}

/** A rival's private piles, by name. */
export function PileChips({ table, seat, most }: PileChipsProps): JSX.Element {
  const piles = at(table.seats, seat).piles.filter(isWorthShowing);
  const shown = piles.length > most ? piles.slice(1 - most) : piles;
  const chip = ({ name, left, size }: PileView): JSX.Element => (
    <span key={name} data-spot={`${seat} ${name}`} data-empty={left === 0}>
      <Chip face={at(facesOf(table, [name]), 0)}>
        {name} {size > 1 && <b>{left}</b>}
      </Chip>
    </span>
  );
  return (
    <span class="chips rival-piles">
      {shown.map(chip)}
      {shown.length < piles.length && <small>+{piles.length - shown.length} more</small>}
    </span>
  );
}

/** What a seat has beside its deck: cards that wait in play, mats and tokens. Null if there is nothing. */
export function belongingsOf(table: PlayTable, seat: Seat, showsPlay: boolean): JSX.Element | null {
  const { inPlay, revealed, mats, pointTokens, tokens } = at(table.seats, seat);
  const parts = [
    ...tallied(facesOf(table, showsPlay ? inPlay : [])).map(([face, copies]) => (
      <Chip key={face.name} face={face}>
        <Hourglass size="1em" /> {face.name} {copies > 1 && <b>×{copies}</b>}
      </Chip>
    )),
    ...mats.map(({ name, size }) => (
      <span key={`${name} mat`} class="side-mat">
        <i class="card-back" /> {name} <b>{size}</b>
      </span>
    )),
    ...[...(pointTokens > 0 ? [{ name: "VP tokens", copies: pointTokens }] : []), ...tokens].map(
      ({ name, copies }) => (
        <span key={`${name} tokens`} class="side-mat">
          <b class="coin">{copies}</b> {name}
        </span>
      ),
    ),
    ...(revealed.length > 0 ? [<small key="revealed">Revealed: {revealed.join(", ")}</small>] : []),
  ];
  return parts.length > 0 ? <span class="chips beside">{parts}</span> : null;
}

export function zonesInWords({ hand, deck, discard, topDiscard }: SeatAtPlay): string {
  return `${count(hand, "card")} in hand, ${deck} in the deck and ${discard} in the discard pile${topDiscard ? `, with ${topDiscard} on top` : ""}`;
}

interface SeatRowProps {
  readonly table: PlayTable;
  readonly seat: Seat;
  readonly name: string;
  /** Null if they are secret. */
  readonly points: number | null;
  readonly showsHand: boolean;
  readonly below: ComponentChildren;
  readonly onOpen: () => void;
  readonly children: ComponentChildren;
}

/** A player's points, deck and discard pile. A tap opens all that is known of the seat. */
export function SeatRow(props: SeatRowProps): JSX.Element {
  const { table, seat, name, points, showsHand, below, onOpen, children } = props;
  const player = at(table.seats, seat);
  const { hand, deck, discard, topDiscard } = player;
  const [top] = facesOf(table, topDiscard ? [topDiscard] : []);
  return (
    <button type="button" class="seat-row" data-active={table.active === seat} onClick={onOpen}>
      <span class="seat-points">
        <small class="clip">{name}</small>
        <span>
          <b key={points}>{points ?? "?"}</b> VP
        </span>
      </span>
      <span class="seat-middle">{children}</span>
      <span class="seat-zones" role="img" aria-label={zonesInWords(player)}>
        {showsHand && (
          <span class="held-cards" data-empty={hand === 0}>
            <i class="card-back" />
            <i class="card-back" />
            <b>{hand}</b>
          </span>
        )}
        <span data-empty={deck === 0} style={{ "--depth": Math.min(3, Math.ceil(deck / 6)) }}>
          <i class="card-back" />
          <b>{deck}</b>
        </span>
        <span data-empty={discard === 0} data-spot={`discard ${seat}`}>
          <i class="top-discard" style={top && frameOf(top)}>
            {top && <Emblem game="dominion" name={top.name} type={top.types.join(" ")} />}
          </i>
          <b>{discard}</b>
        </span>
      </span>
      {below}
    </button>
  );
}
