import type { JSX } from "preact";
import { Prose, Ruling } from "../../kit/prose.tsx";
import { DecksGuide } from "../deck/guide.tsx";

export function WinchesterGuide(): JSX.Element {
  return (
    <Prose>
      <p>
        Each player adds 45 cards to one face-down <b>stack</b>. Its top four cards start four{" "}
        <b>face-up piles</b>, so the phone can lie on the table.
      </p>
      <h2>Your turn</h2>
      <ol>
        <li>Take one whole pile.</li>
        <li>Each of the four piles then gains a card from the stack, while cards last.</li>
      </ol>
      <p>The draft ends when every card is taken.</p>
      <Ruling>
        The stack’s last cards go to the lowest-numbered piles, and an empty pile cannot be taken.
      </Ruling>
      <DecksGuide />
    </Prose>
  );
}
