import "../magic/mana.css";
import { EllipsisVertical } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { entryOf } from "../../formats.ts";
import { type DraftSummary, peopleOf } from "../../protocol/draft.ts";
import type { Entry, HomeList, Listing } from "../../protocol/entries.ts";
import { STARTER_NAME } from "../../protocol/lists.ts";
import { boards } from "../boards.ts";
import { Button, IconButton } from "../kit/button.tsx";
import { lazy } from "../kit/lazy.tsx";
import { go } from "../router.ts";
import { playersOf, statusOf, timeOf, titleOf } from "./describe.ts";

const DraftMenu = lazy(async () => (await import("./draft-menu.tsx")).DraftMenu);
export const PAGE = 10;

/** As many piles as fit on a line. */
const PILES_NAMED = 3;

/** The people's colours, or their dearest piles. */
function Decks({ of: { decks = [], players, format } }: { readonly of: DraftSummary }): JSX.Element {
  const known = peopleOf(players).flatMap((seat) => (decks[seat]?.length ? [decks[seat]] : []));
  return (
    <span class="muted">
      {known.map((deck, place) => (
        <span key={place}>
          {place > 0 ? " v " : "· "}
          {entryOf(format)?.game === "magic"
            ? deck.map((colour) => (
                <span key={colour} class="pip" style={{ "--left": `var(--pip-${colour})` }}>
                  {colour}
                </span>
              ))
            : deck.slice(0, Math.ceil(PILES_NAMED / known.length)).join(", ")}
        </span>
      ))}
    </span>
  );
}

function Row({ entry }: { readonly entry: Entry }): JSX.Element {
  const { draft, current, match, updatedAt } = entry;
  const levels = [...new Set(draft.players.flatMap(({ bot }) => bot ?? []))].join(", ");
  return (
    <button type="button" class="row grow draft" onClick={() => go(`draft/${current.id}`)}>
      <i class="dial" style={{ "--done": current.progress }} data-game={entryOf(draft.format)?.game}>
        <i class="card-back" />
      </i>
      <span class="grow">
        <b>
          {playersOf(draft)} {levels && <span class="badge">{levels}</span>}
        </b>
        <span class="status-line">
          {statusOf(current, match)} <Decks of={draft.decks ? draft : current} />
        </span>
        <span class="muted">
          {[
            titleOf(draft),
            !draft.daily && draft.cardsName !== STARTER_NAME && draft.cardsName,
            timeOf(updatedAt),
          ]
            .filter(Boolean)
            .join(" · ")}
        </span>
      </span>
    </button>
  );
}

interface GroupProps {
  readonly title: string;
  readonly listing: Listing | undefined;
  readonly first: number;
  /** Asks for so many entries. */
  readonly onMore: (most: number) => void;
  readonly onMenu: (entry: Entry) => void;
  /** Goes beside the title. */
  readonly children?: ComponentChildren;
}

function Group({ title, listing, first, onMore, onMenu, children }: GroupProps): JSX.Element | null {
  const [shown, setShown] = useState(first);
  if (!listing?.total) return null;
  const showMore = (): void => {
    setShown(shown + PAGE);
    onMore(shown + PAGE);
  };
  return (
    <section class="stack" aria-label={title}>
      <div class="row">
        <h2 class="heading grow">{title}</h2>
        {children}
      </div>
      <ul class="panel">
        {listing.entries.slice(0, shown).map((entry) => (
          <li key={entry.draft.id} class="row">
            <Row entry={entry} />
            <IconButton icon={EllipsisVertical} label="More" onClick={() => onMenu(entry)} />
          </li>
        ))}
      </ul>
      {listing.total > shown && (
        <Button look="quiet" onClick={showMore}>
          Show more ({listing.total - shown})
        </Button>
      )}
    </section>
  );
}

interface DraftListProps extends Pick<GroupProps, "onMore"> {
  readonly list: HomeList | undefined;
  readonly onChanged: () => void;
  readonly children: ComponentChildren;
}

/** Running drafts go above `children`, and finished ones below. */
export function DraftList({ list, onMore, onChanged, children }: DraftListProps): JSX.Element {
  const likeliest = list?.running.entries[0]?.current.format;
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
  const record = list?.hasResults && (
    <Button look="quiet" onClick={() => go("record")}>
      Record
    </Button>
  );
  return (
    <>
      <Group title="Carry on" listing={list?.running} first={3} onMore={onMore} onMenu={setChosen}>
        {!list?.finished.total && record}
      </Group>
      {children}
      <Group title="Finished" listing={list?.finished} first={PAGE} onMore={onMore} onMenu={setChosen}>
        {record}
      </Group>
      {chosen && <DraftMenu entry={chosen} onChanged={onChanged} onClose={() => setChosen(null)} />}
    </>
  );
}
