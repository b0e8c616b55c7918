import type { JSX } from "preact";
import { Segments } from "../kit/fields.tsx";
import type { Listed } from "./choices.ts";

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
