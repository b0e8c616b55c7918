import type { JSX } from "preact";
import type { Pile } from "../../../dominion/cards/pile.ts";
import { type PlayOptions, TURN_LIMIT } from "../../../dominion/play/public.ts";
import { RULINGS } from "../../../dominion/table/layout.ts";
import { Prose, Ruling } from "../../kit/prose.tsx";
import { CardRulings } from "../guide.tsx";

export function endingRule(ending: PlayOptions["ending"], hasColonies = true): string {
  const top = hasColonies ? "Provinces or Colonies" : "Provinces";
  const grid = ` Only shared Victory piles count, and half of the ${top} gone counts as one.`;
  return `The game ends after a turn in which the ${top} run out, or three piles are empty.${ending === "grid" ? grid : ""}`;
}

interface GuideProps {
  readonly ending?: PlayOptions["ending"];
  /** The cards of a game with private piles. */
  readonly drafted?: readonly Pile[];
}

export function PlayGuide({ ending = "usual", drafted }: GuideProps): JSX.Element {
  return (
    <Prose>
      <p>
        Buy cards to improve your deck, and own the most points (VP) at the end. Each turn starts with five
        cards, one Action and one Buy.
      </p>
      <ol>
        <li>
          Spend <b>Actions</b> to play Action cards. One tap plays a card that glows.
        </li>
        <li>
          Spend <b>Buys</b> and coins on cards, which go to your discard pile. A tap on a pile that glows
          plays your Treasures and buys from it.
        </li>
        <li>
          Your last Buy ends the turn. All that you played or hold is discarded, and you draw five. An empty
          deck is remade from the discard pile, and a Duration stays out until it has done its work.
        </li>
      </ol>
      <p>
        <b>Hold any card to read it</b> (a right click or the menu key does the same). Tap a player to see
        their piles and mats, and Undo to take back a slip.
      </p>
      <p>
        On the others’ turns your <b>Reactions</b> act by themselves, so the phone is not passed for nothing.
        In a game that has any, the Settings page, beside the log, sets each to Always, Ask me or Never.
      </p>
      <p>{endingRule(ending)} A tie goes to whoever had fewer turns.</p>
      {drafted && (
        <>
          <Ruling>{RULINGS.ownPiles}</Ruling>
          <Ruling>{ending === "grid" ? RULINGS.gridEmptyPiles : RULINGS.emptyPiles}</Ruling>
          <CardRulings among={drafted} />
        </>
      )}
      <Ruling>A game that nobody ends is scored after {TURN_LIMIT} turns each.</Ruling>
    </Prose>
  );
}
