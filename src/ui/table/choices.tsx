/** What a game asks of a player, as buttons. Each game has its own kind of `outcome`. */
import type { ComponentChildren, JSX } from "preact";
import { GuardedButton } from "../kit/button.tsx";

export interface Choice<Outcome> {
  readonly label: string;
  readonly hint?: string;
  /** Null while it cannot be taken. */
  readonly outcome: Outcome | null;
  readonly isPrimary?: boolean;
  /** For one of several options that are chosen together. */
  readonly isOn?: boolean;
}

interface ChoicesProps<Outcome> {
  readonly choices: readonly Choice<Outcome>[];
  readonly follow: (outcome: Outcome) => unknown;
  /** Draws a game's own symbols in a text. */
  readonly draw?: (text: string) => ComponentChildren;
}

function labelOf(
  { label, hint }: Choice<unknown>,
  draw = (text: string): ComponentChildren => text,
): JSX.Element {
  return (
    <>
      {draw(label)} {hint && <small>{draw(hint)}</small>}
    </>
  );
}

/** The buttons at the foot of a table. They wait out a double tap whenever `about` changes. */
export function Buttons<Outcome>({
  choices,
  about,
  follow,
  draw,
}: ChoicesProps<Outcome> & { readonly about: unknown }): JSX.Element {
  return (
    <>
      {choices.map((choice, place) => (
        <GuardedButton
          key={choices.length - place}
          about={about}
          look={choice.isPrimary ? "primary" : undefined}
          disabled={!choice.outcome}
          onClick={() => choice.outcome && follow(choice.outcome)}
        >
          {labelOf(choice, draw)}
        </GuardedButton>
      ))}
    </>
  );
}

/** The options that a card offers. */
export function Options<Outcome>({
  choices,
  follow,
  draw,
  children,
}: ChoicesProps<Outcome> & { readonly children?: ComponentChildren }): JSX.Element {
  return (
    <div class="ways">
      {choices.map((choice, place) => (
        <button
          key={place}
          type="button"
          class="button"
          disabled={!choice.outcome}
          aria-pressed={choice.isOn}
          onClick={() => choice.outcome && follow(choice.outcome)}
        >
          <span>{labelOf(choice, draw)}</span>
        </button>
      ))}
      {children}
    </div>
  );
}
