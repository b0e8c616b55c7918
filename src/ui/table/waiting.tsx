import type { JSX } from "preact";
import { range } from "../../engine/arrays.ts";

const MOST_SHOWN = 7;

/** A hand seen from behind, while a bot looks at it. */
export function Waiting({
  cards,
  children,
}: {
  readonly cards: number;
  readonly children: string;
}): JSX.Element {
  const shown = Math.min(cards, MOST_SHOWN);
  return (
    <section class="waiting">
      <div>
        {range(shown).map((index) => (
          <i key={index} class="card-back" style={{ "--place": index - (shown - 1) / 2 }} />
        ))}
      </div>
      <p>{children}</p>
    </section>
  );
}
