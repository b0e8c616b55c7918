import type { JSX } from "preact";
import { Ruling } from "../../kit/prose.tsx";

/** What follows a face-up draft, whose published rules stop at the last pick. */
export function DecksGuide(): JSX.Element {
  return (
    <>
      <h2>Decks and the match</h2>
      <p>
        Build a deck of 40 cards or more from your pool and any basic lands. About 23 spells and 17 lands is
        usual.
      </p>
      <Ruling>As in Winston, whoever drafted later chooses who starts each match.</Ruling>
    </>
  );
}
