import { ChevronUp } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sumOf } from "../../engine/arrays.ts";
import type { Seat } from "../../engine/game.ts";
import { count } from "../../engine/words.ts";
import { type Card, isCreature } from "../../magic/cards/card.ts";
import { byBoxOrder } from "../../magic/cards/order.ts";
import type { DraftSummary } from "../../protocol/draft.ts";
import { Segments } from "../kit/fields.tsx";
import { Sheet } from "../kit/sheet.tsx";
import { Drafted } from "../table/drafted.tsx";
import { Kept } from "../table/kept.tsx";
import { whose } from "../table/names.ts";
import { magicFace } from "./card-face.tsx";
import { CardGroup } from "./card-groups.tsx";
import { ColourCounts, Curve } from "./charts.tsx";
import { byColour, byManaValue } from "./groups.ts";

export type NamedPool = readonly [whose: string, cards: readonly Card[]];
type Pools = readonly [NamedPool, ...NamedPool[]];

/** Every pool of a table where all are public, this seat's first. */
export function publicPools(draft: DraftSummary, pools: readonly (readonly Card[])[], first: Seat): Pools {
  const poolOf = (seat: Seat): NamedPool => [whose(draft, seat), pools[seat] ?? []];
  return [poolOf(first), ...pools.flatMap((_, seat) => (seat === first ? [] : [poolOf(seat)]))];
}

const ORDERS = [
  ["colour", "By colour"],
  ["cost", "By cost"],
] as const;
type Order = (typeof ORDERS)[number][0];

/** A row of cards comes with the sheet, and more in each frame, so that no frame is slow. */
const FIRST_CARDS = 2;
const CARDS_A_FRAME = 8;

function PoolCards({ pool, order }: { readonly pool: readonly Card[]; readonly order: Order }): JSX.Element {
  const [groups] = useState(() => (order === "colour" ? byColour(pool) : byManaValue(pool)));
  const [drawn, setDrawn] = useState(FIRST_CARDS);
  useEffect(() => {
    if (drawn >= pool.length) return;
    const frame = requestAnimationFrame(() => setDrawn(drawn + CARDS_A_FRAME));
    return () => cancelAnimationFrame(frame);
  }, [drawn]);
  return (
    <div class="group-columns">
      {groups.map(([title, cards], place) => {
        const shown = Math.min(
          cards.length,
          drawn - sumOf(groups.slice(0, place), ([, before]) => before.length),
        );
        return (
          shown > 0 && (
            <Kept
              key={title}
              about={`${shown}`}
              draw={() => <CardGroup title={title} cards={cards} shown={shown} />}
            />
          )
        );
      })}
    </div>
  );
}

function PoolSheet({ pools, onClose }: { readonly pools: Pools; readonly onClose: () => void }): JSX.Element {
  const [order, setOrder] = useState<Order>("colour");
  const [shown, setShown] = useState(0);
  const [owner, pool] = pools[shown] ?? pools[0];
  return (
    <Sheet tall title={`${owner} pool: ${count(pool.length, "card")}`} onClose={onClose}>
      <div class="stack">
        {pools.length > 1 && (
          <Segments
            label="Whose pool"
            choices={pools.map(([name], index) => [index, name.replace(/^Your$/, "Yours")])}
            value={shown}
            onChange={setShown}
          />
        )}
        <Curve cards={pool} />
        <div class="row">
          <span class="grow">
            <ColourCounts cards={pool} />
          </span>
          <span class="muted">{count(pool.filter(isCreature).length, "creature")}</span>
        </div>
        <Segments label="Order" choices={ORDERS} value={order} onChange={setOrder} />
      </div>
      <PoolCards key={`${shown} ${order} ${pool.length}`} pool={pool} order={order} />
    </Sheet>
  );
}

export function PoolInView({ pool: [owner, cards] }: { readonly pool: NamedPool }): JSX.Element {
  return <Drafted whose={owner} cards={cards.toSorted(byBoxOrder)} face={magicFace} size="mini" />;
}

/** The first pool's colours at a glance, opening on them all. */
export function PoolButton({ pools }: { readonly pools: Pools }): JSX.Element {
  const [open, setOpen] = useState(false);
  const [[, pool]] = pools;
  return (
    <>
      <button type="button" class="button grow" onClick={() => setOpen(true)}>
        <span>Pool</span>
        <span class="grow">
          {pool.length === 0 ? <span class="muted">Nothing yet</span> : <ColourCounts cards={pool} />}
        </span>
        <ChevronUp size={18} />
      </button>
      {open && <PoolSheet pools={pools} onClose={() => setOpen(false)} />}
    </>
  );
}
