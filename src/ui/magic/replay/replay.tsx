import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { DraftCard } from "../../../magic/cards/card.ts";
import type { Deck } from "../../../magic/deck/deck.ts";
import type { Review, ShownDeck } from "../../../protocol/review.ts";
import { engine } from "../../engine.ts";
import { LinkRow, Segments } from "../../kit/fields.tsx";
import { Scroll } from "../../kit/screen.tsx";
import { who } from "../../table/names.ts";
import { Waiting } from "../../table/seats.tsx";
import { useAnswer } from "../../use-answer.ts";
import { Moves, type ReplayProps } from "./moves.tsx";
import { useGames } from "./use-games.ts";
import { Verdict } from "./verdict.tsx";

function Doubts({
  draft,
  review,
  turns,
  onOpen,
}: ReplayProps & { readonly onOpen: (index: number) => void }): JSX.Element {
  const doubts = review.moments.flatMap(({ seat, did, otherwise }, index) =>
    otherwise ? [{ index, seat, did, ...otherwise }] : [],
  );
  const guessed = review.pools.flat().some(({ ratedBy }) => ratedBy === "guess");
  return (
    <Scroll>
      <p class="muted">
        {doubts.length > 0
          ? "Where the expert would have done otherwise, knowing only what you knew then."
          : "The expert has no real quarrel with any decision."}
        {guessed && " Some cards have no rules text, so it is partly guessing."}
      </p>
      {doubts.length > 0 && (
        <div class="panel">
          {doubts.map(({ index, seat, did, advice, reason }) => (
            <LinkRow
              key={index}
              label={
                <b>
                  Turn {turns[index]}. {who(draft, seat)}: {did.toLowerCase()}
                </b>
              }
              hint={`Better: ${advice.toLowerCase()}. ${reason}`}
              onClick={() => onOpen(index)}
            />
          ))}
        </div>
      )}
    </Scroll>
  );
}

const TABS = [
  ["verdict", "Verdict"],
  ["coach", "Coach"],
  ["moves", "Moves"],
] as const;

interface PagesProps extends Omit<ReplayProps, "review"> {
  readonly decks: readonly ShownDeck<Deck>[];
}

type Tab = (typeof TABS)[number][0];

interface ReviewedProps extends Omit<ReplayProps, "review"> {
  readonly tab: Tab;
  readonly onTab: (tab: Tab) => void;
}

function Reviewed({ draft, turns, tab, onTab }: ReviewedProps): JSX.Element | null {
  const [index, setIndex] = useState(0);
  const [review] = useAnswer(useCallback(() => engine.review(draft.id, true), [draft.id]));
  if (tab === "verdict") return null;
  if (!review) return <Waiting cards={3}>The expert is going through the draft…</Waiting>;
  const props = { draft, turns, review: review as Review<DraftCard> };
  const open = (moment: number): void => {
    setIndex(moment);
    onTab("moves");
  };
  return tab === "coach" ? (
    <Doubts {...props} onOpen={open} />
  ) : (
    <Moves {...props} index={index} onIndex={setIndex} />
  );
}

/** The games and the review share the bots' worker, so each waits until its page is looked at. */
export function Replay({ draft, turns, decks }: PagesProps): JSX.Element {
  const [chosen, setTab] = useState<Tab>();
  const tab = chosen ?? "verdict";
  const games = useGames(decks, tab === "verdict");
  return (
    <>
      <div class="tabs">
        <Segments label="Page" choices={TABS} value={tab} onChange={setTab} />
      </div>
      {tab === "verdict" && <Verdict draft={draft} decks={decks} games={games} />}
      {chosen && <Reviewed draft={draft} turns={turns} tab={tab} onTab={setTab} />}
    </>
  );
}
