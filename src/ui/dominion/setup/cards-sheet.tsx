import { Plus, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { byPrice, copiesInBox, OWN_SET, type Pile } from "../../../dominion/cards/pile.ts";
import { isInPool, type Pool } from "../../../dominion/pool.ts";
import { groupBy, toggled } from "../../../engine/arrays.ts";
import { deleteWithUndo } from "../../device/deleting.ts";
import { engine } from "../../engine.ts";
import { Button, IconButton } from "../../kit/button.tsx";
import { Check, SearchField, Stepper } from "../../kit/fields.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { Price } from "../pile-face.tsx";
import { AddCardSheet } from "./add-card-sheet.tsx";
import { PoolStatus } from "./pool-status.tsx";
import type { SettingsProps } from "./settings.ts";

export function matches(pile: Pile, search: string): boolean {
  const plain = (text: string): string => text.toLowerCase().replaceAll("’", "'");
  const facts = plain(
    [pile.name, pile.alias, pile.set, pile.text, ...pile.types, ...(pile.members ?? [])].join(" "),
  );
  return plain(search)
    .split(/\s+/)
    .every((word) => facts.includes(word));
}

export function PileLabel({ pile }: { readonly pile: Pile }): JSX.Element {
  return (
    <b>
      {pile.name} <Price cost={pile.cost} />
    </b>
  );
}

function CardRow({
  pile,
  settings,
  preview,
  onChange,
  reread,
}: SettingsProps & { readonly pile: Pile }): JSX.Element {
  const { pool } = settings;
  const vary = (change: Partial<Pool>): void => onChange({ pool: { ...pool, ...change } });
  const remove = (): Promise<void> =>
    deleteWithUndo(pile.name, engine.deleteNamed("added", pile.name), reread);
  const stock = preview.stocks.find((other) => other.pile === pile);
  return (
    <li class="row">
      <Check
        label={<PileLabel pile={pile} />}
        hint={`${pile.members ? "Mixed pile. " : ""}${pile.text}`}
        checked={isInPool(pile, pool)}
        onChange={() => vary({ switched: toggled(pool.switched, pile.name) })}
      />
      {stock && (
        <Stepper
          label={`Copies of ${pile.name}`}
          value={stock.copies}
          least={1}
          most={copiesInBox(pile)}
          onChange={(copies) => vary({ copies: { ...pool.copies, [pile.name]: copies } })}
        />
      )}
      {pile.set === OWN_SET && <IconButton icon={Trash2} label={`Delete ${pile.name}`} onClick={remove} />}
    </li>
  );
}

export function CardsSheet(props: SettingsProps & { readonly onClose: () => void }): JSX.Element {
  const { settings, preview, onChange, onClose } = props;
  const [search, setSearch] = useState("");
  const [adding, setAdding] = useState(false);
  const found = preview.owned.filter((pile) => matches(pile, search));
  const isVaried = settings.pool.switched.length + Object.keys(settings.pool.copies).length > 0;
  const [beforeReset, setBeforeReset] = useState<Pool>();
  const reset = (): void => {
    setBeforeReset(settings.pool);
    onChange({ pool: { ...settings.pool, switched: [], copies: {} } });
  };
  const undoReset = (): void => {
    setBeforeReset(undefined);
    if (beforeReset) onChange({ pool: beforeReset });
  };
  return (
    <Sheet tall title="Cards in the pool" actions={<PoolStatus preview={preview} />} onClose={onClose}>
      <div class="stack">
        <SearchField label="Search names, types and text" value={search} onChange={setSearch} />
        <div class="row">
          <Button look="quiet" icon={Plus} onClick={() => setAdding(true)}>
            Add a card we lack
          </Button>
          <span class="grow" />
          <Button look="quiet" disabled={!isVaried && !beforeReset} onClick={isVaried ? reset : undoReset}>
            {beforeReset && !isVaried ? "Undo reset" : "Reset"}
          </Button>
        </div>
      </div>
      {found.length === 0 && <p class="muted centred">No card in your boxes matches.</p>}
      {[...groupBy(found, ({ set }) => set)].map(([set, piles]) => (
        <section key={set} class="stack">
          <h3 class="heading">{set}</h3>
          <ul class="panel long">
            {piles.sort(byPrice).map((pile) => (
              <CardRow key={pile.name} {...props} pile={pile} />
            ))}
          </ul>
        </section>
      ))}
      {adding && <AddCardSheet {...props} onClose={() => setAdding(false)} />}
    </Sheet>
  );
}
