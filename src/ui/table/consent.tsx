import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { toggled } from "../../engine/arrays.ts";
import { type DraftSummary, peopleOf } from "../../protocol/draft.ts";
import { Check } from "../kit/fields.tsx";
import { nameOf } from "./names.ts";

/** A box for each person to tick. Consent is never saved, and someone who plays alone needs none. */
export function useConsent(draft: DraftSummary): [allAgree: boolean, boxes: JSX.Element] {
  const people = peopleOf(draft.players);
  const [agreed, setAgreed] = useState<readonly number[]>([]);
  const boxes = (
    <div class="panel">
      {people.map((seat) => (
        <Check
          key={seat}
          label={`${nameOf(draft, seat)} agrees`}
          checked={agreed.includes(seat)}
          onChange={() => setAgreed(toggled(agreed, seat))}
        />
      ))}
    </div>
  );
  return [people.length <= 1 || agreed.length === people.length, boxes];
}
