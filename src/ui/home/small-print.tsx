import type { JSX } from "preact";

/** The Fan Content Policy prescribes this wording. */
export function SmallPrint(): JSX.Element {
  return (
    <p class="small-print">
      Pocket Draft is unofficial Fan Content permitted under the Fan Content Policy. Not approved/endorsed by
      Wizards. Portions of the materials used are property of Wizards of the Coast. ©Wizards of the Coast LLC.
      Dominion is Donald X. Vaccarino’s game, and Dominion Draft is Matthew Johnson’s variant. Card ratings
      are fitted on data from 17Lands (CC BY 4.0), Daniel Brooks and CubeCobra.
    </p>
  );
}
