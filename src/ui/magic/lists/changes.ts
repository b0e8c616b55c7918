import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { ListSummary } from "../../../protocol/lists.ts";
import type { Result } from "../../../protocol/result.ts";
import { engine } from "../../engine.ts";
import { Refused } from "../../use-answer.ts";

const revision = signal(0);

/** Awaits a call that changes lists, then has every screen read them again. */
export async function changing<T>(call: Promise<T>): Promise<T> {
  const answer = await call;
  revision.value++;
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

export function useLists(): ListSummary[] | undefined {
  const lists = useCurrent(() => engine.listLists(), "");
  if (lists && !lists.ok) throw new Refused(lists.error.message);
  return lists?.value;
}
