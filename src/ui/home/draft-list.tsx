import { EllipsisVertical } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { listed } from "../../engine/words.ts";
import { entryOf } from "../../formats.ts";
import type { DraftSummary } from "../../protocol/draft.ts";
import { type Match, matchesIn, winnerOf } from "../../protocol/match.ts";
import { boards } from "../boards.ts";
import { Button, IconButton } from "../kit/button.tsx";
import { lazy } from "../kit/lazy.tsx";
import { Section } from "../kit/screen.tsx";
import { go } from "../router.ts";
import { nameOf, whose } from "../table/names.ts";
import { standingOf } from "../table/standing.ts";

const DraftMenu = lazy(async () => (await import("./draft-menu.tsx")).DraftMenu);
const PAGE = 10;

/** A line of the list. The last game of a match speaks for the match. */
interface Entry {
  readonly draft: DraftSummary;
  readonly match: Match | undefined;
}

function isRunning({ draft, match }: Entry): boolean {
  return draft.toAct !== null || draft.preparing.length > 0 || match?.isOver === false;
}

function titleOf({ format, match }: DraftSummary): string | undefined {
  return match && match.bestOf > 1 ? `Game ${match.game}` : entryOf(format)?.title;
}

function status({ draft, match }: Entry): string {
  const { toAct, preparing, updatedAt, result } = draft;
  if (result && draft.format === "magic") {
    const isDrawn = winnerOf(draft) === null;
    return !match && isDrawn ? "A draw" : standingOf(draft, match ?? { wins: result.scores, isOver: true });
  }
  if (result) {
    const winners = listed(result.winners.map((seat) => nameOf(draft, seat)));
    return `${winners} ${result.winners.length > 1 ? "tied" : "won"} ${result.scores.toSorted((a, b) => b - a).join(" to ")}`;
  }
  if (toAct === null) {
    if (preparing.length > 0) return "Building decks";
    return new Date(updatedAt).toLocaleDateString(undefined, {
      day: "numeric",
      month: "short",
      year: "numeric",
    });
  }
  return `${whose(draft, toAct)} turn`;
}

interface GroupProps {
  readonly title: string;
  readonly drafts: readonly Entry[];
  readonly first: number;
  readonly onMenu: (entry: Entry) => void;
}

function Group({ title, drafts, first, onMenu }: GroupProps): JSX.Element | null {
  const [shown, setShown] = useState(first);
  if (drafts.length === 0) return null;
  return (
    <Section title={title}>
      <ul class="panel">
        {drafts.slice(0, shown).map(({ draft, match }) => (
          <li key={draft.id} class="row">
            <button type="button" class="row grow draft" onClick={() => go(`draft/${draft.id}`)}>
              <i class="dial" style={{ "--done": draft.progress }} data-game={entryOf(draft.format)?.game}>
                <i class="card-back" />
              </i>
              <span class="grow">
                <b>{listed(draft.players.map(({ name }) => name))}</b>
                <span class="muted">
                  {status({ draft, match })} · {titleOf(draft)} · {draft.cardsName}
                </span>
              </span>
            </button>
            <IconButton icon={EllipsisVertical} label="More" onClick={() => onMenu({ draft, match })} />
          </li>
        ))}
      </ul>
      {drafts.length > shown && (
        <Button look="quiet" onClick={() => setShown(shown + PAGE)}>
          Show more ({drafts.length - shown})
        </Button>
      )}
    </Section>
  );
}

interface DraftListProps {
  readonly drafts: readonly DraftSummary[];
  readonly onChanged: () => void;
  readonly children: ComponentChildren;
}

/** Running drafts go above `children`, and finished ones below. */
export function DraftList({ drafts, onChanged, children }: DraftListProps): JSX.Element {
  const byLastGame = new Map([...matchesIn(drafts).values()].map((match) => [match.last.id, match]));
  const entries = drafts.map((draft) => ({ draft, match: byLastGame.get(draft.id) }));
  const likeliest = entries.find(isRunning)?.draft.format;
  // The usual next tap resumes the latest draft, so its board is fetched meanwhile.
  useLayoutEffect(
    () =>
      void boards
        .get(likeliest ?? "")
        ?.preload()
        .catch(() => undefined),
    [likeliest],
  );
  const [chosen, setChosen] = useState<Entry | null>(null);
  return (
    <>
      <Group title="Carry on" drafts={entries.filter(isRunning)} first={3} onMenu={setChosen} />
      {children}
      <Group
        title="Finished"
        drafts={entries.filter((entry) => !isRunning(entry))}
        first={PAGE}
        onMenu={setChosen}
      />
      {chosen && <DraftMenu {...chosen} onChanged={onChanged} onClose={() => setChosen(null)} />}
    </>
  );
}
