import { Check, Plus, ZoomIn } from "lucide-preact";
import type { JSX } from "preact";
import { toggled } from "../../../engine/arrays.ts";
import type { DraftCard } from "../../../magic/cards/card.ts";
import { Button, IconButton } from "../../kit/button.tsx";
import { useZoom } from "../../kit/zoom.tsx";
import { magicFace } from "../card-face.tsx";
import { byColour } from "../groups.ts";

interface PoolPickerProps {
  readonly pool: readonly DraftCard[];
  readonly chosen: readonly number[];
  readonly onChange: (chosen: readonly number[]) => void;
}

/** The whole pool. Cards keep their places as they go in and out, so a thumb never chases one. */
export function PoolPicker({ pool, chosen, onChange }: PoolPickerProps): JSX.Element {
  const groups = byColour(pool);
  const [sheet, zoom] = useZoom(
    groups.flatMap(([, cards]) => cards),
    magicFace,
  );
  return (
    <>
      {groups.map(([title, cards]) => {
        const ids = cards.map(({ id }) => id);
        const others = chosen.filter((id) => !ids.includes(id));
        const held = chosen.length - others.length;
        return (
          <section key={title} aria-label={title}>
            <div class="row">
              <h3 class="heading grow">
                {title}{" "}
                <span class="badge">
                  {held} of {ids.length}
                </span>
              </h3>
              <Button
                look="quiet"
                onClick={() => onChange(held === ids.length ? others : [...others, ...ids])}
              >
                {held === ids.length ? "Remove all" : "Add all"}
              </Button>
            </div>
            <ul class="card-grid picker" data-size="row">
              {cards.map((card) => (
                <li key={card.id}>
                  <button
                    type="button"
                    aria-pressed={chosen.includes(card.id)}
                    onClick={() => onChange(toggled(chosen, card.id))}
                  >
                    <i>
                      {chosen.includes(card.id) ? <Check size={16} strokeWidth={3} /> : <Plus size={16} />}
                    </i>
                    {magicFace(card, "row")}
                  </button>
                  <IconButton icon={ZoomIn} label={`Read ${card.name}`} onClick={() => zoom(card)} />
                </li>
              ))}
            </ul>
          </section>
        );
      })}
      {sheet}
    </>
  );
}
