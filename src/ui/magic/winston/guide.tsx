import type { JSX } from "preact";
import { Prose, Ruling } from "../../kit/prose.tsx";
import { Piles } from "./piles.tsx";

export function WinstonGuide(): JSX.Element {
  return (
    <Prose>
      <figure class="felt example">
        <Piles stack={78} dealt={90} pileSizes={[3, 1, 2]} facing={0} />
      </figure>
      <p>
        Each player adds 45 cards to one face-down <b>stack</b>. Its top three cards start three face-down{" "}
        <b>piles</b>. Lots are drawn for who begins, and turns go round.
      </p>
      <h2>Your turn</h2>
      <ol>
        <li>Look at pile 1, in secret.</li>
        <li>
          <b>Take</b> it, and all its cards are yours. One card from the stack restarts the pile, and your
          turn is over.
        </li>
        <li>
          Or <b>pass</b> it. It gains one unseen card, and you look at the next pile. You cannot go back.
        </li>
        <li>
          Pass all three, and you must keep the stack’s top card: the <b>blind draw</b>.
        </li>
      </ol>
      <p>
        Everyone knows the size of each pile and pool, and every take and pass. Faces are private. Remembering
        what you passed is part of the game, so the memory aid is off unless you choose it.
      </p>
      <h2>When the stack runs out</h2>
      <p>The draft goes on until every card is taken. Pools end up with different sizes.</p>
      <Ruling>
        With no stack, piles neither restart nor grow. Empty piles are skipped, and the last pile with cards
        must be taken.
      </Ruling>
      <Ruling>
        If you pass the last pile with one card in the stack, you draw that card and the pile does not grow.
      </Ruling>
      <h2>Decks and the match</h2>
      <p>
        Build a deck of 40 cards or more from your pool and any basic lands. About 23 spells and 17 lands is
        usual, and three colours are common. Whoever drafted second chooses who starts the match.
      </p>
      <Ruling>With three or four players, the one who drafted later chooses, in each pairing.</Ruling>
      <p class="muted">
        Winston Draft is Richard Garfield’s format. Aaron Forsythe published its rules on
        magicthegathering.com on 25 March 2005.
      </p>
    </Prose>
  );
}
