import { ChevronUp } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { count } from "../../engine/words.ts";
import { type Card, isCreature } from "../../magic/cards/card.ts";
import { Segments } from "../kit/fields.tsx";
import { Sheet } from "../kit/sheet.tsx";
import { CardGroups } from "./card-groups.tsx";
import { ColourCounts, Curve } from "./charts.tsx";
import { byColour, byManaValue } from "./groups.ts";

const ORDERS = [
  ["colour", "By colour"],
  ["cost", "By cost"],
] as const;

function PoolSheet({
  pool,
  onClose,
}: {
  readonly pool: readonly Card[];
  readonly onClose: () => void;
}): JSX.Element {
  const [order, setOrder] = useState<"colour" | "cost">("colour");
  return (
    <Sheet title={`Your pool: ${count(pool.length, "card")}`} onClose={onClose}>
      <div class="stack">
        <Curve cards={pool} />
        <div class="row">
          <span class="grow">
            <ColourCounts cards={pool} />
          </span>
          <span class="muted">{count(pool.filter(isCreature).length, "creature")}</span>
        </div>
        <Segments label="Order" choices={ORDERS} value={order} onChange={setOrder} />
      </div>
      <CardGroups groups={order === "colour" ? byColour(pool) : byManaValue(pool)} />
    </Sheet>
  );
}

/** A player's colours at a glance, opening on the whole pool. */
export function PoolButton({ pool }: { readonly pool: readonly Card[] }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="button grow pool-button"
        disabled={pool.length === 0}
        onClick={() => setOpen(true)}
      >
        <span>Pool</span>
        <span class="grow">
          {pool.length === 0 ? <span class="muted">Nothing yet</span> : <ColourCounts cards={pool} />}
        </span>
        <ChevronUp size={18} />
      </button>
      {open && <PoolSheet pool={pool} onClose={() => setOpen(false)} />}
    </>
  );
}
