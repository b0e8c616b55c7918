import type { JSX } from "preact";
import type { MagicPlay } from "../../../magic/play/public.ts";
import type { BoardProps } from "../../table/board.ts";
import { PlayAgainBar } from "../../table/play-again.tsx";

/** The foot of a finished game. */
export function AfterGame({ scene }: Pick<BoardProps<MagicPlay>, "scene" | "table">): JSX.Element {
  return <PlayAgainBar draft={scene.draft} />;
}
