import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { kingdom } from "../../../dominion/cards/kingdom.ts";
import { DEFAULT_POOL, type Pool, withBoxesKept } from "../../../dominion/pool/pool.ts";
import { Button, IconButton } from "../../kit/button.tsx";
import { LinkRow } from "../../kit/link-row.tsx";
import { notifyDeleted } from "../../kit/notices.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { boxesText } from "./boxes-sheet.tsx";
import type { ChoicesProps } from "./plan.ts";

export function SavedPoolsSheet({
  choices,
  onChange,
  onClose,
}: ChoicesProps & { readonly onClose: () => void }): JSX.Element {
  const [typed, setTyped] = useState("");
  const name = typed.trim();
  const without = (gone: string): typeof choices.savedPools =>
    choices.savedPools.filter((saved) => saved.name !== gone);
  const use = (pool: Pool): void => {
    onChange({ pool: withBoxesKept(kingdom, pool, choices.pool.boxes) });
    onClose();
  };
  const remove = (gone: string): void => {
    onChange({ savedPools: without(gone) });
    notifyDeleted(gone, () => onChange({ savedPools: choices.savedPools }));
  };
  const save = (): void => {
    onChange({ savedPools: [...without(name), { name, pool: choices.pool }] });
    setTyped("");
  };
  return (
    <Sheet title="Saved pools" onClose={onClose}>
      <ul class="panel">
        <li class="row">
          <LinkRow
            label="The standard pool"
            hint={boxesText(DEFAULT_POOL)}
            onClick={() => use(DEFAULT_POOL)}
          />
        </li>
        {choices.savedPools.map((saved) => (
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
        <Button look="primary" disabled={!name} onClick={save}>
          {without(name).length < choices.savedPools.length ? "Replace" : "Save"}
        </Button>
      </div>
    </Sheet>
  );
}
