import type { JSX } from "preact";
import { canBePlayed } from "../../../dominion/play/public.ts";
import type { Plan } from "./plan.ts";

export function Verdict({ plan }: { readonly plan: Plan }): JSX.Element {
  return (
    <p class={plan.isEnough ? "muted centred grow verdict" : "callout bad grow verdict"} role="status">
      {plan.verdict}{" "}
      {plan.isEnough &&
        (plan.setup.cards.every(canBePlayed)
          ? "You can play the game here too."
          : "Playing it will need the box.")}
    </p>
  );
}
