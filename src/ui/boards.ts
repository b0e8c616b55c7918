import { FORMATS } from "../formats.ts";
import { type Lazy, lazy } from "./kit/lazy.tsx";
import type { BoardProps } from "./table/board.ts";

/** The `Board` in each format's folder, by the format's id. */
export const boards: ReadonlyMap<string, Lazy<BoardProps>> = new Map(
  FORMATS.map(({ id, game, folder }) => [
    id,
    lazy(async () => (await import(`./${game}/${folder}/board.tsx`)).Board),
  ]),
);
