import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { kingdom } from "../../../dominion/cards/kingdom.ts";
import { DEFAULT_POOL, type Pool, withBoxesKept } from "../../../dominion/pool.ts";
import { looksSame, visibleName } from "../../../engine/names.ts";
import { Button, IconButton } from "../../kit/button.tsx";
import { LinkRow } from "../../kit/fields.tsx";
import { notifyDeleted } from "../../kit/notices.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { boxesText } from "./boxes-sheet.tsx";
import type { SettingsProps } from "./settings.ts";

export function SavedPoolsSheet({
  settings,
  onChange,
  onClose,
}: SettingsProps & { readonly onClose: () => void }): JSX.Element {
  const [typed, setTyped] = useState("");
  const name = settings.savedPools.find((saved) => looksSame(saved.name, typed))?.name ?? visibleName(typed);
  const without = (gone: string): typeof settings.savedPools =>
    settings.savedPools.filter((saved) => saved.name !== gone);
  const use = (pool: Pool): void => {
    onChange({ pool: withBoxesKept(kingdom, pool, settings.pool.boxes) });
    onClose();
  };
  const remove = (gone: string): void => {
    onChange({ savedPools: without(gone) });
    notifyDeleted(gone, () => onChange({ savedPools: settings.savedPools }));
  };
  const save = (): void => {
    onChange({ savedPools: [...without(name), { name, pool: settings.pool }] });
    setTyped("");
  };
  return (
    <Sheet title="Saved pools" unsaved={name !== ""} onClose={onClose}>
      <ul class="panel">
        <li class="row">
          <LinkRow
            label="The standard pool"
            hint={boxesText(DEFAULT_POOL)}
            onClick={() => use(DEFAULT_POOL)}
          />
        </li>
        {settings.savedPools.map((saved) => (
          <li key={saved.name} class="row">
            <LinkRow label={saved.name} hint={boxesText(saved.pool)} onClick={() => use(saved.pool)} />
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
          {without(name).length < settings.savedPools.length ? "Replace" : "Save"}
        </Button>
      </div>
    </Sheet>
  );
}
