import type { JSX } from "preact";

/** The package does not say who drew which icon, so everyone in the collection's licence is named. */
const ARTISTS =
  "Lorc, Delapouite, Skoll, Caro Asercion, Sbed, Viscious Speed, Aussiesim, DarkZaitzev, Cathelineau, Quoting, Lord Berandas, Faithtoken, Willdabeast, PriorBlue, Carl Olsen, Felbrigg, Lucas, SeregaCthtuf, John Redman, Kier Heyl, Guard13007, Pierre Leducq, Rihlsul, Zeromancer, Zajkonur, HeavenlyDog, GeneralAce135, Andy Meneely, Starseeker, SpencerDub, Sparker, Pepijn Poolman, John Colburn, Irongamer and Catsu";

export function Artists(): JSX.Element {
  return (
    <>
      Icons made by {ARTISTS}. We have simplified and coloured them. Their licence is at
      creativecommons.org/licenses/by/3.0.
    </>
  );
}
