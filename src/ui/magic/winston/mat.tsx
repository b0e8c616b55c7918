import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { range } from "../../../engine/arrays.ts";
import { count, listed } from "../../../engine/words.ts";
import type { Winston, WinstonEvent, WinstonTable } from "../../../magic/winston/public.ts";
import type { Scene } from "../../../protocol/draft.ts";
import { fly } from "../../table/flight.ts";
import { type HistoryLine, Recap } from "../../table/history.tsx";
import { Seats } from "../../table/seats.tsx";
import { Piles } from "./piles.tsx";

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

  const history = winstonHistory(table);
  return (
    <section ref={mat} class="felt mat" aria-label="The table">
      <Seats draft={draft} sizes={table.poolSizes} />
      <Piles {...table} />
      <Recap
        draft={draft}
        history={history.at(-1)?.seat === draft.toAct ? history.slice(0, -1) : history}
        lines={draft.players.length - 1}
      >
        Only the player to act sees a pile.
      </Recap>
    </section>
  );
}

/** Such as "passed 1, took pile 2 (3 cards)". */
function told(events: readonly WinstonEvent[]): string {
  const last = events.at(-1);
  if (last?.drew) return "passed every pile and drew blind";
  const passed = events.filter(({ kind }) => kind === "pass").map(({ pile }) => pile + 1);
  if (last?.kind !== "take") return `passed ${passed.length > 1 ? "piles" : "pile"} ${listed(passed)}`;
  const took = `took pile ${last.pile + 1} (${count(last.size, "card")})`;
  return passed.length > 0 ? `passed ${listed(passed)}, ${took}` : took;
}

/** One line for each turn. A seat never plays twice in a row, so each change of seat starts one. */
export function winstonHistory({ history }: WinstonTable): HistoryLine[] {
  const starts = history.flatMap(({ seat }, index) =>
    seat === history[index - 1]?.seat ? [] : [{ seat, index }],
  );
  return starts.map(({ seat, index }, turn) => {
    const events = history.slice(index, starts[turn + 1]?.index);
    // Keeping the blind draw is a move of its own.
    return { seat, text: told(events), moves: events.length + Number(events.at(-1)?.drew) };
  });
}
