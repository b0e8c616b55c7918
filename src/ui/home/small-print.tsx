import type { JSX } from "preact";

/** The Fan Content Policy prescribes this wording. */
export function SmallPrint(): JSX.Element {
  return (
    <p class="small-print">
      Pocket Draft is unofficial Fan Content permitted under the Fan Content Policy. Not approved/endorsed by
      Wizards. Portions of the materials used are property of Wizards of the Coast. ©Wizards of the Coast LLC.
    </p>
  );
}
