import type { JSX } from "preact";
import { Ruling } from "../../kit/prose.tsx";
import { DominionGuide, PileDraftGuide } from "../guide.tsx";

export function BoosterGuide(): JSX.Element {
  return (
    <DominionGuide>
      <h2>Booster</h2>
      <p>
        24 cards are dealt unseen into two packs for each player. Everyone takes a card from their first pack
        and passes it on. When those are used up, the second packs are opened.
      </p>
      <p>
        <b>Two players</b> have packs of six, and discard a card with each one they take. <b>Three</b> have
        packs of four, whose last card is discarded. <b>Four</b> have packs of three.
      </p>
      <Ruling>
        First packs pass left, and second packs right. Picks and discards stay secret until the end.
      </Ruling>
      <Ruling>
        On one phone you pick in turn, but packs move only when all have picked, so nobody learns more than at
        a real table.
      </Ruling>
      <PileDraftGuide />
    </DominionGuide>
  );
}
