import { RefreshCw, Trash2 } from "lucide-preact";
import type { ComponentType, JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { repeated } from "../../../engine/arrays.ts";
import { visibleName } from "../../../engine/names.ts";
import { PACKS_PER_PLAYER } from "../../../magic/boosters/packs.ts";
import { type ListSummary, LONGEST_LIST_NAME, type Preview, STARTER_LIST } from "../../../protocol/lists.ts";
import { deleteWithUndo } from "../../device/deleting.ts";
import { engine } from "../../engine.ts";
import { Button, GuardedButton } from "../../kit/button.tsx";
import { LinkRow } from "../../kit/fields.tsx";
import { notify, orNotify } from "../../kit/notices.tsx";
import { ErrorScreen, Screen } from "../../kit/screen.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { go, leave, replace } from "../../router.ts";
import { useAnswer } from "../../use-answer.ts";
import { CardsSheet } from "./cards-sheet.tsx";
import { changing, reread, useCurrent, useLists } from "./changes.ts";
import { DownloadButton } from "./download-button.tsx";
import { ExportSheet } from "./export-sheet.tsx";
import { ImportSheet } from "./import-sheet.tsx";
import { BOOSTERS } from "./list-picker.tsx";
import { OfflinePanel } from "./offline-panel.tsx";
import { PreviewSheet } from "./preview-sheet.tsx";

const TITLE = "My cards";

interface ListDialogProps {
  readonly list: ListSummary;
  readonly onClose: () => void;
}

function RenameSheet({ list, onClose }: ListDialogProps): JSX.Element {
  const [name, setName] = useState(list.name);
  const rename = async (): Promise<void> => {
    if (!visibleName(name)) return;
    if ((await orNotify(changing(engine.renameList(list.id, name)))) !== undefined) onClose();
  };
  return (
    <Sheet
      title="Rename"
      unsaved={name !== list.name}
      actions={
        <Button look="primary" disabled={!visibleName(name)} onClick={rename}>
          Save the name
        </Button>
      }
      onClose={onClose}
    >
      <input
        class="field"
        aria-label="Name"
        maxLength={LONGEST_LIST_NAME}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && rename()}
      />
    </Sheet>
  );
}

function EditSheet({ list, onClose }: ListDialogProps): JSX.Element | null {
  const [text] = useAnswer(useCallback(() => engine.readListText(list.id), [list.id]));
  return text === undefined ? null : (
    <ImportSheet given={text} editing={list} onSaved={onClose} onClose={onClose} />
  );
}

function ExportListSheet({ list, onClose }: ListDialogProps): JSX.Element {
  return <ExportSheet choices={[[list.name, { list: list.id }]]} onClose={onClose} />;
}

/** Opens the set-up with this list chosen. */
async function draft({ id, set }: ListSummary): Promise<void> {
  const choice = set ? { list: BOOSTERS, packs: repeated(id, PACKS_PER_PLAYER) } : { list: id };
  if ((await orNotify(engine.savePreference("magic", choice))) !== undefined) go("new/magic");
}

async function duplicate(list: string): Promise<void> {
  const copy = await orNotify(changing(engine.duplicateList(list)));
  if (!copy) return;
  replace(`cards/${copy.id}`);
  notify({ message: "This is the copy." });
}

async function remove({ id, name }: ListSummary): Promise<void> {
  leave("cards");
  for (const kind of ["details", "pictures"] as const) await engine.cancelDownload({ kind, of: id });
  await deleteWithUndo(name, engine.deleteList(id), reread);
}

export function ListPage({ id }: { readonly id: string }): JSX.Element {
  const lists = useLists();
  const status = useCurrent(engine.listStatus, id);
  const [{ Dialog }, show] = useState<{ Dialog?: ComponentType<ListDialogProps> }>({});
  const [refreshed, setRefreshed] = useState<Preview | null>(null);
  const list = lists?.find((candidate) => candidate.id === id);
  // Waiting for the status saves moving the rows under a thumb.
  if (!lists || !status) return <Screen title={TITLE} parent="cards" />;
  if (!list) return <ErrorScreen message="That list is not on this device." />;

  const isOwn = id !== STARTER_LIST && !list.set;
  const closeRefreshed = (): void => setRefreshed(null);
  return (
    <Screen title={TITLE} parent="cards">
      <div class="scroll">
        {status.ok && <OfflinePanel list={list} status={status.value} />}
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
      <footer class="actions">
        <Button look="primary" onClick={() => draft(list)}>
          {list.set ? "Draft these boosters" : "Draft this cube"}
        </Button>
      </footer>
      {Dialog && <Dialog list={list} onClose={() => show({})} />}
      {refreshed && <PreviewSheet preview={refreshed} onSaved={closeRefreshed} onClose={closeRefreshed} />}
    </Screen>
  );
}
