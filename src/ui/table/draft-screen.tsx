import { entryOf } from "../../formats.ts";
import "./table.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { boards } from "../boards.ts";
import { lazy } from "../kit/lazy.tsx";
import { ErrorScreen } from "../kit/screen.tsx";
import { connect, NOTHING_SHOWN } from "./connection.ts";
import { useBots } from "./use-bots.ts";
import { useConcealOnLeave } from "./use-conceal-on-leave.ts";
import { useWakeLock } from "./use-wake-lock.ts";

const BackUpButton = lazy(async () => (await import("../device/back-up.tsx")).BackUpButton);

/** Shows a draft for as long as it is mounted. */
export function DraftScreen({
  id,
  path,
}: {
  readonly id: string;
  readonly path: readonly string[];
}): JSX.Element | null {
  const [{ scene, problem, corrections }, update] = useState(NOTHING_SHOWN);
  const table = useMemo(() => connect(id, update), [id]);
  useLayoutEffect(() => {
    void table.conceal();
    return table.close;
  }, [table]);
  useBots(problem ? null : scene, table);
  useConcealOnLeave(scene, table);
  useWakeLock();

  if (problem) {
    return (
      <ErrorScreen message={problem.message}>
        {problem.code === "damaged-draft" && (
          <BackUpButton draft={id}>It is kept as it is: save it to a file</BackUpButton>
        )}
      </ErrorScreen>
    );
  }
  const Board = scene && boards.get(scene.draft.format);
  if (!scene || !Board) return null;
  return (
    <div data-game={entryOf(scene.draft.format)?.game} data-sequence={scene.draft.sequence}>
      <Board key={corrections} scene={scene} table={table} path={path} />
    </div>
  );
}
