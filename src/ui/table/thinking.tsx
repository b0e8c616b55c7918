import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { DraftSummary } from "../../protocol/draft.ts";
import { onProgress } from "../engine.ts";
import { nameOf } from "./names.ts";

/** Says which bot is at work, with a bar once it reports on a long thought. */
export function Thinking({ draft }: { readonly draft: DraftSummary }): JSX.Element {
  const [report, setReport] = useState<{ sequence: number; share: number }>();
  const { id, sequence } = draft;
  useEffect(() => onProgress(id, (share) => setReport({ sequence, share })), [id, sequence]);
  const name = nameOf(draft, draft.toAct ?? 0);
  return (
    <p class="thinking muted">
      {report?.sequence === sequence ? (
        <>
          {name} is planning… <progress aria-label="Planning" value={report.share} />
        </>
      ) : (
        `${name} is playing…`
      )}
    </p>
  );
}
