import type { ComponentChildren, JSX } from "preact";
import type { Card } from "../../magic/cards/card.ts";
import { type DraftSummary, peopleOf } from "../../protocol/draft.ts";
import { isTablet } from "../kit/room.ts";
import { useHint } from "../table/use-hint.tsx";
import { type NamedPool, PoolButton, PoolInView } from "./pool.tsx";

interface PoolBarProps {
  readonly draft: DraftSummary;
  /** The holder's pool, then any others that are public. */
  readonly pools: readonly [NamedPool, ...NamedPool[]];
  /** The cards being decided on. */
  readonly onOffer: readonly Card[];
  readonly tip?: string;
  readonly children?: ComponentChildren;
}

/** The holder's pool and, when playing alone, a hint on request. */
export function PoolBar({ draft, pools, onOffer, tip, children }: PoolBarProps): JSX.Element {
  const isGuess = onOffer.some(({ ratedBy }) => ratedBy === "guess");
  const people = peopleOf(draft.players);
  const [hintButton, hintBox] = useHint(draft, people[0], {
    otherwise: tip,
    caveat: isGuess ? "Some of these cards have no rules text, so this is partly a guess." : "",
  });
  return (
    <>
      {isTablet.value && <PoolInView pool={pools[0]} />}
      {hintBox}
      <div class="row pool-bar">
        <PoolButton pools={pools} />
        {children}
        {people.length === 1 && hintButton}
      </div>
    </>
  );
}
