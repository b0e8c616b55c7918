import type { JSX } from "preact";
import { kingdom } from "../../../dominion/cards/kingdom.ts";
import { canBePlayed } from "../../../dominion/play/public.ts";
import { type Box, boxesOf, type Pool, withBoxes } from "../../../dominion/pool.ts";
import { groupBy, toggled } from "../../../engine/arrays.ts";
import { count } from "../../../engine/words.ts";
import { Button } from "../../kit/button.tsx";
import { Check } from "../../kit/fields.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { PoolStatus } from "./pool-status.tsx";
import type { SettingsProps } from "./settings.ts";

const BOXES = boxesOf(kingdom);

export function boxesText({ boxes }: Pool): string {
  const owned = BOXES.filter(({ id }) => boxes.includes(id));
  if (owned.length === 0 || owned.length > 3) return count(owned.length, "box", "boxes");
  return owned.map(({ set, label }) => (label.endsWith("edition") ? `${set} (${label})` : label)).join(", ");
}

interface BoxListProps {
  readonly boxes: readonly Box[];
  readonly ticked: readonly string[];
  readonly onTick: (boxes: readonly string[]) => void;
}

function BoxList({ boxes: all, ticked, onTick }: BoxListProps): JSX.Element {
  return (
    <div class="panel boxes">
      {[...groupBy(all, ({ set }) => set)].map(([set, boxes]) => (
        <fieldset key={set} aria-label={set}>
          {boxes.length > 1 && <b>{set}</b>}
          {boxes.map(({ id, label }) => (
            <Check
              key={id}
              label={boxes.length > 1 ? label : <b>{label}</b>}
              checked={ticked.includes(id)}
              onChange={() => onTick(toggled(ticked, id))}
            />
          ))}
        </fieldset>
      ))}
    </div>
  );
}

export function BoxesSheet({
  settings: { pool },
  preview,
  onChange,
  onClose,
}: SettingsProps & { readonly onClose: () => void }): JSX.Element {
  const onTick = (boxes: readonly string[]): void => onChange({ pool: withBoxes(kingdom, pool, boxes) });
  const playable = BOXES.filter(({ piles }) => piles.every(canBePlayed));
  const unticked = playable.map(({ id }) => id).filter((id) => !pool.boxes.includes(id));
  return (
    <Sheet tall title="Boxes you own" actions={<PoolStatus preview={preview} />} onClose={onClose}>
      <section class="stack">
        <div class="row">
          <h3 class="heading grow">Can be played here</h3>
          <Button
            look="quiet"
            disabled={unticked.length === 0}
            onClick={() => onTick([...pool.boxes, ...unticked])}
          >
            Tick all
          </Button>
        </div>
        <BoxList boxes={playable} ticked={pool.boxes} onTick={onTick} />
      </section>
      <section class="stack">
        <h3 class="heading">Drafted here, played with the box</h3>
        <BoxList boxes={BOXES.filter((box) => !playable.includes(box))} ticked={pool.boxes} onTick={onTick} />
      </section>
    </Sheet>
  );
}
