import "./deleted.css";
import { Trash2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { count } from "../../engine/words.ts";
import { DAYS_KEPT, type Deleted } from "../../protocol/deleted.ts";
import { engine } from "../engine.ts";
import { Button, GuardedButton } from "../kit/button.tsx";
import { notify, orNotify } from "../kit/notices.tsx";
import { Screen, Scroll } from "../kit/screen.tsx";
import { Sheet } from "../kit/sheet.tsx";
import { useAnswer } from "../use-answer.ts";

function timeOf({ deletedAt }: Deleted): string {
  return new Date(deletedAt).toLocaleString(undefined, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
}

export function DeletedScreen(): JSX.Element {
  const [things, refresh] = useAnswer(engine.listDeleted);
  const [isAsking, setAsking] = useState(false);
  const bringBack = async ({ id, name }: Deleted): Promise<void> => {
    if ((await orNotify(engine.bringBack(id))) === null) notify({ message: `“${name}” is back.` });
    await refresh();
  };
  const deleteAll = async (): Promise<void> => {
    await orNotify(engine.deleteForGood(things?.map(({ id }) => id) ?? []));
    setAsking(false);
    await refresh();
  };
  return (
    <Screen wide title="Recently deleted">
      <Scroll>
        <p class="muted">
          {things?.length === 0 && "Nothing is here. "}
          Drafts, lists, saved pools and added cards wait here for {DAYS_KEPT} days after you delete them.
        </p>
        <ul class="tiles">
          {things?.map((thing) => (
            <li key={thing.id} class="panel">
              <div class="row deleted">
                <p class="grow">
                  <b>{thing.name}</b>
                  <small class="muted">{thing.detail}</small>
                  <small class="muted">{timeOf(thing)}</small>
                </p>
                <Button look="quiet" icon={Undo2} onClick={() => bringBack(thing)}>
                  Bring back
                </Button>
              </div>
            </li>
          ))}
        </ul>
      </Scroll>
      {things && things.length > 0 && (
        <footer class="actions">
          <Button look="danger" icon={Trash2} onClick={() => setAsking(true)}>
            Delete all for good
          </Button>
        </footer>
      )}
      {isAsking && (
        <Sheet
          title={`Delete ${count(things?.length ?? 0, "thing")} for good?`}
          onClose={() => setAsking(false)}
          actions={
            <>
              <Button onClick={() => setAsking(false)}>Keep</Button>
              <GuardedButton look="danger" about="for good" onClick={deleteAll}>
                Delete for good
              </GuardedButton>
            </>
          }
        >
          <p>This frees their room, and cannot be undone.</p>
        </Sheet>
      )}
    </Screen>
  );
}
