import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { at } from "../../../engine/arrays.ts";
import { listed } from "../../../engine/words.ts";
import { BASIC_NAMES, COLOURS } from "../../../magic/cards/card.ts";
import { botBuild, deckOf, savedAs } from "../../../magic/deck/saved.ts";
import { suggestDecks } from "../../../magic/deck/suggest.ts";
import { LinkRow, Segments } from "../../kit/fields.tsx";
import { Scroll } from "../../kit/screen.tsx";
import { isBot, who } from "../../table/names.ts";
import { CardGroups } from "../card-groups.tsx";
import { byManaValue } from "../groups.ts";

import { Moves, type ReplayProps } from "./moves.tsx";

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

/** People's own decks stay private. This is what the builder makes of each pool, which for a bot is its deck. */
function Decks({ draft, review }: ReplayProps): JSX.Element {
  const [seat, setSeat] = useState(
    Math.max(
      0,
      draft.players.findIndex(({ bot }) => bot !== null),
    ),
  );
  const pool = at(review.pools, seat);
  const build = useMemo(
    () => (isBot(draft, seat) ? botBuild(pool, draft.players) : at(suggestDecks(pool), 0)),
    [pool],
  );
  const { basics } = deckOf(savedAs(build.deck), pool);
  const lands = COLOURS.filter((colour) => basics[colour] > 0).map(
    (colour) => `${basics[colour]}\u00a0${BASIC_NAMES[colour]}`,
  );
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
      <p>
        <b>Basic lands:</b> {listed(lands) || "none"}.
      </p>
      <div class="group-columns">
        <CardGroups groups={byManaValue(build.deck.cards)} />
      </div>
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
