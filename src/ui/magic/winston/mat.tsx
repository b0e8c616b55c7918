import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { range } from "../../../engine/lists.ts";
import type { Winston, WinstonEvent } from "../../../magic/winston/public.ts";
import type { Scene } from "../../../protocol/draft.ts";
import { fly } from "../../table/flight.ts";
import { who } from "../../table/names.ts";
import { Seats } from "../../table/seats.tsx";
import { Piles } from "./piles.tsx";
import { told, turnsOf } from "./story.ts";

const MOST_FLYING = 5;

function animate(mat: HTMLElement, { seat, kind, pile, size, grew, drew }: WinstonEvent): void {
  const taken = kind === "take" ? Math.min(size, MOST_FLYING) : 0;
  for (const card of range(taken)) fly(mat, `pile-${pile}`, `seat-${seat}`, card * 45);
  if (grew) fly(mat, "stack", `pile-${pile}`, taken > 0 ? 180 : 0);
  if (drew) fly(mat, "stack", `seat-${seat}`, 200);
}

/** The public half of the screen. It stays in view while the phone changes hands. */
export function Mat({ scene: { draft, table } }: { readonly scene: Scene<Winston> }): JSX.Element {
  const mat = useRef<HTMLElement>(null);
  const shown = useRef(table.history.length);
  useEffect(() => {
    const latest = table.history.at(-1);
    if (mat.current && latest && table.history.length === shown.current + 1) animate(mat.current, latest);
    shown.current = table.history.length;
  }, [table.history]);

  const others = draft.players.length - 1;
  const turns = turnsOf(table.history);
  const recent = (turns.at(-1)?.seat === draft.toAct ? turns.slice(0, -1) : turns).slice(-others);
  return (
    <section ref={mat} class="felt mat" aria-label="The table">
      <Seats draft={draft} sizes={table.pools} />
      <Piles {...table} />
      <div class="recap" aria-live="polite" style={{ minHeight: `${others * 1.35}em` }}>
        {recent.length === 0 && <p>{who(draft, table.firstSeat)} will begin.</p>}
        {recent.map((turn) => (
          <p key={turn.seat}>
            <b>{who(draft, turn.seat)}</b> {told(turn)}.
          </p>
        ))}
      </div>
    </section>
  );
}
