import { Pencil, Scale } from "lucide-preact";
import type { JSX } from "preact";
import { at } from "../../../engine/arrays.ts";
import { type DraftSummary, type MatchPlace, peopleOf } from "../../../protocol/draft.ts";
import { matchBetween, matchesIn } from "../../../protocol/match.ts";
import { engine } from "../../engine.ts";
import { Button } from "../../kit/button.tsx";
import { go } from "../../router.ts";
import { usePreference } from "../../setup/use-preference.ts";
import { AfterGame, NextLevel, useEntry } from "../../table/after-game.tsx";
import { whose } from "../../table/names.ts";
import { standingOf } from "../../table/standing.ts";
import { nextGameLabel } from "../deck/use-matches.ts";

interface Props {
  readonly game: DraftSummary;
}

function AfterQuickGame({ game }: Props): JSX.Element {
  const [settings, change] = usePreference("match", { level: game.players.find(({ bot }) => bot)?.bot });
  const isAlone = peopleOf(game.players).length === 1;
  return (
    <AfterGame
      game={game}
      entry={useEntry(game)}
      next={{ label: "Rematch", hint: "same decks", start: () => engine.playAgain(game.id) }}
      fresh={isAlone ? { hint: "new decks", start: engine.startQuickGame } : undefined}
    >
      {isAlone && <NextLevel level={settings?.level} onChange={(level) => change({ level })} />}
    </AfterGame>
  );
}

function AfterMatchGame({ game, place }: Props & { readonly place: MatchPlace }): JSX.Element {
  const entry = useEntry(game);
  const parts = entry?.parts ?? [];
  const match = matchesIn(parts).get(place.id);
  const hasDraft = entry?.draft.id === game.follows;
  const label = nextGameLabel(matchBetween(parts, place.seats));
  return (
    <AfterGame game={game} entry={entry} next={{ label, start: () => engine.playAgain(game.id) }}>
      {match && place.bestOf > 1 && (
        <p class="centred">
          <span class="muted">Best of three:</span> <b>{standingOf(game, match)}</b>
        </p>
      )}
      {hasDraft &&
        peopleOf(game.players).map((seat) => (
          <Button
            key={seat}
            look="quiet"
            icon={Pencil}
            onClick={() => go(`draft/${game.follows}/deck/${at(place.seats, seat)}`)}
          >
            Change {whose(game, seat, "your")} deck
          </Button>
        ))}
      {hasDraft && match?.isOver && (
        <Button look="quiet" icon={Scale} onClick={() => go(`draft/${game.follows}/replay`)}>
          Verdict
        </Button>
      )}
    </AfterGame>
  );
}

/** The foot of a finished game: how its match stands, and the way to the next. */
export function NextGame({ game }: Props): JSX.Element {
  return game.match ? <AfterMatchGame game={game} place={game.match} /> : <AfterQuickGame game={game} />;
}
