import type { JSX } from "preact";
import { Prose } from "../../kit/prose.tsx";

export function PlayGuide(): JSX.Element {
  return (
    <Prose>
      <p>
        Bring your opponent from 20 life to 0. Each turn you draw a card, may play one land, cast what your
        lands pay for, and attack.
      </p>
      <ol>
        <li>
          <b>Whatever glows can be tapped.</b> A land is played at once. A spell shows its text and its
          targets, and waits for Cast. Mana is paid for you, unless you tap Change mana.
        </li>
        <li>
          <b>To attack,</b> tap your creatures, or All attack. A creature with a moon has only just arrived,
          and must wait a turn.
        </li>
        <li>
          <b>To block,</b> tap your creature and then the attacker.
        </li>
        <li>
          <b>Hold any card to read it,</b> with all that has changed about it (a right click or the menu key
          does the same). The counts beside each player are their hand, library, graveyard and exile: tap them
          to look.
        </li>
      </ol>
      <p>
        You are asked for a response only when you could make one. “No more this turn” stops the asking, but
        you still block. A tap skips the showing of a bot’s plays.
      </p>
      <p>
        Two people can lay the phone between them. Only a hand is behind the curtain, so attacks, blocks and
        “No response” need no hand-over. Anyone with a card in hand and untapped mana is asked, so the
        question gives nothing away. “Hold to start” lets the other turn end and shows your hand for your own;
        to act in their end step, tap Respond first.
      </p>
    </Prose>
  );
}
