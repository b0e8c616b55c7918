import { Play } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { playSetup } from "../../../dominion/play/public.ts";
import type { Layout } from "../../../dominion/table/layout.ts";
import { type DraftSummary, peopleOf } from "../../../protocol/draft.ts";
import { engine } from "../../engine.ts";
import { Button, GuardedButton } from "../../kit/button.tsx";
import { Switch } from "../../kit/fields.tsx";
import { Problem } from "../../kit/notices.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { go } from "../../router.ts";
import { useStart } from "../../setup/use-start.ts";
import { nameOf } from "../../table/names.ts";
import { useAnswer } from "../../use-answer.ts";

const listDrafts = engine.listDrafts;

/** Starts or resumes the game that follows the draft. */
export function PlayHere({
  draft,
  layout,
}: {
  readonly draft: DraftSummary;
  readonly layout: Layout;
}): JSX.Element {
  const [asking, setAsking] = useState(false);
  const [always, setAlways] = useState(draft.players.map(() => true));
  const { problem, start } = useStart(go);
  const [drafts] = useAnswer(listDrafts);
  const running = drafts?.find(({ follows, toAct }) => follows === draft.id && toAct !== null);
  const withMoat = peopleOf(draft.players).filter((seat) =>
    layout.seats[seat]?.piles.some(({ pile }) => pile.types.includes("Reaction")),
  );
  const begin = (): Promise<void> => {
    const { options, cards } = playSetup(layout, always);
    return start(() =>
      engine.startDraft({
        format: "dominion",
        follows: draft.id,
        players: draft.players,
        options,
        source: { name: draft.cardsName, cards },
      }),
    );
  };
  return (
    <>
      <div class="above-actions">
        <Problem>{problem}</Problem>
      </div>
      <footer class="actions">
        <GuardedButton
          about="play"
          look="primary"
          icon={Play}
          onClick={() =>
            running ? go(`draft/${running.id}`) : withMoat.length > 0 ? setAsking(true) : begin()
          }
        >
          {running ? "Resume the game" : "Play it here"}
        </GuardedButton>
      </footer>
      {asking && (
        <Sheet
          title="Showing Moat"
          onClose={() => setAsking(false)}
          actions={
            <Button look="primary" onClick={begin}>
              Start the game
            </Button>
          }
        >
          <p class="muted">
            Otherwise you are asked at every Attack, Moat in hand or not, so that the question gives nothing
            away.
          </p>
          <div class="panel">
            {withMoat.map((seat) => (
              <Switch
                key={seat}
                label={`${nameOf(draft, seat)} always shows Moat`}
                checked={always[seat] ?? true}
                onChange={(on) => setAlways(always.with(seat, on))}
              />
            ))}
          </div>
        </Sheet>
      )}
    </>
  );
}
