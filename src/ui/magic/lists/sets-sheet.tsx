import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { count } from "../../../engine/words.ts";
import { nameKey } from "../../../magic/cards/names.ts";
import type { Downloaded, ListSummary, SetSummary } from "../../../protocol/lists.ts";
import { Check, SearchField } from "../../kit/fields.tsx";
import { notify } from "../../kit/notices.tsx";
import { Paged } from "../../kit/paged.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { DownloadButton } from "./download-button.tsx";
import { progressOf } from "./downloads.ts";

/** A set of that very name or code comes first, and the rest stay newest first. */
function matching(sets: readonly SetSummary[], key: string): SetSummary[] {
  const isExact = ({ name, code }: SetSummary): boolean => code === key || nameKey(name) === key;
  return [...sets.filter(isExact), ...sets.filter((set) => !isExact(set) && nameKey(set.name).includes(key))];
}

interface SetsSheetProps {
  readonly onSaved: (list: ListSummary) => void;
  readonly onClose: () => void;
}

export function SetsSheet({ onSaved, onClose }: SetsSheetProps): JSX.Element {
  const [sets, setSets] = useState<readonly SetSummary[]>();
  const [search, setSearch] = useState("");
  const [chosen, setChosen] = useState<SetSummary>();
  const done = ({ list, warnings }: Downloaded["set"]): void => {
    notify({
      message: [`${list.name} is ready offline.`, ...warnings].join(" "),
      stays: warnings.length > 0,
    });
    onSaved(list);
    onClose();
  };
  if (!sets) {
    const actions = (
      <DownloadButton kind="sets" of="" look="primary" onDone={setSets}>
        Get the sets from Scryfall
      </DownloadButton>
    );
    return (
      <Sheet title="Add boosters" actions={actions} onClose={onClose}>
        <p>
          Download any Magic set once, then open fresh boosters of it offline, with the rarities of its day.
        </p>
      </Sheet>
    );
  }

  const found = matching(sets, nameKey(search.trim()));
  const isBusy = !!chosen && !!progressOf({ kind: "set", of: chosen.code });
  const actions = chosen && (
    <DownloadButton
      key={chosen.code}
      kind="set"
      of={chosen.code}
      look="primary"
      onDone={done}
    >{`Download ${chosen.name}`}</DownloadButton>
  );
  const choice = (set: SetSummary): JSX.Element => (
    <Check
      key={set.code}
      group="set"
      label={set.name}
      hint={`${set.code.toUpperCase()}, ${set.released.slice(0, 4)}, ${count(set.size, "card")}`}
      disabled={isBusy}
      checked={set === chosen}
      onChange={() => setChosen(set)}
    />
  );
  return (
    <Sheet key="sets" tall title="Add boosters" actions={actions} onClose={onClose}>
      <div class="stack">
        <SearchField label="Find a set, such as Lorwyn" value={search} onChange={setSearch} />
        {found.length === 0 ? (
          <p class="muted centred">No set has that name or code.</p>
        ) : (
          <div class="panel">
            <Paged items={found} show={choice} />
          </div>
        )}
      </div>
    </Sheet>
  );
}
