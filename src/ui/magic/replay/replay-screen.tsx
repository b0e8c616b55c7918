import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { repeated } from "../../../engine/arrays.ts";
import type { Deck } from "../../../magic/deck/deck.ts";
import type { DraftSummary } from "../../../protocol/draft.ts";
import type { ShownDeck } from "../../../protocol/review.ts";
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

function Shown({ draft, history }: ReplayScreenProps): JSX.Element {
  const [decks] = useAnswer(useCallback(() => engine.showDecks(draft.id, true), [draft.id]));
  if (!decks) return <Waiting cards={3}>Laying out the decks…</Waiting>;
  const turns = history.flatMap(({ moves = 1 }, line) => repeated(line + 1, moves));
  return <Replay draft={draft} turns={turns} decks={decks as ShownDeck<Deck>[]} />;
}

export function ReplayScreen({ draft, history }: ReplayScreenProps): JSX.Element {
  const [allAgree, consent] = useConsent(draft);
  return (
    <Screen wide={allAgree} title="Verdict and replay" parent={`draft/${draft.id}`}>
      {allAgree && <Shown draft={draft} history={history} />}
      {!allAgree && (
        <div class="scroll">
          <p>
            The verdict and the replay show every deck and turn every card face up, so they are best kept for
            after the match. Does everyone agree to show their cards?
          </p>
          {consent}
        </div>
      )}
    </Screen>
  );
}
