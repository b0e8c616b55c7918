import type { JSX } from "preact";
import type { Seat } from "../../engine/game.ts";
import type { DraftSummary, Scene } from "../../protocol/draft.ts";
import { who } from "./names.ts";

/** One line of a game's public story. */
export interface Happening {
  readonly seat: Seat;
  /** What the seat did, in the past tense and without its name. */
  readonly text: string;
  /** How many moves it took, if not one. */
  readonly moves?: number;
}

function Line({
  draft,
  happening,
}: {
  readonly draft: DraftSummary;
  readonly happening: Happening;
}): JSX.Element {
  return (
    <>
      <b>{who(draft, happening.seat)}</b> {happening.text}.
    </>
  );
}

/** The whole story, latest first, with a mark wherever a move was taken back after something was seen. */
export function History({
  scene: { draft, undone },
  story,
}: {
  readonly scene: Scene;
  readonly story: readonly Happening[];
}): JSX.Element {
  const marks = [...undone];
  const marksBefore = (move: number): JSX.Element[] =>
    marks.splice(0, marks.filter(({ backTo }) => backTo < move).length).map((mark) => (
      <li key={`undo ${undone.indexOf(mark)}`} class="undone">
        <Line draft={draft} happening={{ seat: mark.seat, text: "took back a move" }} />
      </li>
    ));
  let moves = 0;
  const lines = story.flatMap((happening, index) => {
    moves += happening.moves ?? 1;
    return [
      ...marksBefore(moves),
      <li key={index} value={index + 1}>
        <Line draft={draft} happening={happening} />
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
  readonly story: readonly Happening[];
  readonly lines: number;
  /** In lines of text, where a lone line may need to wrap. */
  readonly height?: number;
  /** Shown until something has happened. */
  readonly children?: string;
}

/** What the others just did. It keeps its height, so that the table does not jump. */
export function Recap({ draft, story, lines, height = lines, children }: RecapProps): JSX.Element {
  return (
    <div class="recap" aria-live="polite" style={{ minHeight: `${height * 1.35}em` }}>
      {story.length === 0 && <p>{children}</p>}
      {story.slice(-lines).map((happening) => (
        <p key={story.indexOf(happening)}>
          <Line draft={draft} happening={happening} />
        </p>
      ))}
    </div>
  );
}
