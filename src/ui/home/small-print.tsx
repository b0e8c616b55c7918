import type { JSX } from "preact";

/** The package does not say who drew which icon, so everyone in the collection's licence is named. */
const ARTISTS =
  "Lorc, Delapouite, Skoll, Caro Asercion, Sbed, Viscious Speed, Aussiesim, DarkZaitzev, Cathelineau, Quoting, Lord Berandas, Faithtoken, Willdabeast, PriorBlue, Carl Olsen, Felbrigg, Lucas, SeregaCthtuf, John Redman, Kier Heyl, Guard13007, Pierre Leducq, Rihlsul, Zeromancer, Zajkonur, HeavenlyDog, GeneralAce135, Andy Meneely, Starseeker, SpencerDub, Sparker, Pepijn Poolman, John Colburn, Irongamer and Catsu";

/** The Fan Content Policy prescribes this wording. */
export function SmallPrint(): JSX.Element {
  return (
    <div class="small-print">
      <p>
        Pocket Draft is unofficial Fan Content permitted under the Fan Content Policy. Not approved/endorsed
        by Wizards. Portions of the materials used are property of Wizards of the Coast. ©Wizards of the Coast
        LLC. Dominion is Donald X. Vaccarino’s game, and Dominion Draft is Matthew Johnson’s variant. Card
        ratings are fitted on data from 17Lands (CC BY 4.0), Daniel Brooks and CubeCobra.
      </p>
      <details>
        <summary>Card emblems are from game-icons.net (CC BY 3.0)</summary>
        Icons made by {ARTISTS}. We have simplified and coloured them. Their licence is at
        creativecommons.org/licenses/by/3.0.
      </details>
    </div>
  );
}
