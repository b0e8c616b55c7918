import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { ListSummary } from "../../../protocol/lists.ts";
import type { Result } from "../../../protocol/result.ts";
import { engine } from "../../engine.ts";
import { Refused } from "../../use-answer.ts";

const revision = signal(0);
const lists = signal<Result<ListSummary[]> | undefined>(undefined);

/** Has every screen read the lists again. */
export async function reread(): Promise<void> {
  lists.value = await engine.listLists();
  revision.value++;
}

// Screens word their offers by whether there is a connection.
for (const change of ["online", "offline"]) addEventListener(change, reread);

/** Awaits a call that changes lists, and then the lists, so that a new one can be chosen at once. */
export async function changing<T>(call: Promise<T>): Promise<T> {
  const answer = await call;
  await reread();
  return answer;
}

/** The answer to a question about the list `of`, kept up to date. */
export function useCurrent<T>(ask: (of: string) => Promise<Result<T>>, of: string): Result<T> | undefined {
  const [answer, setAnswer] = useState<Result<T>>();
  useEffect(() => {
    let isLatest = true;
    void ask(of).then((result) => isLatest && setAnswer(result));
    return () => {
      isLatest = false;
    };
  }, [of, revision.value]);
  return answer;
}

/** Whether any list has changed since the component was mounted. */
export function useHasChanged(): boolean {
  return useState(revision.value)[0] !== revision.value;
}

export function useLists(): ListSummary[] | undefined {
  const [isRead, setIsRead] = useState(false);
  useLayoutEffect(() => void reread().then(() => setIsRead(true)), []);
  const read = isRead ? lists.value : undefined;
  if (read && !read.ok) throw new Refused(read.error.message);
  return read?.value;
}
