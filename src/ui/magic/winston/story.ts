import { count, listed } from "../../../engine/words.ts";
import type { WinstonEvent, WinstonTable } from "../../../magic/winston/public.ts";
import type { Happening } from "../../table/history.tsx";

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
export function winstonStory({ history }: WinstonTable): Happening[] {
  const starts = history.flatMap(({ seat }, index) =>
    seat === history[index - 1]?.seat ? [] : [{ seat, index }],
  );
  return starts.map(({ seat, index }, turn) => {
    const events = history.slice(index, starts[turn + 1]?.index);
    // Keeping the blind draw is a move of its own.
    return { seat, text: told(events), moves: events.length + Number(events.at(-1)?.drew) };
  });
}
