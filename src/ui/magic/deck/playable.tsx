/** What the deck builder says of playing in the app. */
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Seat } from "../../../engine/game.ts";
import { count, listed } from "../../../engine/words.ts";
import type { DraftCard } from "../../../magic/cards/card.ts";
import type { Deck } from "../../../magic/deck/deck.ts";
import { playableBuild } from "../../../magic/deck/saved.ts";
import type { DraftSummary } from "../../../protocol/draft.ts";
import { Button } from "../../kit/button.tsx";
import { Disclosure } from "../../kit/fields.tsx";
import { notify } from "../../kit/notices.tsx";
import { replace } from "../../router.ts";
import { useMatches } from "./use-matches.ts";

interface UnplayableProps {
  readonly deck: Deck<DraftCard>;
  readonly pool: readonly DraftCard[];
  /** Absent where the deck cannot be changed. */
  readonly onChoose?: (deck: Deck<DraftCard>) => void;
}

function Remedy({ pool, onChoose }: Required<Omit<UnplayableProps, "deck">>): JSX.Element {
  const build = useMemo(() => playableBuild(pool), [pool]);
  return build ? (
    <Button onClick={() => onChoose(build.deck)}>Rebuild without them</Button>
  ) : (
    <p class="muted">Too little of this pool can be played here to make a deck.</p>
  );
}

export function Unplayable({ deck, pool, onChoose }: UnplayableProps): JSX.Element | null {
  const names = deck.cards.filter(({ unplayable }) => unplayable).map(({ name }) => name);
  if (names.length === 0) return null;
  return (
    <Disclosure
      label={`${count(names.length, "card")} cannot be played here`}
      hint="On paper, any card will do"
    >
      <div class="stack unplayable">
        <p>{listed([...new Set(names)].sort())}.</p>
        {onChoose && <Remedy pool={pool} onChoose={onChoose} />}
      </div>
    </Disclosure>
  );
}

/** Starts the game from this seat's deck. Null unless that deck is all that a table of two waits for. */
export function usePlay(draft: DraftSummary, seat: Seat): (() => Promise<void>) | null {
  const matches = useMatches(draft, replace);
  useEffect(() => void (matches?.problem && notify({ message: matches.problem })), [matches?.problem]);
  if (!matches || draft.players.length > 2 || matches.whyNot([1 - seat])) return null;
  return matches.offer([0, 1]).play;
}
