import { Plus, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { count } from "../../../engine/words.ts";
import { type ListSummary, STARTER_LIST } from "../../../protocol/lists.ts";
import { engine } from "../../engine.ts";
import { Button, IconButton } from "../../kit/button.tsx";
import { Check } from "../../kit/fields.tsx";
import { orNotify } from "../../kit/notices.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { ImportSheet } from "./import-sheet.tsx";

function describe({ id, size, guessed }: ListSummary): string {
  const cards = count(size, "card");
  if (id === STARTER_LIST) return `${cards} chosen for Winston, with rules text`;
  return guessed > 0 ? `${cards}, ${guessed} by name only` : cards;
}

interface ListPickerProps {
  readonly lists: readonly ListSummary[];
  readonly chosen: string;
  readonly onChoose: (list: string) => void;
  readonly onListsChanged: () => Promise<void>;
}

export function ListPicker({ lists, chosen, onChoose, onListsChanged }: ListPickerProps): JSX.Element {
  const [importing, setImporting] = useState(false);
  const [doomed, setDoomed] = useState<ListSummary | null>(null);
  const remove = async (list: ListSummary): Promise<void> => {
    setDoomed(null);
    await orNotify(engine.deleteList(list.id));
    await onListsChanged();
  };
  const imported = async (list: string): Promise<void> => {
    await onListsChanged();
    onChoose(list);
  };
  return (
    <section class="stack" aria-label="Cards">
      <div class="row">
        <h2 class="heading grow">Cards</h2>
        <Button look="quiet" icon={Plus} onClick={() => setImporting(true)}>
          Add your cube
        </Button>
      </div>
      <ul class="panel">
        {lists.map((list) => (
          <li key={list.id} class="row">
            <Check
              group="list"
              label={list.name}
              hint={describe(list)}
              checked={list.id === chosen}
              onChange={() => onChoose(list.id)}
            />
            {list.id !== STARTER_LIST && (
              <IconButton icon={Trash2} label={`Delete ${list.name}`} onClick={() => setDoomed(list)} />
            )}
          </li>
        ))}
      </ul>
      {importing && <ImportSheet onImported={imported} onClose={() => setImporting(false)} />}
      {doomed && (
        <Sheet
          title={`Delete ${doomed.name}?`}
          onClose={() => setDoomed(null)}
          actions={
            <Button look="danger" onClick={() => remove(doomed)}>
              Delete the list
            </Button>
          }
        >
          <p>Drafts that were dealt from it keep their cards.</p>
        </Sheet>
      )}
    </section>
  );
}
