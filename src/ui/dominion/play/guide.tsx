import type { JSX } from "preact";
import { type PlayOptions, TURN_LIMIT } from "../../../dominion/play/public.ts";
import { RULINGS } from "../../../dominion/table/layout.ts";
import { Prose, Ruling } from "../../kit/prose.tsx";

export function PlayGuide({ ending }: Pick<PlayOptions, "ending">): JSX.Element {
  return (
    <Prose>
      <p>
        Buy cards to improve your deck, and own the most points (VP) at the end. Each turn starts with five
        cards, one Action and one Buy.
      </p>
      <ol>
        <li>
          Spend <b>Actions</b> to play Action cards.
        </li>
        <li>
          Play <b>Treasures</b>, then spend Buys and coins on cards, which go to your discard pile.
        </li>
        <li>
          All that you played or hold is discarded, and you draw five. An empty deck is remade from the
          discard pile.
        </li>
      </ol>
      <p>
        The game ends after a turn in which the Provinces or Colonies run out, or three piles are empty.{" "}
        {ending === "grid" &&
          "Only Victory piles count, and half of the Provinces or Colonies gone counts as one. "}
        A tie goes to whoever had fewer turns.
      </p>
      <Ruling>{RULINGS.ownPiles}</Ruling>
      <Ruling>{ending === "grid" ? RULINGS.gridEmptyPiles : RULINGS.emptyPiles}</Ruling>
      <Ruling>A game that nobody ends is scored after {TURN_LIMIT} turns each.</Ruling>
    </Prose>
  );
}
