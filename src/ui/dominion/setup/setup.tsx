import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalised, count } from "../../../engine/words.ts";
import { Button } from "../../kit/button.tsx";
import { Disclosure, LinkRow, Switch } from "../../kit/fields.tsx";
import { Screen } from "../../kit/screen.tsx";
import { Players, starterText, WhoStarts } from "../../setup/players.tsx";
import { SetupScreen } from "../../setup/setup-screen.tsx";
import { usePreference } from "../../setup/use-preference.ts";
import { DOMINION_FORMATS, type Toggle } from "../choices.ts";
import { BoxesSheet, boxesText } from "./boxes-sheet.tsx";
import { CardsSheet } from "./cards-sheet.tsx";
import { KingdomPanel } from "./kingdom-panel.tsx";
import { PoolStatus } from "./pool-status.tsx";
import { SavedPoolsSheet } from "./saved-pools-sheet.tsx";
import { DEFAULT_SETTINGS, newLots, previewOf, type SettingsProps } from "./settings.ts";

const TITLE = "New Dominion draft";

function Options({ settings: { pool }, preview, onChange }: SettingsProps): JSX.Element {
  const { format, setup, request, kingdom } = preview;
  const { colonies, firstSeat } = setup.options;
  const withColonies = { label: "Colony and Platinum", checked: colonies, flipped: { colonies: !colonies } };
  const toggles: Toggle[] = kingdom ? [] : [withColonies, ...format.toggles(setup)];
  const starter = starterText(firstSeat, request.players);
  return (
    <Disclosure
      label="Options"
      hint={kingdom ? capitalised(starter) : `${colonies ? "Colonies" : "No Colonies"}, ${starter}`}
    >
      <WhoStarts
        players={request.players}
        value={firstSeat}
        onChange={(seat) => onChange({ firstSeat: seat })}
      />
      {toggles.map(({ flipped, ...toggle }) => (
        <Switch
          key={toggle.label}
          {...toggle}
          onChange={() => onChange("repeat" in flipped ? flipped : { pool: { ...pool, ...flipped } })}
        />
      ))}
    </Disclosure>
  );
}

function PoolPanel(props: SettingsProps): JSX.Element {
  const { settings, preview } = props;
  const [open, setOpen] = useState<"boxes" | "cards" | "saved" | null>(null);
  const close = (): void => setOpen(null);
  return (
    <section class="stack">
      <div class="row">
        <h2 class="heading grow">Cards</h2>
        <Button look="quiet" onClick={() => setOpen("saved")}>
          Saved pools
        </Button>
      </div>
      <div class="panel">
        <LinkRow label="Boxes you own" hint={boxesText(settings.pool)} onClick={() => setOpen("boxes")} />
        <LinkRow
          label="Cards in the pool"
          hint={`${preview.setup.cards.length} of ${count(preview.owned.length, "card")}`}
          onClick={() => setOpen("cards")}
        />
        {preview.needBox > 0 && !preview.kingdom && (
          <Switch
            label="Only cards that can be played here"
            hint={`Leaves out ${count(preview.needBox, "card")}`}
            checked={settings.playableOnly}
            onChange={(playableOnly) => props.onChange({ playableOnly })}
          />
        )}
      </div>
      {open === "boxes" && <BoxesSheet {...props} onClose={close} />}
      {open === "cards" && <CardsSheet {...props} onClose={close} />}
      {open === "saved" && <SavedPoolsSheet {...props} onClose={close} />}
    </section>
  );
}

export function DominionSetup(): JSX.Element {
  const [settings, onChange, reread] = usePreference("dominion", DEFAULT_SETTINGS);
  const [lots, setLots] = useState(newLots);
  if (!settings) return <Screen title={TITLE} />;
  const preview = previewOf(settings, lots);
  const props = { settings, preview, onChange, reread };
  return (
    <SetupScreen
      title={preview.kingdom ? "New Dominion game" : TITLE}
      startLabel={preview.kingdom ? "Start the game" : undefined}
      settings={settings}
      formats={DOMINION_FORMATS}
      format={preview.format}
      onFormat={(format) => onChange({ format })}
      request={preview.isEnough ? preview.request : null}
      status={<PoolStatus preview={preview} />}
    >
      <Players players={settings.players} firstSeat={settings.firstSeat} onChange={onChange} />
      {preview.kingdom && <KingdomPanel {...props} kingdom={preview.kingdom} lots={lots} onLots={setLots} />}
      <PoolPanel {...props} />
      <Options {...props} />
    </SetupScreen>
  );
}
