import type { JSX } from "preact";
import type { Plan } from "./plan.ts";

export function Verdict({ plan }: { readonly plan: Plan }): JSX.Element {
  return (
    <p class={plan.isEnough ? "muted centred grow verdict" : "callout bad grow verdict"} role="status">
      {plan.verdict}
    </p>
  );
}
