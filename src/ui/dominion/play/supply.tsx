import "./supply.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { byPrice, type Pile } from "../../../dominion/cards/pile.ts";
import { BASIC_FACES, type PileView, type PlayTable } from "../../../dominion/play/public.ts";
import { at } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { count } from "../../../engine/words.ts";
import type { CardSize } from "../../kit/card.tsx";
import { facesOf, type OnTap, Piece } from "./cards.tsx";
import { type CardControls, hasGlow } from "./controls.ts";
import { useGrid } from "./fit.ts";

/** In rem. A basic pile that the row has no room for, which is Curse, lies after the Kingdom. */
const NARROWEST_BASIC = 2.65;

/** All that is true of a pile now. */
export function pileInWords({ name, cost, left, tokens }: PileView, { barred }: PlayTable): string {
  return [
    `$${cost}`,
    `${left} left`,
    ...tokens.map((token) => count(token.copies, `${token.name} token`)),
    ...(barred.includes(name) ? ["barred this turn"] : []),
  ].join(", ");
}

/** A grid draft's single cards leave no pile behind them. */
export function isWorthShowing({ left, countsToEnd }: PileView): boolean {
  return left > 0 || countsToEnd;
}

interface PileProps {
  readonly table: PlayTable;
  readonly pile: PileView;
  /** Null for a shared pile. */
  readonly owner: Seat | null;
  readonly size: CardSize;
  readonly isHinted?: boolean;
  readonly controls?: CardControls;
  readonly onTap: OnTap;
}

export function SupplyPile({ table, pile, owner, size, isHinted, controls, onTap }: PileProps): JSX.Element {
  const { name, cost, left, tokens } = pile;
  const printed = at(facesOf(table, [name]), 0);
  const face: Pile = { ...printed, cost: { coins: cost } };
  const top = table.barred.includes(name) ? (
    <b class="card-badge warning">✕</b>
  ) : (
    tokens.map(({ name: card, copies }) => (
      <b key={card} class="pile-token" data-harmful={card === "Embargo"}>
        {card === "Embargo" && copies}
      </b>
    ))
  );
  const end = (
    <b class="card-badge" data-low={left <= 2 && left < pile.size && pile.countsToEnd}>
      {left}
    </b>
  );
  return (
    <li
      data-spot={`${owner} ${name}`}
      data-hinted={isHinted}
      data-empty={left === 0}
      data-cheaper={cost < printed.cost.coins}
    >
      <Piece
        face={face}
        size={size}
        state={pileInWords(pile, table)}
        badges={{ end, top }}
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
  /** The table's, in rem. */
  readonly width: number;
  /** The pile that a hint names. */
  readonly hinted: string | undefined;
  readonly controls: CardControls;
  readonly onTap: OnTap;
}

/** What one seat may buy: a row of basic piles, and the others as large as the room allows. */
export function Supply({ table, seat, whose, width, hinted, ...piece }: SupplyProps): JSX.Element {
  const basic = table.shared.filter(({ name }) => BASIC_FACES.some((face) => face.name === name));
  const abreast = basic.slice(0, Math.max(8, Math.floor(width / NARROWEST_BASIC)));
  const own = at(table.seats, seat).piles;
  const face = ({ name }: PileView): Pile => at(facesOf(table, [name]), 0);
  const kingdom = [
    ...own.filter(isWorthShowing),
    ...table.shared.filter((pile) => !basic.includes(pile)),
  ].sort((a, b) => byPrice(face(a), face(b)));
  const piles = [...kingdom, ...basic.slice(abreast.length)];
  const [ref, fit] = useGrid(piles.map(({ name }) => name));

  // Piles that are too many to see at once scroll to the hint's, or else to the dearest within reach.
  const sought = hinted ?? kingdom.findLast(({ name }) => piece.controls.has(name))?.name;
  useEffect(() => {
    const pile = ref.current?.querySelector<HTMLElement>(`li:has([data-card="${sought}"])`);
    if (pile && fit?.scrolls)
      ref.current?.scrollTo({ top: pile.offsetTop + pile.offsetHeight * 1.4 - ref.current.clientHeight });
  }, [sought, fit?.scrolls]);

  const draw = (some: readonly PileView[], size: CardSize): JSX.Element[] =>
    some.map((pile) => (
      <SupplyPile
        key={pile.name}
        table={table}
        pile={pile}
        owner={own.includes(pile) ? seat : null}
        size={size}
        isHinted={pile.name === hinted}
        {...piece}
      />
    ));
  return (
    <section class="market" aria-label="Supply" data-glowing={hasGlow(piece.controls)}>
      <ul class="basic-piles" aria-label="Basic piles">
        {draw(abreast, "mini")}
      </ul>
      <div class="kingdom" ref={ref} data-scrolls={fit?.scrolls}>
        {fit && (
          <ul
            aria-label={own.length > 0 ? `${whose} piles` : "Kingdom piles"}
            style={{ "--columns": fit.columns }}
          >
            {draw(piles, fit.size)}
          </ul>
        )}
      </div>
    </section>
  );
}
