import type { JSX } from "preact";
import { groupBy } from "../../engine/arrays.ts";
import { count, listed } from "../../engine/words.ts";
import type { DraftSummary } from "../../protocol/draft.ts";
import { GuardedButton } from "../kit/button.tsx";
import type { Named } from "../kit/card-grid.tsx";
import { type HistoryLine, Recap } from "./history.tsx";
import { nameOf } from "./names.ts";
import { Seats } from "./seats.tsx";

/** Such as "2 × Smithy and Moat". */
export function namesOf(cards: readonly Named[]): string {
  return listed(
    [...groupBy(cards, ({ name }) => name)].map(([name, same]) =>
      same.length > 1 ? `${same.length} × ${name}` : name,
    ),
  );
}

export function faceUpHistory(
  history: readonly { readonly seat: number; readonly cards: readonly Named[] }[],
): HistoryLine[] {
  return history.map(({ seat, cards }) => ({ seat, text: `took ${namesOf(cards)}` }));
}

interface MatProps {
  readonly draft: DraftSummary;
  readonly sizes: readonly number[];
  readonly history: readonly HistoryLine[];
  /** What to do, shown before the first move. */
  readonly children: string;
}

/** The mat of a draft whose cards lie face up below it. */
export function FaceUpMat({ draft, sizes, history, children }: MatProps): JSX.Element {
  return (
    <section class="felt mat" aria-label="The table">
      <Seats draft={draft} sizes={sizes} />
      <Recap draft={draft} history={history} lines={sizes.length - 1} height={Math.max(2, sizes.length - 1)}>
        {children}
      </Recap>
    </section>
  );
}

interface TakeProps {
  readonly draft: DraftSummary;
  readonly mine: boolean;
  /** What is chosen, and how many cards it holds. */
  readonly choice: readonly [what: string, cards: number] | undefined;
  readonly prompt: string;
  readonly onTake: () => void;
}

/** The button that confirms a choice among face-up cards. */
export function TakeBar({ draft, mine, choice, prompt, onTake }: TakeProps): JSX.Element {
  return (
    <footer class="actions">
      <GuardedButton look="primary" about={draft.sequence} disabled={!choice} onClick={onTake}>
        {choice ? `Take ${choice[0]}` : mine ? prompt : `${nameOf(draft, draft.toAct ?? 0)} is choosing…`}
        {choice && <small>{count(choice[1], "card")}</small>}
      </GuardedButton>
    </footer>
  );
}
