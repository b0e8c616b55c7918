import type { JSX } from "preact";
import type { CardSize, Face } from "../kit/card.tsx";
import { CardGrid } from "../kit/card-grid.tsx";

interface DraftedProps<C> {
  /** Such as "Your". */
  readonly whose: string;
  readonly cards: readonly C[];
  readonly face: Face<C>;
  readonly size: CardSize;
}

/** A player's picks, which a tablet keeps in view beside the cards on offer. */
export function Drafted<C>({ whose, ...grid }: DraftedProps<C>): JSX.Element {
  return (
    <section class="drafted" aria-label={`${whose} picks`}>
      {grid.cards.length === 0 ? (
        <p class="muted centred">{whose} picks will gather here.</p>
      ) : (
        <CardGrid {...grid} />
      )}
    </section>
  );
}
