import type { JSX } from "preact";
import type { Seat } from "../../engine/game.ts";
import type { Player } from "../../protocol/draft.ts";
import { Select } from "../kit/fields.tsx";

/** A remembered starter may have left the table since. */
export function seated(firstSeat: Seat | null, players: readonly Player[]): Seat | null {
  return (firstSeat ?? 0) < players.length ? firstSeat : null;
}

export function starterText(firstSeat: Seat | null, players: readonly Player[]): string {
  return firstSeat === null ? "random start" : `${players[firstSeat]?.name} starts`;
}

interface StarterProps {
  readonly players: readonly Player[];
  readonly value: Seat | null;
  readonly onChange: (firstSeat: Seat | null) => void;
}

export function Starter({ players, value, onChange }: StarterProps): JSX.Element {
  const choices = players.map(({ name }, seat) => [seat, name] as const);
  return (
    <Select label="Who starts" choices={[[null, "Random"], ...choices]} value={value} onChange={onChange} />
  );
}
