import type { JSX } from "preact";
import type { Pile } from "../../../dominion/cards/pile.ts";
import type { CardCount, PlayTable } from "../../../dominion/play/public.ts";
import { repeated } from "../../../engine/arrays.ts";
import { pileFace } from "../pile-face.tsx";

/** The faces of cards that a view gives by name. */
export function facesOf({ faces }: PlayTable, names: readonly string[]): Pile[] {
  return names.flatMap((name) => faces.filter((face) => face.name === name));
}

export function copiesOf(counts: readonly CardCount[]): string[] {
  return counts.flatMap(({ name, copies }) => repeated(name, copies));
}

interface TokenProps {
  readonly face: Pile;
  /** How many there are, as shown and as spoken. */
  readonly amount?: readonly [shown: string, spoken: string];
  /** Whether it can be played, bought or chosen now. */
  readonly live: boolean;
  readonly chosen: boolean;
  readonly onTap: () => void;
}

/** A card small enough for a whole Supply and a hand to fit on one screen. */
export function Token({ face, amount, live, chosen, onTap }: TokenProps): JSX.Element {
  const badge = amount && (
    <span class="card-badge" role="img" aria-label={amount[1]}>
      {amount[0]}
    </span>
  );
  return (
    <li>
      <button type="button" class="token" data-live={live} aria-pressed={chosen} onClick={() => onTap()}>
        {pileFace(face, "mini", { end: badge })}
        {live && <span class="unseen">available</span>}
      </button>
    </li>
  );
}
