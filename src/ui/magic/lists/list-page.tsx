import { RefreshCw, Trash2 } from "lucide-preact";
import type { ComponentType, JSX } from "preact";
import { useState } from "preact/hooks";
import { type ListSummary, type Preview, STARTER_LIST } from "../../../protocol/lists.ts";
import { deleteWithUndo } from "../../device/deleting.ts";
import { engine } from "../../engine.ts";
import { GuardedButton } from "../../kit/button.tsx";
import { LinkRow } from "../../kit/fields.tsx";
import { notify, orNotify } from "../../kit/notices.tsx";
import { ErrorScreen, Screen } from "../../kit/screen.tsx";
import { leave, replace } from "../../router.ts";
import { CardsSheet } from "./cards-sheet.tsx";
import { changing, reread, useLists } from "./changes.ts";
import { DownloadButton } from "./download-button.tsx";
import { EditSheet, ExportListSheet, type ListDialogProps, RenameSheet } from "./list-dialogs.tsx";
import { OfflinePanel } from "./offline-panel.tsx";
import { PreviewSheet } from "./preview-sheet.tsx";

const TITLE = "My cards";

async function duplicate(list: string): Promise<void> {
  const copy = await orNotify(changing(engine.duplicateList(list)));
  if (!copy) return;
  replace(`cards/${copy.id}`);
  notify({ message: "This is the copy." });
}

async function remove({ id, name }: ListSummary): Promise<void> {
  leave("cards");
  await engine.cancelDownload({ kind: "pictures", of: id });
  await deleteWithUndo(name, engine.deleteList(id), reread);
}

export function ListPage({ id }: { readonly id: string }): JSX.Element {
  const lists = useLists();
  const [{ Dialog }, show] = useState<{ Dialog?: ComponentType<ListDialogProps> }>({});
  const [refreshed, setRefreshed] = useState<Preview | null>(null);
  const list = lists?.find((candidate) => candidate.id === id);
  if (!lists) return <Screen title={TITLE} parent="cards" />;
  if (!list) return <ErrorScreen message="That list is not on this device." />;

  const isOwn = id !== STARTER_LIST && !list.set;
  const closeRefreshed = (): void => setRefreshed(null);
  return (
    <Screen title={TITLE} parent="cards">
      <div class="scroll">
        <OfflinePanel list={list} />
        {list.cube && (
          <DownloadButton kind="refresh" of={id} icon={RefreshCw} onDone={setRefreshed}>
            Refresh from CubeCobra
          </DownloadButton>
        )}
        <div class="panel">
          <LinkRow label="See the cards" onClick={() => show({ Dialog: CardsSheet })} />
          {isOwn && <LinkRow label="Edit" onClick={() => show({ Dialog: EditSheet })} />}
          {isOwn && <LinkRow label="Rename" onClick={() => show({ Dialog: RenameSheet })} />}
          <LinkRow
            label="Duplicate"
            hint={isOwn ? undefined : "Makes a cube that you can edit"}
            onClick={() => duplicate(id)}
          />
          <LinkRow label="Export" onClick={() => show({ Dialog: ExportListSheet })} />
        </div>
        {id !== STARTER_LIST && (
          <GuardedButton look="danger" icon={Trash2} about={id} onClick={() => remove(list)}>
            Delete
          </GuardedButton>
        )}
      </div>
      {Dialog && <Dialog list={list} onClose={() => show({})} />}
      {refreshed && <PreviewSheet preview={refreshed} onSaved={closeRefreshed} onClose={closeRefreshed} />}
    </Screen>
  );
}
