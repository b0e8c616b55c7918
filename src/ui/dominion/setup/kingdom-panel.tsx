import { Shuffle } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { byPrice } from "../../../dominion/cards/pile.ts";
import { KINGDOM_SIZE } from "../../../dominion/play/public.ts";
import type { Kingdom } from "../../../dominion/pool.ts";
import { toggled } from "../../../engine/arrays.ts";
import { Button } from "../../kit/button.tsx";
import { Check, LinkRow, SearchField, Switch } from "../../kit/fields.tsx";
import { Sheet } from "../../kit/sheet.tsx";
import { Hands } from "../hands.tsx";
import { matches, PileLabel } from "./cards-sheet.tsx";
import type { Lots, SettingsProps } from "./settings.ts";

/** The chosen piles that are still in the pool. */
function chosenIn({ settings, preview }: SettingsProps): string[] {
  return settings.chosen.filter((name) => preview.setup.cards.some((pile) => pile.name === name));
}

function chosenText({ length }: readonly string[]): string {
  return length >= KINGDOM_SIZE ? "All ten chosen" : `${length} chosen, ${KINGDOM_SIZE - length} at random`;
}

function ChooseSheet(props: SettingsProps & { readonly onClose: () => void }): JSX.Element {
  const { preview, onChange, onClose } = props;
  const [search, setSearch] = useState("");
  const chosen = chosenIn(props);
  const found = preview.setup.cards.filter((pile) => matches(pile, search)).sort(byPrice);
  return (
    <Sheet
      tall
      title="Choose piles"
      onClose={onClose}
      actions={
        <>
          <Button disabled={chosen.length === 0} onClick={() => onChange({ chosen: [] })}>
            Clear
          </Button>
          <Button look="primary" onClick={onClose}>
            Done <small>{chosen.length} chosen</small>
          </Button>
        </>
      }
    >
      <SearchField label="Search names, types and text" value={search} onChange={setSearch} />
      {found.length === 0 && <p class="muted centred">No card in the pool matches.</p>}
      <ul class="panel long">
        {found.map((pile) => (
          <li key={pile.name} class="row">
            <Check
              label={<PileLabel pile={pile} />}
              hint={pile.text}
              checked={chosen.includes(pile.name)}
              disabled={chosen.length >= KINGDOM_SIZE && !chosen.includes(pile.name)}
              onChange={() => onChange({ chosen: toggled(chosen, pile.name) })}
            />
          </li>
        ))}
      </ul>
    </Sheet>
  );
}

interface KingdomPanelProps extends SettingsProps {
  readonly kingdom: Kingdom;
  readonly lots: Lots;
  readonly onLots: (lots: Lots) => void;
}

/** The ten piles of a game with no draft. */
export function KingdomPanel({ kingdom, lots, onLots, ...props }: KingdomPanelProps): JSX.Element {
  const [isChoosing, setChoosing] = useState(false);
  const chosen = chosenIn(props);
  return (
    <section class="stack" aria-label="Kingdom">
      <div class="row">
        <h2 class="heading grow">Kingdom</h2>
        <Button
          look="quiet"
          icon={Shuffle}
          disabled={chosen.length >= KINGDOM_SIZE}
          onClick={() => onLots({ ...lots, seed: lots.seed + 1 })}
        >
          Shuffle
        </Button>
      </div>
      <div class="panel">
        <div>
          <Hands hands={[{ label: "Piles", cards: kingdom.piles }]} />
        </div>
        <LinkRow label="Choose piles" hint={chosenText(chosen)} onClick={() => setChoosing(true)} />
        <Switch
          label="Colony and Platinum"
          hint={lots.colonies === undefined && "Likelier with each Prosperity pile"}
          checked={kingdom.colonies}
          onChange={(colonies) => onLots({ ...lots, colonies })}
        />
      </div>
      {isChoosing && <ChooseSheet {...props} onClose={() => setChoosing(false)} />}
    </section>
  );
}
