/** Short words for the positions in the rules' tests. */
import { repeated } from "../../../engine/arrays.ts";
import { type Played, play, type WrittenPosition } from "../testing.ts";

type Side = WrittenPosition["seats"][0];
type Steps = NonNullable<WrittenPosition["script"]>;
type Permanent = NonNullable<Side["battlefield"]>[number];

const LANDS = ["Plains", "Island", "Swamp", "Mountain", "Forest"].flatMap((name) => repeated(name, 5));

export const ALL: Steps = [{ resolve: "all" }];
export const ONE: Steps = [{ resolve: 1 }];
export const AFTER_COMBAT: Steps = [{ until: "second main" }];
export const NEXT_TURN: Steps = [{ until: "next turn" }];

/** Leaves the spell on the stack. */
export const cast = (name: string, ...targets: string[]): Steps => [{ seat: 0, cast: name, targets }];
export const theyCast = (name: string, ...targets: string[]): Steps => [{ seat: 1, cast: name, targets }];
export const resolved = (name: string, ...targets: string[]): Steps => [...cast(name, ...targets), ...ALL];
export const use = (name: string, ability = 1, ...targets: string[]): Steps => [
  { seat: 0, activate: name, ability, targets },
];
export const attack = (...names: string[]): Steps => [{ attack: names }];
export const block = (attacker: string, ...blockers: string[]): Steps => [
  { block: blockers.map((blocker) => [blocker, attacker]) },
];
export const on = (name: string, attachedTo: string): Permanent => ({ name, attachedTo });
export const bearing = (name: string, counters: Record<string, number>): Permanent => ({ name, counters });

/** Each seat also has five of each basic land, and holds the cards that the script has it cast plainly. */
export function scene(mine: Side | Permanent[], theirs: Side | Permanent[], ...steps: Steps[]): Played {
  const script = steps.flat();
  const seatOf = (given: Side | Permanent[], seat: number): Side => {
    const side = Array.isArray(given) ? { battlefield: given } : given;
    const spells = script.flatMap((step) => ("cast" in step && step.seat === seat ? step.cast : []));
    return { hand: spells, ...side, battlefield: [...(side.battlefield ?? []), ...LANDS] };
  };
  return play({ seats: [seatOf(mine, 0), seatOf(theirs, 1)], script });
}

/** Each side's permanents but its lands, such as "Giant Spider 2/4, Bonesplitter | Goblin 1/1". */
export function board({ seats }: Played): string {
  const sides = seats.map(({ battlefield }) =>
    battlefield
      .filter(({ types, stats }) => stats || !types.includes("land"))
      .map(({ name, stats }) => (stats ? `${name} ${stats}` : name)),
  );
  return sides
    .map((side) => side.join(", "))
    .join(" | ")
    .trim();
}

export function lives({ seats }: Played): number[] {
  return seats.map(({ life }) => life);
}
