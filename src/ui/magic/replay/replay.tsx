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

export function Replay({ draft, turns, decks }: PagesProps): JSX.Element {
  const [tab, setTab] = useState<(typeof TABS)[number][0]>("verdict");
  const [index, setIndex] = useState(0);
  const games = useGames(decks);
  const [review] = useAnswer(useCallback(() => engine.review(draft.id, true), [draft.id]));
  const props = review && { draft, turns, review: review as Review<DraftCard> };
  const open = (moment: number): void => {
    setIndex(moment);
    setTab("moves");
  };
  return (
    <>
      <div class="tabs">
        <Segments label="Page" choices={TABS} value={tab} onChange={setTab} />
      </div>
      {tab === "verdict" && <Verdict draft={draft} decks={decks} games={games} />}
      {tab !== "verdict" && !props && <Waiting cards={3}>The expert is going through the draft…</Waiting>}
      {tab === "coach" && props && <Doubts {...props} onOpen={open} />}
      {tab === "moves" && props && <Moves {...props} index={index} onIndex={setIndex} />}
    </>
  );
}
