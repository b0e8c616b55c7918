import type { ComponentChildren, JSX } from "preact";
import { PLAYABLE_SETS } from "../../dominion/play/public.ts";
import { CARD_RULINGS, RULINGS } from "../../dominion/table/layout.ts";
import { listed } from "../../engine/words.ts";
import { Prose, Ruling } from "../kit/prose.tsx";

/** For the drafts in which a card stands for a whole pile. */
export function PileDraftGuide(): JSX.Element {
  return (
    <>
      <h2>Your piles</h2>
      <p>
        You draft six cards, and get a private pile of <b>six copies</b> of each, Gardens too. The{" "}
        <b>5/2 card</b> can be drafted like any other: it uses up a pick, and makes you open $5, then $2.
      </p>
      <Ruling>The 5/2 card is in when the pool has cards at both $2 and $5, unless you switch it.</Ruling>
      <Ruling>
        A draft needs 24 cards, counting the 5/2 card; a rotisserie for two needs 20. From a larger selection,
        26 are drawn unless you ask for all. Each card is in the pool once.
      </Ruling>
      <Ruling>{RULINGS.emptyPiles}</Ruling>
    </>
  );
}

/** The rulings for single cards: all of them, or those `among` a game's cards. */
export function CardRulings({
  among,
}: {
  readonly among?: readonly { readonly name: string }[];
}): JSX.Element {
  return (
    <>
      {Object.entries(CARD_RULINGS)
        .filter(([card]) => among?.some(({ name }) => name === card) ?? true)
        .map(([card, ruling]) => (
          <Ruling key={card}>
            <b>{card}</b> {ruling}
          </Ruling>
        ))}
    </>
  );
}

/** What all the drafts share, around one draft's own rules. */
export function DominionGuide({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    <Prose>
      <p>
        There is no common Kingdom: you draft the cards that only you may buy. Treasures, Victory cards and
        Curses are shared as usual. Everyone opens with a $4 turn and a $3 turn.
      </p>
      {children}
      <h2>In every draft</h2>
      <Ruling>Starting decks are stacked, with the $4 hand first.</Ruling>
      <Ruling>{RULINGS.ownPiles}</Ruling>
      <Ruling>
        Mixed piles, such as Knights, are left out unless you put them in. The set-up sheet flags them, and
        cards that reach into others’ piles.
      </Ruling>
      <Ruling>{RULINGS.heirlooms}</Ruling>
      <h2>Playing it here</h2>
      <p>
        The game can be played on this phone when all its cards are from {listed(PLAYABLE_SETS)}. With the box
        the rulings below are for the table to agree on. Here they are the rule.
      </p>
      <CardRulings />
      <p class="muted">
        Dominion Draft is Matthew Johnson’s variant (matthew.ath.cx/misc/dominiondraft) of Donald X.
        Vaccarino’s Dominion, which Rio Grande Games publishes. None of them has endorsed this app. Card
        summaries are our own; the printed card decides.
      </p>
    </Prose>
  );
}
