import "./players.css";
import type { JSX } from "preact";
import type { DominionPlay } from "../../../dominion/play/public.ts";
import { at, range } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import type { Scene } from "../../../protocol/draft.ts";
import { who, whose } from "../../table/names.ts";
import type { OnTap } from "./cards.tsx";
import { Counters } from "./centre.tsx";
import { belongingsOf, PileChips, SeatRow } from "./seat-row.tsx";
import { hasBegun } from "./story.ts";
import { SupplyPile } from "./supply.tsx";
import type { Room } from "./use-room.ts";

/** In rem: what the rest of an upright table needs, and what a rival needs to have piles drawn as cards, or with text. */
const HEIGHTS = { rest: 36, restSideways: 19, rival: 6.75, rivalWithText: 14 };
const NARROWEST_PILE = 3.6;
const USUAL_PILES = 6;

interface PlayersProps {
  readonly scene: Scene<DominionPlay>;
  readonly near: Seat;
  readonly onOpen: (seat: Seat) => void;
}

/** Cards in play lie in the middle once the turn has begun, and beside their owner at other times. */
export function beside({ table }: Scene<DominionPlay>, seat: Seat): JSX.Element | null {
  return belongingsOf(table, seat, seat !== table.active || !hasBegun(table));
}

/** The others, in the order that they play after the near seat. */
export function Rivals({
  scene,
  near,
  room,
  onOpen,
  onTap,
}: PlayersProps & { readonly room: Room; readonly onTap: OnTap }): JSX.Element {
  const { draft, table } = scene;
  const rivals = range(table.seats.length - 1).map((place) => (near + 1 + place) % table.seats.length);
  const most = Math.max(...rivals.map((seat) => at(table.seats, seat).piles.length));
  const isSideways = room.width > room.height;
  const each = (room.height - (isSideways ? HEIGHTS.restSideways : HEIGHTS.rest)) / rivals.length;
  const width = isSideways ? Math.min(room.width * 0.42, 26) : room.width;
  const asCards = most > 0 && each >= HEIGHTS.rival && most * NARROWEST_PILE <= width;
  const size = isSideways && most <= USUAL_PILES && each >= HEIGHTS.rivalWithText ? "brief" : "mini";
  // A line of names is a rem high, and holds about three. Upright, the seat's own piles need that height more.
  const names = Math.max(
    USUAL_PILES,
    Math.floor(isSideways ? (each * width) / 8 : width / 2.5 / rivals.length),
  );
  return (
    <div class="rivals" data-abreast={most === 0}>
      {rivals.map((seat) => {
        const { piles, points } = at(table.seats, seat);
        const hasChips = !asCards && piles.length > 0;
        const isBelow = most === 0 && rivals.length > 1;
        return (
          <section key={seat} aria-label={who(draft, seat)}>
            <SeatRow
              table={table}
              seat={seat}
              name={who(draft, seat)}
              points={points}
              showsHand
              below={isBelow && beside(scene, seat)}
              onOpen={() => onOpen(seat)}
            >
              {hasChips && <PileChips table={table} seat={seat} most={names} />}
              {!isBelow && beside(scene, seat)}
            </SeatRow>
            {asCards && (
              <ul class="rival-cards" data-size={size} aria-label={`${whose(draft, seat)} piles`}>
                {piles.map((pile) => (
                  <SupplyPile
                    key={pile.name}
                    table={table}
                    pile={pile}
                    owner={seat}
                    size={size}
                    onTap={onTap}
                  />
                ))}
              </ul>
            )}
          </section>
        );
      })}
    </div>
  );
}

/** The seat at the near edge, with the counters of whoever's turn it is. */
export function NearSeat({ scene, near, onOpen }: PlayersProps): JSX.Element {
  const { draft, table, own } = scene;
  const isActive = table.active === near;
  return (
    <section class="near-seat" aria-label={who(draft, near)}>
      <SeatRow
        table={table}
        seat={near}
        name={who(draft, near)}
        points={own?.view.points ?? at(table.seats, near).points}
        showsHand={!own}
        below={beside(scene, near)}
        onOpen={() => onOpen(near)}
      >
        {!isActive && <small class="clip">{whose(draft, table.active)} turn</small>}
        <Counters table={table} coins={Math.max(table.coins, own?.view.coinsInReach ?? 0)} />
      </SeatRow>
    </section>
  );
}
