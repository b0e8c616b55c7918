import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { kingdom } from "../../../dominion/cards/kingdom.ts";
import { DEFAULT_POOL, withBoxesKept } from "../../../dominion/pool.ts";
import { looksSame, visibleName } from "../../../engine/names.ts";
import { deleteWithUndo } from "../../device/deleting.ts";
import { engine } from "../../engine.ts";
import { Button, IconButton } from "../../kit/button.tsx";
import { LinkRow } from "../../kit/fields.tsx";
import { orNotify } from "../../kit/notices.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { boxesText } from "./boxes-sheet.tsx";
import type { SavedPool, SettingsProps } from "./settings.ts";

export function SavedPoolsSheet({
  settings,
  onChange,
  reread,
  onClose,
}: SettingsProps & { readonly onClose: () => void }): JSX.Element {
  const [typed, setTyped] = useState("");
  const name = settings.savedPools.find((saved) => looksSame(saved.name, typed))?.name ?? visibleName(typed);
  const use = ({ pool, added }: Omit<SavedPool, "name">): void => {
    const addedSince = settings.added.filter((pile) => added && !added.includes(pile.name));
    onChange({ pool: withBoxesKept(kingdom, pool, settings.pool.boxes, addedSince) });
    onClose();
  };
  const remove = (gone: string): Promise<void> =>
    deleteWithUndo(gone, engine.deleteNamed("savedPools", gone), reread);
  const save = async (): Promise<void> => {
    const saved = { name, pool: settings.pool, added: settings.added.map((pile) => pile.name) };
    if ((await orNotify(engine.saveNamed("savedPools", saved))) === null) setTyped("");
    await reread();
  };
  return (
    <Sheet title="Saved pools" unsaved={name !== ""} onClose={onClose}>
      <ul class="panel">
        <li class="row">
          <LinkRow
            label="The standard pool"
            hint={boxesText(DEFAULT_POOL)}
            onClick={() => use({ pool: DEFAULT_POOL, added: [] })}
          />
        </li>
        {settings.savedPools.map((saved) => (
          <li key={saved.name} class="row">
            <LinkRow label={saved.name} hint={boxesText(saved.pool)} onClick={() => use(saved)} />
            <IconButton icon={Trash2} label={`Delete ${saved.name}`} onClick={() => remove(saved.name)} />
          </li>
        ))}
      </ul>
      <div class="row">
        <input
          class="field grow"
          aria-label="Name for the current pool"
          placeholder="Name the current pool"
          maxLength={40}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button look="primary" disabled={!visibleName(name)} onClick={save}>
          {settings.savedPools.some((saved) => saved.name === name) ? "Replace" : "Save"}
        </Button>
      </div>
    </Sheet>
  );
}
