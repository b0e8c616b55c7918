import type { JSX } from "preact";
import { Screen } from "../kit/screen.tsx";
import { Scroll } from "../kit/scroll.tsx";
import { replace, route } from "../router.ts";
import { chosenAmong, type Listed } from "./choices.ts";
import { FormatPicker } from "./format-picker.tsx";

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
