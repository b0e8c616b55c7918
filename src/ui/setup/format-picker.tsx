import type { JSX } from "preact";
import { Segments } from "../kit/fields.tsx";

export interface FormatChoice {
  readonly title: string;
  readonly blurb: string;
}

/** The format asked for, or else the game's first. */
export function formatAmong<Id extends string>(
  formats: Readonly<Record<Id, unknown>>,
  asked: string | undefined,
): Id {
  const ids = Object.keys(formats) as [Id, ...Id[]];
  return ids.find((id) => id === asked) ?? ids[0];
}

interface FormatPickerProps<Id extends string> {
  readonly formats: Readonly<Record<Id, FormatChoice>>;
  readonly value: Id;
  readonly onChange: (format: Id) => void;
}

export function FormatPicker<Id extends string>({
  formats,
  value,
  onChange,
}: FormatPickerProps<Id>): JSX.Element {
  const choices = (Object.keys(formats) as Id[]).map((id) => [id, formats[id].title] as const);
  return (
    <section class="stack">
      <Segments label="Draft" choices={choices} value={value} onChange={onChange} />
      <p class="muted centred">{formats[value].blurb}</p>
    </section>
  );
}
