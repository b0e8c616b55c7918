import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { range } from "../../../engine/arrays.ts";
import type { Winston, WinstonEvent } from "../../../magic/winston/public.ts";
import type { Scene } from "../../../protocol/draft.ts";
import { fly } from "../../table/flight.ts";
import { Recap } from "../../table/history.tsx";
import { Seats } from "../../table/seats.tsx";
import { Piles } from "./piles.tsx";
import { winstonStory } from "./story.ts";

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

  const story = winstonStory(table);
  return (
    <section ref={mat} class="felt mat" aria-label="The table">
      <Seats draft={draft} sizes={table.poolSizes} />
      <Piles {...table} />
      <Recap
        draft={draft}
        story={story.at(-1)?.seat === draft.toAct ? story.slice(0, -1) : story}
        lines={draft.players.length - 1}
      >
        Take the pile, or pass it to see the next.
      </Recap>
    </section>
  );
}
