import "./replay.css";
import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { at } from "../../../engine/lists.ts";
import type { DraftCard } from "../../../magic/cards/card.ts";
import { suggestDecks } from "../../../magic/deck/suggest.ts";
import type { DraftSummary } from "../../../protocol/draft.ts";
import type { Review } from "../../../protocol/review.ts";
import { Button } from "../../kit/button.tsx";
import { CardGrid } from "../../kit/card-grid.tsx";
import { Segments } from "../../kit/fields.tsx";
import { LinkRow } from "../../kit/link-row.tsx";
import { Scroll } from "../../kit/scroll.tsx";
import { isBot, who } from "../../table/names.ts";
import { Seats } from "../../table/seats.tsx";
import { magicFace } from "../card-face.tsx";
import { CardGroups } from "../card-groups.tsx";
import { byManaValue } from "../groups.ts";
import { PoolButton, publicPools } from "../pool.tsx";

interface ReplayProps {
  readonly draft: DraftSummary;
  readonly review: Review<DraftCard>;
}

function Moves({
  draft,
  review: { moments, pools },
  index,
  onIndex,
}: ReplayProps & { readonly index: number; readonly onIndex: (index: number) => void }): JSX.Element {
  const { seat, did, zones, poolSizes, otherwise } = at(moments, index);
  const poolsThen = pools.map((pool, owner) => pool.slice(0, poolSizes[owner]));
  return (
    <>
      <section class="felt mat" aria-live="polite">
        <Seats draft={{ ...draft, toAct: seat }} sizes={poolSizes} />
        <h2 class="centred heading">
          {who(draft, seat)}: {did.toLowerCase()}
        </h2>
      </section>
      <Scroll key={index}>
        {otherwise && (
          <p class="callout doubt">
            <b>The expert would {otherwise.advice.toLowerCase()}.</b> {otherwise.reason}
          </p>
        )}
        {zones
          .filter(({ cards }) => cards.length > 0)
          .sort((a, b) => Number(b.inHand) - Number(a.inHand))
          .map(({ name, cards, inHand }) => (
            <section key={name} class="stack zone" data-in-hand={inHand}>
              <h3 class="heading">{name}</h3>
              <CardGrid cards={cards} face={magicFace} size={inHand ? "small" : "tile"} />
            </section>
          ))}
      </Scroll>
      <div class="row belongings">
        <PoolButton pools={publicPools(draft, poolsThen, seat)} />
        <input
          type="range"
          class="scrubber"
          aria-label="Move"
          min={0}
          max={moments.length - 1}
          value={index}
          onInput={(event) => onIndex(event.currentTarget.valueAsNumber)}
        />
      </div>
      <footer class="actions">
        <Button icon={ChevronLeft} disabled={index === 0} onClick={() => onIndex(index - 1)}>
          Earlier
        </Button>
        <Button
          look="primary"
          icon={ChevronRight}
          disabled={index === moments.length - 1}
          onClick={() => onIndex(index + 1)}
        >
          Next{" "}
          <small>
            {index + 1} of {moments.length}
          </small>
        </Button>
      </footer>
    </>
  );
}

function Doubts({
  draft,
  review,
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
                  Move {index + 1}. {who(draft, seat)}: {did.toLowerCase()}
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

/** People's own decks stay private. This is what the builder makes of each pool, which for a bot is its deck. */
function Decks({ draft, review }: ReplayProps): JSX.Element {
  const [seat, setSeat] = useState(
    Math.max(
      0,
      draft.players.findIndex(({ bot }) => bot !== null),
    ),
  );
  const build = useMemo(() => at(suggestDecks(at(review.pools, seat)), 0), [review, seat]);
  return (
    <Scroll>
      <Segments
        label="Whose deck"
        choices={draft.players.map((_, index) => [index, who(draft, index)])}
        value={seat}
        onChange={setSeat}
      />
      <p class="muted">
        {isBot(draft, seat) ? "The bot’s deck." : "The deck that the expert would build from this pool."}{" "}
        {build.why}
      </p>
      <CardGroups groups={byManaValue(build.deck.cards)} />
    </Scroll>
  );
}

const TABS = [
  ["coach", "Coach"],
  ["moves", "Moves"],
  ["decks", "Decks"],
] as const;

export function Replay(props: ReplayProps): JSX.Element {
  const [tab, setTab] = useState<(typeof TABS)[number][0]>("coach");
  const [index, setIndex] = useState(0);
  const open = (moment: number): void => {
    setIndex(moment);
    setTab("moves");
  };
  return (
    <>
      <div class="tabs">
        <Segments label="Page" choices={TABS} value={tab} onChange={setTab} />
      </div>
      {tab === "coach" && <Doubts {...props} onOpen={open} />}
      {tab === "moves" && <Moves {...props} index={index} onIndex={setIndex} />}
      {tab === "decks" && <Decks {...props} />}
    </>
  );
}
