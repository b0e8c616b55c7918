import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { toggled } from "../../../engine/arrays.ts";
import type { DraftCard } from "../../../magic/cards/card.ts";
import { type DraftSummary, peopleOf } from "../../../protocol/draft.ts";
import type { Review } from "../../../protocol/review.ts";
import { engine } from "../../engine.ts";
import { Check } from "../../kit/fields.tsx";
import { Screen } from "../../kit/screen.tsx";
import { nameOf } from "../../table/names.ts";
import { Waiting } from "../../table/seats.tsx";
import { useAnswer } from "../../use-answer.ts";
import { Replay } from "./replay.tsx";

function Reviewed({ draft }: { readonly draft: DraftSummary }): JSX.Element {
  const [review] = useAnswer(useCallback(() => engine.review(draft.id, true), [draft.id]));
  if (!review) return <Waiting cards={3}>The expert is going through the draft…</Waiting>;
  return <Replay draft={draft} review={review as Review<DraftCard>} />;
}

/** Consent is not saved: nothing is asked of the worker until each person has given it here. */
export function ReplayScreen({ draft }: { readonly draft: DraftSummary }): JSX.Element {
  const people = peopleOf(draft.players);
  const [agreed, setAgreed] = useState<readonly number[]>([]);
  const allAgree = people.length <= 1 || agreed.length === people.length;

  return (
    <Screen title="Replay" parent={`draft/${draft.id}`}>
      {allAgree && <Reviewed draft={draft} />}
      {!allAgree && (
        <div class="scroll">
          <p>
            The replay turns every card face up, so it is best kept for after the match. Does everyone agree
            to show their cards?
          </p>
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
        </div>
      )}
    </Screen>
  );
}
