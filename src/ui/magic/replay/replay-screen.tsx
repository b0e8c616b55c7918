import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { toggled } from "../../../engine/lists.ts";
import type { DraftCard } from "../../../magic/cards/card.ts";
import { type DraftSummary, peopleOf } from "../../../protocol/draft.ts";
import type { Review } from "../../../protocol/review.ts";
import { engine } from "../../engine.ts";
import { Check } from "../../kit/fields.tsx";
import { orNotify } from "../../kit/notices.tsx";
import { Screen } from "../../kit/screen.tsx";
import { nameOf } from "../../table/names.ts";
import { Waiting } from "../../table/waiting.tsx";
import { Replay } from "./replay.tsx";

/** Consent is not saved: nothing is asked of the worker until each person has given it here. */
export function ReplayScreen({ draft }: { readonly draft: DraftSummary }): JSX.Element {
  const people = peopleOf(draft.players);
  const [agreed, setAgreed] = useState<readonly number[]>([]);
  const [review, setReview] = useState<Review<DraftCard>>();
  const allAgree = people.length <= 1 || agreed.length === people.length;
  useEffect(() => {
    if (allAgree)
      void orNotify(engine.review(draft.id, true)).then((answer) => setReview(answer as Review<DraftCard>));
  }, [allAgree, draft.id]);

  return (
    <Screen title="Replay" parent={`draft/${draft.id}`}>
      {review && <Replay draft={draft} review={review} />}
      {!review && allAgree && <Waiting cards={3}>The expert is going through the draft…</Waiting>}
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
