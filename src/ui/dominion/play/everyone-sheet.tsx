import type { JSX } from "preact";
import { type DominionPlay, PILES_TO_END } from "../../../dominion/play/public.ts";
import { count } from "../../../engine/words.ts";
import type { Scene } from "../../../protocol/draft.ts";
import { Sheet } from "../../kit/sheet.tsx";
import { who } from "../../table/names.ts";
import { Hands } from "../hands.tsx";
import { copiesOf, facesOf } from "./cards.tsx";

interface EveryoneSheetProps {
  readonly scene: Scene<DominionPlay>;
  readonly onClose: () => void;
}

export function EveryoneSheet({ scene: { draft, table, own }, onClose }: EveryoneSheetProps): JSX.Element {
  return (
    <Sheet title="Round the table" onClose={onClose}>
      {table.seats.map(({ piles, hand, deck, topDiscard, points }, seat) => {
        const left = {
          label: "Piles",
          cards: facesOf(table, copiesOf(piles.map(({ name, left }) => ({ name, copies: left })))),
        };
        const owned =
          own?.seat === seat ? [{ label: "Owned", cards: facesOf(table, copiesOf(own.view.owned)) }] : [];
        return (
          <section key={seat} class="stack">
            <h3>
              {who(draft, seat)} <span class="badge">{count(points, "point")}</span>
            </h3>
            <p class="muted">
              {hand} in hand, {deck} in the deck{topDiscard ? `, ${topDiscard} on the discard pile` : ""}.
            </p>
            <Hands hands={[left, ...owned]} />
          </section>
        );
      })}
      <section class="stack">
        <p class="muted">
          {table.emptyPiles} of the {PILES_TO_END} empty piles that end the game.
        </p>
        <Hands hands={[{ label: "Trash", cards: facesOf(table, copiesOf(table.trash)) }]} />
      </section>
    </Sheet>
  );
}
