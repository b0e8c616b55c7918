import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PoolPlan } from "../../../engine/coach.ts";
import type { DraftSummary } from "../../../protocol/draft.ts";
import type { Result } from "../../../protocol/result.ts";
import { engine } from "../../engine.ts";
import { Problem } from "../../kit/notices.tsx";
import { Section } from "../../kit/screen.tsx";
import { whose } from "../../table/names.ts";

function PlanView({ plan: { sentence, order, isSimulated } }: { readonly plan: PoolPlan }): JSX.Element {
  return (
    <div class="panel pool-plan">
      <p>
        <b>{sentence}</b>
      </p>
      <ol aria-label="Buy order">
        {order.map(({ cards, turn }, place) => (
          <li key={cards}>
            <span class="muted">
              {turn === null ? (place === 0 ? "First" : "Then") : `From turn ${turn}`}
            </span>{" "}
            {cards}
          </li>
        ))}
      </ol>
      <p class="muted">
        {isSimulated
          ? "What this plan gains in an average game."
          : "A guess from what the cards do, since some of them cannot be played here."}
      </p>
    </div>
  );
}

/** What each seat's piles want to do. The plans are asked for one at a time, as each takes a search. */
export function Plans({ draft }: { readonly draft: DraftSummary }): JSX.Element {
  const [plans, setPlans] = useState<readonly Result<PoolPlan>[]>([]);
  const seats = draft.players.length;
  useEffect(() => {
    if (plans.length < seats)
      void engine.planPool(draft.id, plans.length).then((plan) => setPlans([...plans, plan]));
  }, [draft.id, plans, seats]);
  return (
    <>
      {draft.players.map((_, seat) => {
        const plan = plans[seat];
        return (
          <Section key={seat} title={`${whose(draft, seat)} plan`}>
            {plan?.ok && <PlanView plan={plan.value} />}
            {plan && !plan.ok && <Problem>{plan.error.message}</Problem>}
            {!plan && <p class="thinking muted">Trying plans…</p>}
          </Section>
        );
      })}
    </>
  );
}
