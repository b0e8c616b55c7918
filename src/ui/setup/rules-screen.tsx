import type { ComponentChildren, JSX } from "preact";
import { Screen } from "../kit/screen.tsx";
import { Scroll } from "../kit/scroll.tsx";
import { replace, route } from "../router.ts";
import { type FormatChoice, FormatPicker, formatAmong } from "./format-picker.tsx";

interface RulesScreenProps<Id extends string> {
  readonly formats: Readonly<Record<Id, FormatChoice>>;
  readonly guide: (format: Id) => ComponentChildren;
}

/** The rules of a game's formats, at `rules/GAME/FORMAT`. */
export function RulesScreen<Id extends string>({ formats, guide }: RulesScreenProps<Id>): JSX.Element {
  const [, game, asked] = route.value;
  const format = formatAmong(formats, asked);
  return (
    <Screen title="How to play">
      <Scroll>
        <FormatPicker formats={formats} value={format} onChange={(id) => replace(`rules/${game}/${id}`)} />
        {guide(format)}
      </Scroll>
    </Screen>
  );
}
