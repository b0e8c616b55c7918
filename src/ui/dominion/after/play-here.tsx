import { Play } from "lucide-preact";
import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { type PlayOptions, playSetup } from "../../../dominion/play/public.ts";
import type { Layout } from "../../../dominion/table/layout.ts";
import { type DraftSummary, type GameOfDraft, peopleOf } from "../../../protocol/draft.ts";
import { engine } from "../../engine.ts";
import { Button, GuardedButton } from "../../kit/button.tsx";
import { Switch } from "../../kit/fields.tsx";
import { Problem } from "../../kit/notices.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { go } from "../../router.ts";
import { useStart } from "../../setup/use-start.ts";
import { nameOf } from "../../table/names.ts";
import { useAnswer } from "../../use-answer.ts";

/** An earlier release let a draft be undone after its game had begun, which left the game with other piles. */
function isDealtFrom(layout: Layout, { options }: GameOfDraft): boolean {
  const pilesIn = ({ seats }: PlayOptions): string =>
    JSON.stringify(seats.map(({ piles, opening }) => [piles, opening]));
  return !!options && pilesIn(options as PlayOptions) === pilesIn(playSetup(layout).options);
}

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
  const [games] = useAnswer(useCallback(() => engine.listGames(draft.id), [draft.id]));
  const running = games?.find((game) => game.summary.toAct !== null && isDealtFrom(layout, game))?.summary;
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
          disabled={!games}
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
