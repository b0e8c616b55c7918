import "./after-game.css";
import { Pencil, Share2 } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { at } from "../../../engine/arrays.ts";
import type { MagicPlay } from "../../../magic/play/public.ts";
import { type DraftSummary, type MatchPlace, peopleOf } from "../../../protocol/draft.ts";
import { matchBetween, matchesIn } from "../../../protocol/match.ts";
import { engine } from "../../engine.ts";
import { Button, GuardedButton } from "../../kit/button.tsx";
import { Segments } from "../../kit/fields.tsx";
import { Problem } from "../../kit/notices.tsx";
import { go, replace } from "../../router.ts";
import { LEVELS } from "../../setup/players.tsx";
import { usePreference } from "../../setup/use-preference.ts";
import { useStart } from "../../setup/use-start.ts";
import type { BoardProps } from "../../table/board.ts";
import { whose } from "../../table/names.ts";
import { PlayAgainBar } from "../../table/play-again.tsx";
import { standingOf } from "../../table/standing.ts";
import { useAnswer } from "../../use-answer.ts";
import { nextGameLabel } from "../deck/use-matches.ts";

function Above({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return <div class="above-actions stack after-game">{children}</div>;
}

function AfterQuickGame({ game }: { readonly game: DraftSummary }): JSX.Element {
  const { problem, start } = useStart(replace);
  const [settings, change] = usePreference("match", { level: game.players.find(({ bot }) => bot)?.bot });
  return (
    <>
      <Above>
        <Problem>{problem}</Problem>
        <p class="muted centred">The bot in your next game</p>
        <Segments
          label="Level"
          choices={Object.entries(LEVELS)}
          value={settings?.level}
          onChange={(level) => change({ level })}
        />
      </Above>
      <footer class="actions">
        <GuardedButton about="same" onClick={() => start(() => engine.playAgain(game.id))}>
          Same decks
        </GuardedButton>
        <GuardedButton look="primary" about="new" onClick={() => start(engine.startQuickGame)}>
          New decks
        </GuardedButton>
      </footer>
    </>
  );
}

function AfterMatchGame({
  game,
  place,
}: {
  readonly game: DraftSummary;
  readonly place: MatchPlace;
}): JSX.Element | null {
  const { problem, start } = useStart(replace);
  const [saved] = useAnswer(engine.listDrafts);
  if (!saved) return null;
  const games = saved.filter(({ follows }) => follows === game.follows);
  const match = matchesIn(games).get(place.id);
  const draft = saved.find(({ id }) => id === game.follows);
  const label = nextGameLabel(matchBetween(games, place.seats));
  return (
    <>
      <Above>
        <Problem>{problem}</Problem>
        {match && place.bestOf > 1 && (
          <p class="centred">
            <span class="muted">Best of three:</span> <b>{standingOf(game, match)}</b>
          </p>
        )}
        {draft && (
          <div class="row wrap">
            {peopleOf(game.players).map((seat) => (
              <Button
                key={seat}
                look="quiet"
                icon={Pencil}
                onClick={() => go(`draft/${draft.id}/deck/${at(place.seats, seat)}`)}
              >
                Change {whose(game, seat, "your")} deck
              </Button>
            ))}
            {draft.daily && match?.isOver && (
              <Button look="quiet" icon={Share2} onClick={() => go("daily/magic")}>
                Share your daily result
              </Button>
            )}
          </div>
        )}
      </Above>
      <footer class="actions">
        <GuardedButton about="leave" onClick={() => replace(draft ? `draft/${draft.id}` : "")}>
          {draft ? "The draft" : "Home"}
        </GuardedButton>
        <GuardedButton look="primary" about={label} onClick={() => start(() => engine.playAgain(game.id))}>
          {label}
        </GuardedButton>
      </footer>
    </>
  );
}

/** The foot of a finished game: how its match stands, and the way to the next. */
export function AfterGame({ scene: { draft } }: Pick<BoardProps<MagicPlay>, "scene" | "table">): JSX.Element {
  if (draft.match) return <AfterMatchGame game={draft} place={draft.match} />;
  return peopleOf(draft.players).length === 1 ? (
    <AfterQuickGame game={draft} />
  ) : (
    <PlayAgainBar draft={draft} />
  );
}
