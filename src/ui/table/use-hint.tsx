import { Lightbulb } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import type { Hint } from "../../engine/coach.ts";
import type { Seat } from "../../engine/game.ts";
import type { DraftSummary } from "../../protocol/draft.ts";
import { engine } from "../engine.ts";
import { IconButton } from "../kit/button.tsx";
import { orNotify } from "../kit/notices.tsx";
import { useChoice } from "../use-choice.ts";

export interface HintOptions {
  /** Said after every hint. */
  readonly caveat?: string;
  /** Shown until the hint comes, where that can take seconds. */
  readonly meanwhile?: string;
  /** Shown in the hint's place until one is asked for. */
  readonly otherwise?: string;
  /** Draws a game's own symbols in a text. */
  readonly draw?: (text: string) => ComponentChildren;
}

/**
 * A button, and the hint that it shows until the next move or the next tap on it. A hint names private cards, so it
 * needs the `holder` of the phone to be the one to act, and it goes when the curtain falls.
 */
export function useHint(
  draft: DraftSummary,
  holder: Seat | undefined,
  { caveat, meanwhile, otherwise, draw = (text) => text }: HintOptions = {},
): [button: JSX.Element, box: JSX.Element, shown: Hint | null] {
  const [hint, setHint] = useChoice<Hint | "awaited">(`${draft.id} ${draft.sequence} ${holder}`);
  const ask = async (): Promise<void> => {
    setHint("awaited");
    setHint(await orNotify(engine.hint(draft.id)));
  };
  return [
    <IconButton
      key="button"
      icon={Lightbulb}
      label="Hint"
      disabled={draft.toAct !== holder}
      onClick={() => (hint ? setHint(undefined) : ask())}
    />,
    <div key="box" role="status">
      {!hint && otherwise && <p class="callout tip">{otherwise}</p>}
      {hint === "awaited" && meanwhile && <p class="callout tip">{meanwhile}</p>}
      {typeof hint === "object" && (
        <p class="callout hint-box">
          <b>{draw(hint.advice)}.</b> {draw(hint.reason)} {caveat}
        </p>
      )}
    </div>,
    typeof hint === "object" ? hint : null,
  ];
}
