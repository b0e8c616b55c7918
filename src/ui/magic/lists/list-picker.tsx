import { Library, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { repeated } from "../../../engine/arrays.ts";
import { listed } from "../../../engine/words.ts";
import { PACKS_PER_PLAYER } from "../../../magic/boosters/packs.ts";
import type { ListSummary } from "../../../protocol/lists.ts";
import { Button } from "../../kit/button.tsx";
import { Check, Select } from "../../kit/fields.tsx";
import { go } from "../../router.ts";
import { BOOSTERS, type CardChoice, type ChosenCards } from "./chosen-cards.ts";
import { describeList } from "./describe.ts";
import { SetsSheet } from "./sets-sheet.tsx";
import { useImport } from "./use-import.tsx";

interface ListPickerProps {
  readonly lists: readonly ListSummary[];
  readonly chosen: ChosenCards;
  readonly onChange: (change: Partial<CardChoice>) => void;
}

export function ListPicker({ lists, chosen, onChange }: ListPickerProps): JSX.Element {
  const [importSheet, openImport] = useImport(({ id }) => onChange({ list: id }));
  const [addingSet, setAddingSet] = useState(false);
  const sets = lists.filter(({ set }) => set);
  const packs = "packs" in chosen ? chosen.packs : [];
  const setNames = listed([...new Set(packs.length > 0 ? packs : sets)].map(({ name }) => name));
  const added = ({ id }: ListSummary): void =>
    onChange({ list: BOOSTERS, packs: repeated(id, PACKS_PER_PLAYER) });
  return (
    <section class="stack" aria-label="Cards">
      <div class="row">
        <h2 class="heading grow">Cards</h2>
        <Button look="quiet" icon={Library} onClick={() => go("cards")}>
          My cards
        </Button>
      </div>
      <div class="panel">
        {lists
          .filter(({ set }) => !set)
          .map((list) => (
            <Check
              key={list.id}
              group="list"
              label={list.name}
              hint={describeList(list)}
              checked={"cube" in chosen && list === chosen.cube}
              onChange={() => onChange({ list: list.id })}
            />
          ))}
        {sets.length > 0 && (
          <Check
            group="list"
            label="Real boosters"
            hint={`Fresh packs of ${setNames}`}
            checked={packs.length > 0}
            onChange={() => onChange({ list: BOOSTERS })}
          />
        )}
        {sets.length > 1 &&
          packs.map((pack, place) => (
            <Select
              key={place}
              label={`Pack ${place + 1}`}
              choices={sets.map(({ id, name }) => [id, name])}
              value={pack.id}
              onChange={(set) => onChange({ packs: packs.map(({ id }) => id).with(place, set) })}
            />
          ))}
        <div class="row wrap adders">
          <Button look="quiet" icon={Plus} onClick={() => openImport("")}>
            Add your cube
          </Button>
          <Button look="quiet" icon={Plus} onClick={() => setAddingSet(true)}>
            Add boosters
          </Button>
        </div>
      </div>
      {importSheet}
      {addingSet && <SetsSheet onSaved={added} onClose={() => setAddingSet(false)} />}
    </section>
  );
}
