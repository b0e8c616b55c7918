import "../../table/result.css";
import type { JSX } from "preact";
import { type Layout, PILES_TO_END, victoryPileSize } from "../../../dominion/table/layout.ts";
import { countedPiles, freshTracker, gridEnding, type Tracker } from "../../../dominion/table/score.ts";
import { range, toggled } from "../../../engine/arrays.ts";
import { StepperRow, Switch } from "../../kit/fields.tsx";

interface TrackerProps {
  readonly layout: Layout;
  readonly saved: Tracker | null;
  readonly onChange: (tracker: Tracker) => void;
}

export function EndingTracker({ layout, saved, onChange }: TrackerProps): JSX.Element {
  const tracker = saved ?? freshTracker(layout);
  const { halfGone, emptyPiles, isOver } = gridEnding(layout, tracker);
  const size = victoryPileSize(layout.seats.length);
  const top = layout.colonies ? "Provinces or Colonies" : "Provinces";
  return (
    <>
      <section class="felt outcome" role="status">
        <div class="lamps">
          {range(PILES_TO_END).map((lamp) => (
            <i key={lamp} data-lit={isOver || lamp < emptyPiles} />
          ))}
        </div>
        <h2>{isOver ? "The game ends after this turn" : `${emptyPiles} of ${PILES_TO_END} piles empty`}</h2>
        <p class="muted">
          {halfGone
            ? `Half of the ${top} are gone, which counts as one.`
            : `Half of the ${top} gone, at ${size / 2} left, counts as one.`}
        </p>
      </section>
      <div class="panel">
        <StepperRow
          label="Provinces left"
          value={tracker.provinces}
          least={0}
          most={size}
          onChange={(provinces) => onChange({ ...tracker, provinces })}
        />
        {layout.colonies && (
          <StepperRow
            label="Colonies left"
            value={tracker.colonies}
            least={0}
            most={size}
            onChange={(colonies) => onChange({ ...tracker, colonies })}
          />
        )}
        {countedPiles(layout).map((name) => (
          <Switch
            key={name}
            label={`${name} pile is empty`}
            checked={tracker.empty.includes(name)}
            onChange={() => onChange({ ...tracker, empty: toggled(tracker.empty, name) })}
          />
        ))}
      </div>
    </>
  );
}
