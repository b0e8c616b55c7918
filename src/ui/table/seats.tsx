import { Bot } from "lucide-preact";
import type { JSX } from "preact";
import { range } from "../../engine/arrays.ts";
import type { DraftSummary } from "../../protocol/draft.ts";
import { isBot, who } from "./names.ts";

/** Everyone at the table, with how many cards each has drafted. */
export function Seats({
  draft,
  sizes,
}: {
  readonly draft: DraftSummary;
  readonly sizes: readonly number[];
}): JSX.Element {
  return (
    <ul class="seats" aria-label="Cards drafted">
      {sizes.map((size, seat) => (
        <li key={seat} data-spot={`seat-${seat}`} aria-current={seat === draft.toAct}>
          {isBot(draft, seat) && sizes.length < 4 && <Bot size={15} />}
          <span>{who(draft, seat)}</span> <b>{size}</b>
        </li>
      ))}
    </ul>
  );
}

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
