import type { JSX } from "preact";
import { kingdom } from "../../../dominion/cards/kingdom.ts";
import { boxesOf, type Pool } from "../../../dominion/pool.ts";
import { groupBy, toggled } from "../../../engine/arrays.ts";
import { count } from "../../../engine/words.ts";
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

export function BoxesSheet({
  settings: { pool },
  preview,
  onChange,
  onClose,
}: SettingsProps & { readonly onClose: () => void }): JSX.Element {
  return (
    <Sheet tall title="Boxes you own" actions={<PoolStatus preview={preview} />} onClose={onClose}>
      <div class="panel boxes">
        {[...groupBy(BOXES, ({ set }) => set)].map(([set, boxes]) => (
          <fieldset key={set} aria-label={set}>
            {boxes.length > 1 && <b>{set}</b>}
            {boxes.map(({ id, label }) => (
              <Check
                key={id}
                label={boxes.length > 1 ? label : <b>{label}</b>}
                checked={pool.boxes.includes(id)}
                onChange={() => onChange({ pool: { ...pool, boxes: toggled(pool.boxes, id) } })}
              />
            ))}
          </fieldset>
        ))}
      </div>
    </Sheet>
  );
}
