import type { JSX } from "preact";
import type { Pile } from "../../../dominion/cards/pile.ts";
import { BASIC_FACES, type PileView, type PlayTable } from "../../../dominion/play/public.ts";
import { at, sumOf } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { count } from "../../../engine/words.ts";
import type { CardSize } from "../../kit/card.tsx";
import { facesOf, type OnTap, Piece } from "./cards.tsx";
import type { CardControls } from "./controls.ts";
import { fitCards } from "./fit.ts";
import { useRoom } from "./use-room.ts";

/** More would be too narrow to tap on a small phone. */
const MOST_ABREAST = 8;

/** All that is true of a pile now. */
export function pileInWords({ name, cost, left, tokens }: PileView, { barred }: PlayTable): string {
  return [
    `$${cost}`,
    `${left} left`,
    ...tokens.map((token) => count(token.copies, `${token.name} token`)),
    ...(barred.includes(name) ? ["barred this turn"] : []),
  ].join(", ");
}

interface PileProps {
  readonly table: PlayTable;
  readonly pile: PileView;
  /** Null for a shared pile. */
  readonly owner: Seat | null;
  readonly size: CardSize;
  readonly controls?: CardControls;
  readonly onTap: OnTap;
}

export function SupplyPile({ table, pile, owner, size, controls, onTap }: PileProps): JSX.Element {
  const { name, cost, left, tokens } = pile;
  const printed = at(facesOf(table, [name]), 0);
  const face: Pile = { ...printed, cost: { coins: cost } };
  const mark = table.barred.includes(name)
    ? "✕"
    : tokens.length > 0 && `●${sumOf(tokens, ({ copies }) => copies)}`;
  const end = (
    <b class="card-badge" data-low={left <= 2 && left < pile.size && pile.countsToEnd}>
      {left}
    </b>
  );
  return (
    <li data-spot={`${owner} ${name}`} data-empty={left === 0} data-cheaper={cost < printed.cost.coins}>
      <Piece
        face={face}
        size={size}
        state={pileInWords(pile, table)}
        badges={{ end, top: mark && <b class="card-badge warning">{mark}</b> }}
        control={controls?.get(name)}
        onTap={onTap}
      />
    </li>
  );
}

interface SupplyProps {
  readonly table: PlayTable;
  readonly seat: Seat;
  /** Such as "Your". */
  readonly whose: string;
  readonly controls: CardControls;
  readonly onTap: OnTap;
}

/** What one seat may buy: a row of basic piles, and the others as large as the room allows. */
export function Supply({ table, seat, whose, ...piece }: SupplyProps): JSX.Element {
  const [ref, room] = useRoom<HTMLDivElement>();
  const basic = table.shared
    .filter(({ name }) => BASIC_FACES.some((face) => face.name === name))
    .slice(0, MOST_ABREAST);
  const own = at(table.seats, seat).piles;
  const shared = table.shared.filter((pile) => !basic.includes(pile));
  const fit = room && fitCards(own.length + shared.length, room);
  const draw = (piles: readonly PileView[], owner: Seat | null, size: CardSize): JSX.Element[] =>
    piles.map((pile) => (
      <SupplyPile key={pile.name} table={table} pile={pile} owner={owner} size={size} {...piece} />
    ));
  return (
    <section class="market" aria-label="Supply">
      <ul class="basic-piles" aria-label="Basic piles">
        {draw(basic, null, "mini")}
      </ul>
      <div class="kingdom" ref={ref}>
        {fit && (
          <ul
            aria-label={own.length > 0 ? `${whose} piles` : "Kingdom piles"}
            style={{ "--columns": fit.columns }}
          >
            {draw(own, seat, fit.size)}
            {draw(shared, null, fit.size)}
          </ul>
        )}
      </div>
    </section>
  );
}
