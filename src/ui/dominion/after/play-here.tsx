import type { JSX } from "preact";
import { type PlayOptions, playSetup, unplayableCards } from "../../../dominion/play/public.ts";
import type { Layout } from "../../../dominion/table/layout.ts";
import { listed } from "../../../engine/words.ts";
import type { DraftSummary, GameOfDraft } from "../../../protocol/draft.ts";
import { engine } from "../../engine.ts";
import { LinkRow } from "../../kit/fields.tsx";
import { go } from "../../router.ts";
import { useStart } from "../../setup/use-start.ts";
import { DraftAgainBar } from "../../table/draft-again.tsx";
import { who } from "../../table/names.ts";
import { whoWon } from "../../table/result.tsx";

/** An earlier release let a draft be undone after its game had begun, which left the game with other piles. */
function isDealtFrom(layout: Layout, { options }: GameOfDraft): boolean {
  const pilesIn = ({ seats }: PlayOptions): string =>
    JSON.stringify(seats.map(({ piles, opening }) => [piles, opening]));
  return !!options && pilesIn(options as PlayOptions) === pilesIn(playSetup(layout).options);
}

const MOST_NAMED = 4;

/** Null if the game can be played here. */
export function whyTheBox(layout: Layout): string | null {
  const cards = unplayableCards(layout);
  if (cards.length === 0) return null;
  const named =
    cards.length > MOST_NAMED
      ? [...cards.slice(0, MOST_NAMED - 1), `${cards.length - MOST_NAMED + 1} more`]
      : cards;
  return `To play this one you need the box, for ${listed(named)}.`;
}

/** The games that were played here to their end. Each opens its final table. */
export function Results({ games }: { readonly games: readonly GameOfDraft[] }): JSX.Element | null {
  const rows = games.flatMap(({ summary: game }) =>
    game.result ? (
      <LinkRow
        key={game.id}
        label={<b>Played here: {whoWon(game, game.result.winners)}</b>}
        hint={game.result.scores.map((points, seat) => `${who(game, seat)} ${points}`).join(", ")}
        onClick={() => go(`draft/${game.id}`)}
      />
    ) : (
      []
    ),
  );
  return rows.length > 0 ? <div class="panel played-here">{rows}</div> : null;
}

interface PlayHereProps {
  readonly draft: DraftSummary;
  readonly layout: Layout;
  readonly games: readonly GameOfDraft[];
}

/** Starts or resumes the game that follows the draft. */
export function PlayHere({ draft, layout, games }: PlayHereProps): JSX.Element {
  const { problem, start } = useStart(go);
  const running = games.find((game) => game.summary.toAct !== null && isDealtFrom(layout, game))?.summary;
  const begin = (): Promise<void> => {
    const { options, cards } = playSetup(layout);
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
  const game = running
    ? { label: "Resume", play: () => go(`draft/${running.id}`) }
    : { label: games.length > 0 ? "Rematch" : "Play it here", play: begin };
  return <DraftAgainBar draft={draft} game={game} problem={problem} />;
}
