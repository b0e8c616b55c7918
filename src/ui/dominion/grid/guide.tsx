import type { JSX } from "preact";
import { RULINGS } from "../../../dominion/table/layout.ts";
import { Ruling } from "../../kit/prose.tsx";
import { DominionGuide } from "../guide.tsx";

export function GridGuide(): JSX.Element {
  return (
    <DominionGuide>
      <h2>Grid</h2>
      <p>
        Here you draft single copies: you can buy a card once for each copy you took. There are four packs of
        nine for each player, and no 5/2 card.
      </p>
      <ol>
        <li>Players take turns to lay out a pack, three by three.</li>
        <li>That player takes a row or a column. Then each other player takes one from what is left.</li>
        <li>The rest is discarded. Nothing is refilled, so a fourth player may get nothing.</li>
      </ol>
      <Ruling>
        An empty line cannot be chosen. The packs use the fewest equal copies that are enough, and never more
        than the box holds.
      </Ruling>
      <p>Gardens and its like are never in the packs. They join the shared Supply.</p>
      <Ruling>
        That means every chosen Victory or Treasure pile that is not an Action, at its usual size.
      </Ruling>
      <h2>How a grid game ends</h2>
      <p>
        Only Victory piles count. Once half of the Provinces or of the Colonies are gone, that counts as one
        more empty pile.
      </p>
      <Ruling>
        The game ends when the Provinces or Colonies run out, or at three empty piles counted this way.
        Curses, Treasures and drafted cards, such as Nobles, do not count. {RULINGS.gridEmptyPiles}
      </Ruling>
    </DominionGuide>
  );
}
