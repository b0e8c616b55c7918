import { CircleHelp } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Pool } from "../../../dominion/pool/pool.ts";
import { hasFiveTwo, USUAL_POOL } from "../../../dominion/pool/selection.ts";
import { mayRepeat } from "../../../dominion/rotisserie/schedule.ts";
import { count } from "../../../engine/words.ts";
import { engine } from "../../engine.ts";
import { Button, IconButton } from "../../kit/button.tsx";
import { Disclosure, Switch } from "../../kit/fields.tsx";
import { LinkRow } from "../../kit/link-row.tsx";
import { Screen } from "../../kit/screen.tsx";
import { go, replace } from "../../router.ts";
import { FormatPicker, formatAmong } from "../../setup/format-picker.tsx";
import { Players } from "../../setup/players.tsx";
import { Starter, seated, starterText } from "../../setup/starter.tsx";
import { usePreference } from "../../setup/use-preference.ts";
import { useStart } from "../../setup/use-start.ts";
import { DOMINION_FORMATS } from "../format-choices.ts";
import { BoxesSheet, boxesText } from "./boxes-sheet.tsx";
import { CardsSheet } from "./cards-sheet.tsx";
import { type ChoicesProps, DEFAULT_CHOICES, planOf } from "./plan.ts";
import { SavedPoolsSheet } from "./saved-pools-sheet.tsx";
import { Verdict } from "./verdict.tsx";

const TITLE = "New Dominion draft";

function Options({ choices, plan, onChange }: ChoicesProps): JSX.Element {
  const { format, pool } = choices;
  const { players } = plan.request;
  const firstSeat = seated(choices.firstSeat, players);
  const vary = (change: Partial<Pool>): void => onChange({ pool: { ...pool, ...change } });
  return (
    <Disclosure
      label="Options"
      hint={`${pool.colonies ? "Colonies" : "No Colonies"}, ${starterText(firstSeat, players)}`}
    >
      <Starter players={players} value={firstSeat} onChange={(seat) => onChange({ firstSeat: seat })} />
      <Switch
        label="Colony and Platinum"
        checked={pool.colonies}
        onChange={(colonies) => vary({ colonies })}
      />
      {format === "grid" ? (
        <Switch
          label="More copies of cheaper cards"
          checked={pool.favourCheap}
          onChange={(favourCheap) => vary({ favourCheap })}
        />
      ) : (
        <Switch
          label="The 5/2 card"
          hint="Whoever drafts it opens with $5, then $2"
          checked={hasFiveTwo(plan.cards, pool.fiveTwo)}
          onChange={(on) => vary({ fiveTwo: on === hasFiveTwo(plan.cards, null) ? null : on })}
        />
      )}
      {format !== "grid" && plan.cards.length > USUAL_POOL && (
        <Switch
          label={`Use all ${plan.cards.length} cards`}
          hint={`Instead of ${USUAL_POOL} drawn at random`}
          checked={pool.useAll}
          onChange={(useAll) => vary({ useAll })}
        />
      )}
      {format === "rotisserie" && mayRepeat(players.length) && (
        <Switch
          label="Same order in both halves"
          hint="Instead of mirroring the first half"
          checked={choices.repeat}
          onChange={(repeat) => onChange({ repeat })}
        />
      )}
    </Disclosure>
  );
}

function PoolPanel(props: ChoicesProps): JSX.Element {
  const { choices, plan } = props;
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
        <LinkRow label="Boxes you own" hint={boxesText(choices.pool)} onClick={() => setOpen("boxes")} />
        <LinkRow
          label="Cards in the pool"
          hint={`${plan.cards.length} of ${count(plan.owned.length, "card")}`}
          onClick={() => setOpen("cards")}
        />
      </div>
      {open === "boxes" && <BoxesSheet {...props} onClose={close} />}
      {open === "cards" && <CardsSheet {...props} onClose={close} />}
      {open === "saved" && <SavedPoolsSheet {...props} onClose={close} />}
    </section>
  );
}

export function DominionSetup(): JSX.Element {
  const [saved, onChange] = usePreference("dominion", DEFAULT_CHOICES);
  const { problem, start } = useStart(replace, JSON.stringify(saved));
  if (!saved) return <Screen title={TITLE} />;
  const choices = { ...saved, format: formatAmong(DOMINION_FORMATS, saved.format) };
  const plan = planOf(choices);
  const props = { choices, plan, onChange };
  return (
    <Screen
      title={TITLE}
      tools={
        <IconButton
          icon={CircleHelp}
          label="How to play"
          onClick={() => go(`rules/dominion/${choices.format}`)}
        />
      }
    >
      <div class="scroll setup">
        <FormatPicker
          formats={DOMINION_FORMATS}
          value={choices.format}
          onChange={(format) => onChange({ format })}
        />
        <Players players={choices.players} onChange={(players) => onChange({ players })} />
        <PoolPanel {...props} />
        <Options {...props} />
      </div>
      <div class="above-actions stack">
        {problem && (
          <p class="callout bad" role="alert">
            {problem}
          </p>
        )}
        <Verdict plan={plan} />
      </div>
      <footer class="actions">
        <Button
          look="primary"
          disabled={!plan.isEnough}
          onClick={() => start(() => engine.startDraft(plan.request))}
        >
          Start the draft
        </Button>
      </footer>
    </Screen>
  );
}
