import type { Result } from "../../protocol/result.ts";
import { engine } from "../engine.ts";
import { notify, orNotify } from "../kit/notices.tsx";

/** Deletes a thing, and offers to bring it back. Once that offer has gone, it is under "Recently deleted". */
export async function deleteWithUndo(
  what: string,
  deletion: Promise<Result<string>>,
  onChanged: () => void,
): Promise<void> {
  const id = await orNotify(deletion);
  onChanged();
  if (!id) return;
  const run = (): Promise<void> => orNotify(engine.bringBack(id)).then(onChanged);
  notify({ message: `${what} is deleted.`, action: { label: "Undo", run } });
}
