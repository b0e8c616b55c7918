import "./after-game.css";
import { Share2 } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { entryOf } from "../../formats.ts";
import { dailyResult } from "../../protocol/daily.ts";
import type { DraftSummary } from "../../protocol/draft.ts";
import { type Entry, entriesOf } from "../../protocol/entries.ts";
import type { Result } from "../../protocol/result.ts";
import { dailyLine } from "../deals/daily-line.ts";
import { engine } from "../engine.ts";
import { Button, GuardedButton } from "../kit/button.tsx";
import { Segments } from "../kit/fields.tsx";
import { Problem } from "../kit/notices.tsx";
import { shareText } from "../kit/share.tsx";
import { replace } from "../router.ts";
import { LEVELS } from "../setup/players.tsx";
import { useStart } from "../setup/use-start.ts";
import { useAnswer } from "../use-answer.ts";

type Start = () => Promise<Result<string>>;

/** A game's entry on the home screen: its draft, and the draft's other games. Undefined until it is read. */
export function useEntry({ id, follows }: DraftSummary): Entry | undefined {
  const [saved] = useAnswer(engine.listDrafts);
  return entriesOf(saved?.filter((part) => (part.follows ?? part.id) === (follows ?? id)) ?? [])[0];
}

interface NextLevelProps {
  readonly level: string | null | undefined;
  readonly onChange: (level: string) => void;
}

export function NextLevel({ level, onChange }: NextLevelProps): JSX.Element {
  return (
    <>
      <p class="muted centred">The bot in your next game</p>
      <Segments
        label="Level"
        choices={Object.entries(LEVELS)}
        value={level}
        onChange={(chosen) => chosen && onChange(chosen)}
      />
    </>
  );
}

interface AfterGameProps {
  readonly game: DraftSummary;
  readonly entry: Entry | undefined;
  /** The next game with the same cards. */
  readonly next: { readonly label: string; readonly hint?: string; readonly start: Start };
  /** Deals other cards at once. Without it, a new game begins at the set-up. */
  readonly fresh?: { readonly hint: string; readonly start: Start };
  readonly children?: ComponentChildren;
}

/** The foot of a finished game: a daily result to share, the way back to the draft, and the next game. */
export function AfterGame({ game, entry, next, fresh, children }: AfterGameProps): JSX.Element {
  const { problem, start } = useStart(replace);
  if (!entry) return <footer class="actions vacant" />;
  const line = dailyResult(entry)?.game.id === game.id && dailyLine(entry);
  const isDrafted = entry.draft.id === game.follows;
  const leave = (): unknown => {
    if (isDrafted) return replace(`draft/${game.follows}`);
    return fresh ? start(fresh.start) : replace(`new/${entryOf(game.format)?.game}`);
  };
  return (
    <>
      <div class="above-actions after-game">
        <Problem>{problem}</Problem>
        {children}
        {line && (
          <Button look="quiet" icon={Share2} onClick={() => shareText("Pocket Draft", line)}>
            Share your daily result
          </Button>
        )}
      </div>
      <footer class="actions">
        <GuardedButton about="leave" onClick={leave}>
          {isDrafted ? "The draft" : "New game"} {fresh && <small>{fresh.hint}</small>}
        </GuardedButton>
        <GuardedButton look="primary" about={next.label} onClick={() => start(next.start)}>
          {next.label} {next.hint && <small>{next.hint}</small>}
        </GuardedButton>
      </footer>
    </>
  );
}
