import "./setup.css";
import { CircleHelp } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import type { DraftRequest } from "../../protocol/draft.ts";
import { engine } from "../engine.ts";
import { Button, IconButton } from "../kit/button.tsx";
import { Problem } from "../kit/notices.tsx";
import { isTablet } from "../kit/room.ts";
import { Screen, Scroll } from "../kit/screen.tsx";
import { go, replace } from "../router.ts";
import { FormatPicker, type FormatPickerProps } from "./choices.tsx";
import { useStart } from "./use-start.ts";

interface SetupScreenProps extends FormatPickerProps {
  readonly title: string;
  /** What the player has chosen. A refusal is forgotten when it changes. */
  readonly settings: object;
  /** Null while the choices cannot make a draft. */
  readonly request: DraftRequest | null;
  /** What the choices come to, or why they will not do. */
  readonly status: ComponentChildren;
  readonly startLabel?: string;
  readonly children: ComponentChildren;
}

/** The frame of each game's set-up. */
export function SetupScreen({
  title,
  settings,
  request,
  status,
  startLabel,
  children,
  ...picker
}: SetupScreenProps): JSX.Element {
  const { problem, start } = useStart(replace, JSON.stringify(settings));
  const { game, id, Guide } = picker.format;
  return (
    <Screen
      wide
      title={title}
      tools={<IconButton icon={CircleHelp} label="How to play" onClick={() => go(`rules/${game}/${id}`)} />}
    >
      <div class="setup-page">
        <div class="scroll setup">
          <FormatPicker {...picker} />
          {children}
        </div>
        {isTablet.value && (
          <Scroll key={id}>
            <Guide />
          </Scroll>
        )}
      </div>
      <div class="above-actions">{problem ? <Problem>{problem}</Problem> : status}</div>
      <footer class="actions">
        <Button
          look="primary"
          disabled={!request}
          onClick={() => request && start(() => engine.startDraft(request))}
        >
          {startLabel ?? "Start the draft"}
        </Button>
      </footer>
    </Screen>
  );
}
