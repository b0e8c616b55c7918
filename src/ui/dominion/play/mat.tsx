import { Info } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { DominionPlay } from "../../../dominion/play/public.ts";
import type { Scene } from "../../../protocol/draft.ts";
import { who, whose } from "../../table/names.ts";
import { Chips } from "../hands.tsx";
import { facesOf } from "./cards.tsx";
import { EveryoneSheet } from "./everyone-sheet.tsx";
import { gistOf } from "./story.ts";

interface SceneProps {
  readonly scene: Scene<DominionPlay>;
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
  const { draft, table, own } = scene;
  const inHand = (own?.view.coinsInReach ?? 0) - table.coins;
  const [open, setOpen] = useState(false);
  const revealed = table.seats.flatMap((seat) => seat.revealed);
  return (
    <>
      <section class="felt mat play-mat" aria-label="The table">
        <button type="button" class="seats" onClick={() => setOpen(true)}>
          {table.seats.map(({ points }, seat) => (
            <span key={seat} data-current={seat === table.active}>
              <span>{who(draft, seat)}</span>{" "}
              <b>
                {points} <small class={table.seats.length > 2 ? "unseen" : undefined}>VP</small>
              </b>
            </span>
          ))}
          {table.seats.length < 4 && <Info size={16} />}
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
              <b>${table.coins}</b> {inHand > 0 ? `+ $${inHand} in hand` : "to spend"}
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
