import "./table.css";
import type { JSX } from "preact";
import { boards } from "../games.ts";
import { Trouble } from "../kit/trouble.tsx";
import { useSeatAtTable } from "./seat-at-table.ts";

export function DraftScreen({
  id,
  path,
}: {
  readonly id: string;
  readonly path: readonly string[];
}): JSX.Element | null {
  const { scene, problem, table } = useSeatAtTable(id);
  if (problem) return <Trouble message={problem} />;
  const entry = scene && boards[scene.draft.format];
  return scene && entry ? (
    <div data-game={entry.game}>
      <entry.Board scene={scene} table={table} path={path} />
    </div>
  ) : null;
}
