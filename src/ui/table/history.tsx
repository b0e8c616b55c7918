import type { JSX } from "preact";
import type { Seat } from "../../engine/game.ts";
import type { DraftSummary, Scene } from "../../protocol/draft.ts";
import { who } from "./names.ts";

/** One line of a game's public history. */
export interface HistoryLine {
  readonly seat: Seat;
  /** What the seat did, in the past tense and without its name. */
  readonly text: string;
  /** How many moves it took, if not one. */
  readonly moves?: number;
}

function Line({ draft, line }: { readonly draft: DraftSummary; readonly line: HistoryLine }): JSX.Element {
  return (
    <>
      <b>{who(draft, line.seat)}</b> {line.text}.
    </>
  );
}

/** The whole history, latest first, with a mark wherever a move was taken back after something was seen. */
export function History({
  scene: { draft, undone },
  history,
}: {
  readonly scene: Scene;
  readonly history: readonly HistoryLine[];
}): JSX.Element {
  const marks = [...undone];
  const marksBefore = (move: number): JSX.Element[] =>
    marks.splice(0, marks.filter(({ backTo }) => backTo < move).length).map((mark) => (
      <li key={`undo ${undone.indexOf(mark)}`} class="undone">
        <Line draft={draft} line={{ seat: mark.seat, text: "took back a move" }} />
      </li>
    ));
  let moves = 0;
  const lines = history.flatMap((line, index) => {
    moves += line.moves ?? 1;
    return [
      ...marksBefore(moves),
      <li key={index} value={index + 1}>
        <Line draft={draft} line={line} />
      </li>,
    ];
  });
  lines.push(...marksBefore(Number.POSITIVE_INFINITY));
  return lines.length > 0 ? (
    <ol class="history">{lines.reverse()}</ol>
  ) : (
    <p class="muted centred">Nothing has happened yet.</p>
  );
}

interface RecapProps {
  readonly draft: DraftSummary;
  readonly history: readonly HistoryLine[];
  readonly lines: number;
  /** In lines of text, where a lone line may need to wrap. */
  readonly height?: number;
  /** Shown until something has happened. */
  readonly children?: string;
}

/** What the others just did. It keeps its height, so that the table does not jump. */
export function Recap({ draft, history, lines, height = lines, children }: RecapProps): JSX.Element {
  return (
    <div class="recap" aria-live="polite" style={{ minHeight: `${height * 1.35}em` }}>
      {history.length === 0 && <p>{children}</p>}
      {history.slice(-lines).map((line) => (
        <p key={history.indexOf(line)}>
          <Line draft={draft} line={line} />
        </p>
      ))}
    </div>
  );
}
