import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { lazy } from "../kit/lazy.tsx";

const Artists = lazy(async () => (await import("./artists.tsx")).Artists);

/** The Fan Content Policy prescribes this wording. */
export function SmallPrint(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="small-print">
      <p>
        Pocket Draft is unofficial Fan Content permitted under the Fan Content Policy. Not approved/endorsed
        by Wizards. Portions of the materials used are property of Wizards of the Coast. ©Wizards of the Coast
        LLC. Dominion is Donald X. Vaccarino’s game, and Dominion Draft is Matthew Johnson’s variant. Card
        ratings are fitted on data from 17Lands (CC BY 4.0), Daniel Brooks and CubeCobra.
      </p>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>Card emblems are from game-icons.net (CC BY 3.0)</summary>
        {isOpen && <Artists />}
      </details>
    </div>
  );
}
