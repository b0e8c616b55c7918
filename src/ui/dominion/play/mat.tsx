import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type DominionPlay, PILES_TO_END } from "../../../dominion/play/public.ts";
import { count } from "../../../engine/words.ts";
import type { Scene } from "../../../protocol/draft.ts";
import { Sheet } from "../../kit/sheet.tsx";
import { who, whose } from "../../table/names.ts";
import { Chips, Hands } from "../hands.tsx";
import { copiesOf, facesOf } from "./cards.tsx";
import { gistOf } from "./story.ts";

interface SceneProps {
  readonly scene: Scene<DominionPlay>;
}

function EveryoneSheet({
  scene: { draft, table, own },
  onClose,
}: SceneProps & { readonly onClose: () => void }): JSX.Element {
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
          <section key={seat}>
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
      <section>
        <p class="muted">
          {table.emptyPiles} of the {PILES_TO_END} empty piles that end the game.
        </p>
        <Hands hands={[{ label: "Trash", cards: facesOf(table, copiesOf(table.trash)) }]} />
      </section>
    </Sheet>
  );
}

/** What happened since the seat to act last had a turn. */
function Lately({ scene: { draft, table } }: SceneProps): JSX.Element {
  const present = table.account.at(-1);
  const earlier = table.account.slice(-draft.players.length, -1);
  const interrupted = present && table.deciding && table.deciding.seat !== table.active;
  const lines = (interrupted ? [present] : earlier).flatMap((turn) => gistOf(turn, table));
  return (
    <div
      class="lately"
      aria-live="polite"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
      tabIndex={0}
      style={{ "--lines": Math.max(2, draft.players.length - 1) }}
    >
      <p>
        {lines.length === 0 && "Tap a card to read it, and again to play or buy it."}
        {lines.map(({ seat, text }, index) => (
          <span key={index}>
            <b>{who(draft, seat)}</b> {text}.{" "}
          </span>
        ))}
      </p>
    </div>
  );
}

export function PlayMat({ scene }: SceneProps): JSX.Element {
  const { draft, table } = scene;
  const [open, setOpen] = useState(false);
  const revealed = table.seats.flatMap((seat) => seat.revealed);
  return (
    <>
      <section class="felt mat play-mat" aria-label="The table">
        <button type="button" class="seats" onClick={() => setOpen(true)}>
          {table.seats.map(({ points }, seat) => (
            <span key={seat} data-current={seat === table.active}>
              <span class="clip">{who(draft, seat)}</span>{" "}
              <b>
                {points} <small>VP</small>
              </b>
            </span>
          ))}
        </button>
        <Lately scene={scene} />
        <div class="in-play">
          <p class="counters" aria-live="polite">
            <span>
              <b>{table.actions}</b> {table.actions === 1 ? "Action" : "Actions"}
            </span>
            <span>
              <b>{table.buys}</b> {table.buys === 1 ? "Buy" : "Buys"}
            </span>
            <span>
              <b>${table.coins}</b> to spend
            </span>
          </p>
          {table.inPlay.length > 0 ? (
            <Chips cards={facesOf(table, table.inPlay)} />
          ) : (
            <small>{whose(draft, table.active)} cards in play</small>
          )}
          {revealed.length > 0 && <small>Revealed: {revealed.join(", ")}</small>}
        </div>
      </section>
      {open && <EveryoneSheet scene={scene} onClose={() => setOpen(false)} />}
    </>
  );
}
