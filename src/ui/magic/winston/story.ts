import type { Seat } from "../../../engine/game.ts";
import { count, listed } from "../../../engine/words.ts";
import type { WinstonEvent } from "../../../magic/winston/public.ts";

export interface Turn {
  readonly seat: Seat;
  readonly events: WinstonEvent[];
}

/** A seat never plays twice in a row, so each change of seat starts a turn. */
export function turnsOf(history: readonly WinstonEvent[]): Turn[] {
  const turns: Turn[] = [];
  for (const event of history) {
    const last = turns.at(-1);
    if (last?.seat === event.seat) last.events.push(event);
    else turns.push({ seat: event.seat, events: [event] });
  }
  return turns;
}

/** Such as "passed 1 and took pile 2 (3 cards)". */
export function told({ events }: Turn): string {
  const last = events.at(-1);
  if (last?.drew) return "passed every pile and drew blind";
  const passed = events.filter(({ kind }) => kind === "pass").map(({ pile }) => pile + 1);
  if (last?.kind !== "take") return `passed ${passed.length > 1 ? "piles" : "pile"} ${listed(passed)}`;
  const took = `took pile ${last.pile + 1} (${count(last.size, "card")})`;
  return passed.length > 0 ? `passed ${listed(passed)}, ${took}` : took;
}
