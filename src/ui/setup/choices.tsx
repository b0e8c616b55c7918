import type { ComponentType, JSX } from "preact";
import { at } from "../../engine/arrays.ts";
import { FORMATS, type FormatEntry, type GameId } from "../../formats.ts";
import { Segments } from "../kit/fields.tsx";
import { Screen, Scroll } from "../kit/screen.tsx";
import { replace, route } from "../router.ts";

/** What a format's `choice.ts` tells the set-up and rules screens. */
export interface FormatChoice {
  /** In place of the registry's. */
  readonly title?: string;
  readonly blurb: string;
  readonly Guide: ComponentType;
}

export type Listed<Choice extends FormatChoice = FormatChoice> = Choice & FormatEntry;

/** A game's formats that can be chosen, in the registry's order. `found` holds its `choice.ts` files by path. */
export function listChoices<Choice extends FormatChoice>(
  game: GameId,
  found: Readonly<Record<string, Choice>>,
): Listed<Choice>[] {
  return FORMATS.flatMap((entry) => {
    const choice = entry.game === game && found[`./${entry.folder}/choice.ts`];
    return choice ? [{ ...entry, ...choice }] : [];
  });
}

/** The format asked for, or else the game's first. */
export function chosenAmong<Choice extends Listed>(
  formats: readonly Choice[],
  asked: string | undefined,
): Choice {
  return formats.find(({ id }) => id === asked) ?? at(formats, 0);
}

export interface FormatPickerProps {
  readonly formats: readonly Listed[];
  readonly format: Listed;
  readonly onFormat: (id: string) => void;
}

export function FormatPicker({ formats, format, onFormat }: FormatPickerProps): JSX.Element {
  return (
    <section class="stack">
      <Segments
        label="Draft"
        choices={formats.map(({ id, title }) => [id, title])}
        value={format.id}
        onChange={onFormat}
      />
      <p class="muted centred">{format.blurb}</p>
    </section>
  );
}

/** The rules of a game's formats, at `rules/GAME/FORMAT`. */
export function RulesScreen({ formats }: { readonly formats: readonly Listed[] }): JSX.Element {
  const format = chosenAmong(formats, route.value[2]);
  return (
    <Screen title="How to play">
      <Scroll>
        <FormatPicker
          formats={formats}
          format={format}
          onFormat={(id) => replace(`rules/${format.game}/${id}`)}
        />
        <format.Guide />
      </Scroll>
    </Screen>
  );
}
