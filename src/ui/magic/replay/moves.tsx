import "./moves.css";
import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { at } from "../../../engine/arrays.ts";
import type { DraftCard } from "../../../magic/cards/card.ts";
import type { DraftSummary } from "../../../protocol/draft.ts";
import type { Moment, Review } from "../../../protocol/review.ts";
import { Button } from "../../kit/button.tsx";
import { CardGrid } from "../../kit/card-grid.tsx";
import { isTablet } from "../../kit/room.ts";
import { Scroll } from "../../kit/screen.tsx";
import { who, whose } from "../../table/names.ts";
import { Seats } from "../../table/seats.tsx";
import { magicFace } from "../card-face.tsx";
import { PoolButton, PoolInView, publicPools } from "../pool.tsx";

export interface ReplayProps {
  readonly draft: DraftSummary;
  readonly review: Review<DraftCard>;
  /** The turn of each move, as the history numbers it. */
  readonly turns: readonly number[];
}

/** The table after the last move. */
function endOf({ draft, review: { moments, pools } }: ReplayProps): Moment<DraftCard> {
  return {
    seat: at(moments, moments.length - 1).seat,
    did: "",
    zones: pools.map((cards, seat) => ({ name: `${whose(draft, seat)} pool`, cards, inHand: false })),
    poolSizes: pools.map((pool) => pool.length),
    otherwise: null,
  };
}

export function Moves({
  index,
  onIndex,
  ...replay
}: ReplayProps & { readonly index: number; readonly onIndex: (index: number) => void }): JSX.Element {
  const { draft, review, turns } = replay;
  const { moments, pools } = review;
  const isOver = index === moments.length;
  const { seat, did, zones, poolSizes, otherwise } = moments[index] ?? endOf(replay);
  const poolsThen = publicPools(
    draft,
    pools.map((pool, owner) => pool.slice(0, poolSizes[owner])),
    seat,
  );
  const [handSize, restSize] = isTablet.value ? (["medium", "small"] as const) : (["small", "tile"] as const);
  return (
    <div class="board">
      <section class="felt mat" aria-live="polite">
        <Seats draft={{ ...draft, toAct: isOver ? null : seat }} sizes={poolSizes} />
        <h2 class="centred heading">
          {isOver ? "The draft is over" : `${who(draft, seat)}: ${did.toLowerCase()}`}
        </h2>
      </section>
      <div class="near-side">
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
                <CardGrid cards={cards} face={magicFace} size={inHand ? handSize : restSize} />
              </section>
            ))}
        </Scroll>
        {isTablet.value && <PoolInView pool={poolsThen[0]} />}
        <div class="row pool-bar">
          <PoolButton pools={poolsThen} />
          <input
            type="range"
            class="scrubber"
            aria-label="Move"
            min={0}
            max={moments.length}
            value={index}
            onInput={(event) => onIndex(event.currentTarget.valueAsNumber)}
          />
        </div>
        <footer class="actions">
          <Button icon={ChevronLeft} disabled={index === 0} onClick={() => onIndex(index - 1)}>
            Previous
          </Button>
          <Button look="primary" icon={ChevronRight} disabled={isOver} onClick={() => onIndex(index + 1)}>
            Next{" "}
            {!isOver && (
              <small>
                turn {turns[index]} of {turns.at(-1)}
              </small>
            )}
          </Button>
        </footer>
      </div>
    </div>
  );
}
