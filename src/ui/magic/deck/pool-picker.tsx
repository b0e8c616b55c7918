import { Check, Eraser, LayoutGrid, Text, Undo2, ZoomIn } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { toggled } from "../../../engine/arrays.ts";
import type { DraftCard } from "../../../magic/cards/card.ts";
import { inSections, SECTION_NAMES } from "../../../magic/cards/order.ts";
import { Button, IconButton } from "../../kit/button.tsx";
import { useZoom } from "../../kit/zoom.tsx";
import { magicFace } from "../card-face.tsx";

interface PoolPickerProps {
  readonly pool: readonly DraftCard[];
  readonly chosen: readonly number[];
  readonly onChange: (chosen: readonly number[]) => void;
  /** Absent while there is no change to take back. */
  readonly onUndo?: () => void;
}

const IN_DECK = (
  <i class="in-deck">
    <Check size={11} strokeWidth={4} />
  </i>
);

/** The whole pool. Cards keep their places as they go in and out, so a thumb never chases one. */
export function PoolPicker({ pool, chosen, onChange, onUndo }: PoolPickerProps): JSX.Element {
  const sections = useMemo(() => inSections(pool), [pool]);
  const cards = useMemo(() => sections.flatMap(([, inside]) => inside), [sections]);
  const [withText, setWithText] = useState(false);
  const faces = useMemo(
    () => cards.map((card) => magicFace(card, withText ? "small" : "mini")),
    [cards, withText],
  );
  const [sheet, zoom] = useZoom(cards, magicFace);

  return (
    <>
      <div class="row picker-tools">
        <Button look="quiet" icon={withText ? LayoutGrid : Text} onClick={() => setWithText(!withText)}>
          {withText ? "Hide text" : "Card text"}
        </Button>
        <Button look="quiet" icon={Eraser} disabled={chosen.length === 0} onClick={() => onChange([])}>
          Remove all
        </Button>
        <Button repeats look="quiet" icon={Undo2} disabled={!onUndo} onClick={() => onUndo?.()}>
          Undo
        </Button>
      </div>
      <ul class="picker" data-text={withText} aria-label="Pool">
        {cards.map((card, index) => (
          <li key={card.id}>
            <button
              type="button"
              aria-pressed={chosen.includes(card.id)}
              onClick={() => onChange(toggled(chosen, card.id))}
            >
              {faces[index]}
              {chosen.includes(card.id) && IN_DECK}
            </button>
            {withText && <IconButton icon={ZoomIn} label={`Read ${card.name}`} onClick={() => zoom(card)} />}
          </li>
        ))}
      </ul>
      <div class="row wrap picker-colours">
        {sections.map(([section, inside]) => {
          const ids = inside.map(({ id }) => id);
          const others = chosen.filter((id) => !ids.includes(id));
          const isWhole = chosen.length - others.length === ids.length;
          return (
            <Button key={section} onClick={() => onChange(isWhole ? others : [...others, ...ids])}>
              {isWhole ? "Remove" : "Add"} {SECTION_NAMES[section].toLowerCase()}
              <small>
                {chosen.length - others.length} of {ids.length} in
              </small>
            </Button>
          );
        })}
      </div>
      {sheet}
    </>
  );
}
