import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { repeated } from "../../../engine/arrays.ts";
import type { DraftCard } from "../../../magic/cards/card.ts";
import type { DraftSummary } from "../../../protocol/draft.ts";
import type { Review } from "../../../protocol/review.ts";
import { engine } from "../../engine.ts";
import { Screen } from "../../kit/screen.tsx";
import { useConsent } from "../../table/consent.tsx";
import type { HistoryLine } from "../../table/history.tsx";
import { Waiting } from "../../table/seats.tsx";
import { useAnswer } from "../../use-answer.ts";
import { Replay } from "./replay.tsx";

interface ReplayScreenProps {
  readonly draft: DraftSummary;
  readonly history: readonly HistoryLine[];
}

function Reviewed({ draft, history }: ReplayScreenProps): JSX.Element {
  const [review] = useAnswer(useCallback(() => engine.review(draft.id, true), [draft.id]));
  if (!review) return <Waiting cards={3}>The expert is going through the draft…</Waiting>;
  const turns = history.flatMap(({ moves = 1 }, line) => repeated(line + 1, moves));
  return <Replay draft={draft} turns={turns} review={review as Review<DraftCard>} />;
}

export function ReplayScreen({ draft, history }: ReplayScreenProps): JSX.Element {
  const [allAgree, consent] = useConsent(draft);
  return (
    <Screen wide={allAgree} title="Replay" parent={`draft/${draft.id}`}>
      {allAgree && <Reviewed draft={draft} history={history} />}
      {!allAgree && (
        <div class="scroll">
          <p>
            The replay turns every card face up, so it is best kept for after the match. Does everyone agree
            to show their cards?
          </p>
          {consent}
        </div>
      )}
    </Screen>
  );
}
