import { Lightbulb } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import type { Card } from "../../magic/cards/card.ts";
import { type DraftSummary, peopleOf } from "../../protocol/draft.ts";
import type { Hint } from "../../protocol/review.ts";
import { engine } from "../engine.ts";
import { IconButton } from "../kit/button.tsx";
import { orNotify } from "../kit/notices.tsx";
import { isTablet } from "../kit/room.ts";
import { useChoice } from "../use-choice.ts";
import { type NamedPool, PoolButton, PoolInView } from "./pool.tsx";

interface PoolBarProps {
  readonly draft: DraftSummary;
  /** The holder's pool, then any others that are public. */
  readonly pools: readonly [NamedPool, ...NamedPool[]];
  /** The cards being decided on. */
  readonly onOffer: readonly Card[];
  readonly children?: ComponentChildren;
}

/** The holder's pool and, when playing alone, a hint on request. */
export function PoolBar({ draft, pools, onOffer, children }: PoolBarProps): JSX.Element {
  const [hint, setHint] = useChoice<Hint>(draft.sequence);
  const people = peopleOf(draft.players);
  const isGuess = onOffer.some(({ ratedBy }) => ratedBy === "guess");
  return (
    <>
      {isTablet.value && <PoolInView pool={pools[0]} />}
      <div role="status">
        {hint && (
          <p class="callout hint-box">
            <b>{hint.advice}.</b> {hint.reason}{" "}
            {isGuess && "Some of these cards have no rules text, so this is partly a guess."}
          </p>
        )}
      </div>
      <div class="row pool-bar">
        <PoolButton pools={pools} />
        {children}
        {people.length === 1 && (
          <IconButton
            icon={Lightbulb}
            label="Hint"
            disabled={draft.toAct !== people[0]}
            onClick={async () => setHint(hint ? undefined : await orNotify(engine.hint(draft.id)))}
          />
        )}
      </div>
    </>
  );
}
