import type { JSX } from "preact";
import { sumOf } from "../../engine/arrays.ts";
import { count } from "../../engine/words.ts";
import { PLAYS_MAGIC } from "../../formats.ts";
import { engine } from "../engine.ts";
import { useCurrent } from "./lists/changes.ts";
import type { ChosenCards } from "./lists/list-picker.tsx";

/** Says, before a draft starts, how much of it could be played in the app, unless all could. */
export function PlayableNote({ chosen }: { readonly chosen: ChosenCards }): JSX.Element | null {
  const lists = "cube" in chosen ? [chosen.cube] : [...new Set(chosen.packs)];
  const ids = lists.map(({ id }) => id);
  const playable = useCurrent(() => engine.countPlayable(ids), ids.join());
  const size = sumOf(lists, (list) => list.size);
  if (!(PLAYS_MAGIC && playable?.ok) || playable.value === size) return null;
  return (
    <p class="muted centred">
      {playable.value > 0
        ? `${playable.value} of these ${count(size, "card")} can be played in the app. A deck with any other is for paper.`
        : "None of these cards can be played in the app, so the match is for paper."}
    </p>
  );
}
