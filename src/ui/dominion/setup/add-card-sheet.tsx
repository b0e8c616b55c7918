import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { kingdom } from "../../../dominion/cards/kingdom.ts";
import { nameTaken, ownPile } from "../../../dominion/cards/pile.ts";
import { visibleName } from "../../../engine/names.ts";
import { engine } from "../../engine.ts";
import { Button } from "../../kit/button.tsx";
import { Select, StepperRow, Switch } from "../../kit/fields.tsx";
import { orNotify, Problem } from "../../kit/notices.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import type { SettingsProps } from "./settings.ts";

const TYPES = ["Action", "Treasure", "Victory", "Night"].map((type) => [type, type] as const);
const LONGEST_NAME = 40;

export function AddCardSheet({
  settings,
  reread,
  onClose,
}: SettingsProps & { readonly onClose: () => void }): JSX.Element {
  const [typed, setTyped] = useState("");
  const [type, setType] = useState("Action");
  const [cost, setCost] = useState({ coins: 4, potion: 0, debt: 0 });
  const name = visibleName(typed).replaceAll("’", "'");
  const taken = name && nameTaken(name, [...kingdom, ...settings.added]);
  const add = async (): Promise<void> => {
    if ((await orNotify(engine.saveNamed("added", ownPile(name, cost, type)))) === undefined) return;
    await reread();
    onClose();
  };
  return (
    <Sheet
      title="Add a card"
      unsaved={name !== ""}
      onClose={onClose}
      actions={
        <Button look="primary" disabled={!name || !!taken} onClick={add}>
          Add to the pool
        </Button>
      }
    >
      <input
        class="field"
        aria-label="Card name"
        placeholder="Card name"
        maxLength={LONGEST_NAME}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      {taken && <Problem>{taken}</Problem>}
      <div class="panel">
        <StepperRow
          label="Coins"
          value={cost.coins}
          least={0}
          most={20}
          onChange={(coins) => setCost({ ...cost, coins })}
        />
        <StepperRow
          label="Debt"
          value={cost.debt}
          least={0}
          most={20}
          onChange={(debt) => setCost({ ...cost, debt })}
        />
        <Switch
          label="Potion"
          checked={cost.potion > 0}
          onChange={(on) => setCost({ ...cost, potion: Number(on) })}
        />
        <Select label="Type" choices={TYPES} value={type} onChange={setType} />
      </div>
    </Sheet>
  );
}
