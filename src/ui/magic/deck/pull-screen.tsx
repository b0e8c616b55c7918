import { Eye } from "lucide-preact";
import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { listed } from "../../../engine/words.ts";
import type { PullNote } from "../../../magic/deck/notes.ts";
import type { MagicDraft } from "../../../magic/draft.ts";
import type { Pool } from "../../../magic/pull/list.ts";
import { ok } from "../../../protocol/result.ts";
import { engine } from "../../engine.ts";
import { Button } from "../../kit/button.tsx";
import { Screen, Scroll } from "../../kit/screen.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import type { BoardProps } from "../../table/board.ts";
import { useConsent } from "../../table/consent.tsx";
import { whose } from "../../table/names.ts";
import { useAnswer } from "../../use-answer.ts";
import { PullList } from "./pull-list.tsx";

/** The pull list of the whole table. It shows no deck until every person has agreed. */
export function PullScreen({ scene: { draft, tableNote }, table }: BoardProps<MagicDraft>): JSX.Element {
  const [allAgree, consent] = useConsent(draft);
  const [isAsking, setAsking] = useState(false);
  const [note, setNote] = useState(tableNote ?? { matches: [] });
  const ask = useCallback(async () => {
    const answer = await engine.pullList(draft.id, allAgree);
    return !answer.ok && answer.error.code === "needs-consent" ? ok(null) : answer;
  }, [draft.id, allAgree]);
  const pools = useAnswer(ask)[0] as Pool[] | null | undefined;
  const change = (changed: PullNote): void => {
    setNote({ ...note, ...changed });
    void table.saveTableNote({ ...note, ...changed });
  };
  const unbuilt = draft.preparing.map((seat) => whose(draft, seat));

  return (
    <Screen wide={pools !== null} title="Pull list for the table" parent={`draft/${draft.id}`}>
      <Scroll>
        {pools === null && (
          <>
            <p>
              The list shows what the others drafted, and decks are still being built. Come back when they are
              ready, or have everyone agree to show their cards now.
            </p>
            {consent}
          </>
        )}
        {pools && !allAgree && (
          <div class="callout row wrap pull-secret">
            <p class="grow">
              <b>Decks stay secret.</b> This is every drafted card
              {pools.length > 1 ? ", with its owner." : ". Pull them, then each take your own from the heap."}
            </p>
            <Button icon={Eye} onClick={() => setAsking(true)}>
              List the decks
            </Button>
          </div>
        )}
        {pools && allAgree && unbuilt.length > 0 && (
          <p class="callout">
            {listed(unbuilt)}{" "}
            {unbuilt.length > 1
              ? "decks are not built yet, so the whole pools are listed."
              : "deck is not built yet, so the whole pool is listed."}
          </p>
        )}
        {pools && <PullList draft={draft} pools={pools} note={note} onChange={change} />}
      </Scroll>
      {isAsking && !allAgree && (
        <Sheet title="Show every deck?" onClose={() => setAsking(false)}>
          <p>
            The list will hold just the decks, with each card’s owner and the basic lands. Whoever reads it
            sees them all, so everyone must agree.
          </p>
          {consent}
        </Sheet>
      )}
    </Screen>
  );
}
