import type { JSX } from "preact";

import type { Pile } from "../../../dominion/cards/pile.ts";
import type { Layout, SeatLayout } from "../../../dominion/table/layout.ts";
import { type Amount, type Remark, STACKS, setUpSheet } from "../../../dominion/table/sheet.ts";
import { toggled } from "../../../engine/arrays.ts";
import { listed } from "../../../engine/words.ts";
import type { DraftSummary } from "../../../protocol/draft.ts";
import { Check } from "../../kit/fields.tsx";
import { Section } from "../../kit/screen.tsx";
import { useZoom } from "../../kit/zoom.tsx";
import { isAlone, nameOf, whose } from "../../table/names.ts";
import { frameOf, Price, pileFace } from "../pile-face.tsx";

function Remarks({
  title,
  remarks,
}: {
  readonly title: string;
  readonly remarks: readonly (Remark | string)[];
}): JSX.Element | null {
  if (remarks.length === 0) return null;
  return (
    <Section title={title}>
      <ul class="panel notes">
        {remarks.map((remark, index) => (
          <li key={index}>
            {typeof remark !== "string" && <b>{remark.title}. </b>}
            {typeof remark === "string" ? remark : remark.text}
          </li>
        ))}
      </ul>
    </Section>
  );
}

function SeatPiles({
  seat: { piles, opening },
  discarded = [],
}: {
  readonly seat: SeatLayout;
  readonly discarded?: readonly Pile[];
}): JSX.Element {
  const [sheet, zoom] = useZoom(
    piles.map(({ pile }) => pile),
    pileFace,
  );
  const [top, bottom] = STACKS[opening];
  return (
    <>
      <ul class="stocks">
        {piles.map(({ pile, copies }) => (
          <li key={pile.name}>
            <button type="button" style={frameOf(pile)} onClick={() => zoom(pile)}>
              <b>{copies}×</b> <span class="grow">{pile.name}</span> <Price cost={pile.cost} />
            </button>
          </li>
        ))}
      </ul>
      <p class="muted">
        <b>Opens {opening}.</b> Stack {top} on top of {bottom}.
        {discarded.length > 0 && ` Discarded ${listed(discarded.map(({ name }) => name))}.`}
      </p>
      {sheet}
    </>
  );
}

interface Pulling {
  readonly pulled: readonly string[];
  readonly onPulled: (pulled: readonly string[]) => void;
}

function BoxList({
  box,
  piles,
  pulled,
  onPulled,
}: Pulling & { readonly box: string; readonly piles: readonly Amount[] }): JSX.Element {
  return (
    <fieldset class="box-list" aria-label={box}>
      <b>{box}</b>
      {piles.map(({ name, copies }) => (
        <Check
          key={name}
          label={`${copies} ${name}`}
          checked={pulled.includes(name)}
          onChange={() => onPulled(toggled(pulled, name))}
        />
      ))}
    </fieldset>
  );
}

interface SheetProps extends Pulling {
  readonly draft: DraftSummary;
  readonly layout: Layout;
  readonly discarded?: readonly (readonly Pile[])[];
}

export function SetUpSheetView({ draft, layout, discarded, ...pulling }: SheetProps): JSX.Element {
  const sheet = setUpSheet(layout);
  return (
    <div class="set-up-sheet">
      <Section title="Shared Supply">
        <ul class="felt supply">
          {sheet.supply.map(({ name, copies }) => (
            <li key={name}>
              <b>{copies}</b> {name}
            </li>
          ))}
        </ul>
        <p class="muted">
          <b>
            {isAlone(draft, layout.firstSeat) ? "You take" : `${nameOf(draft, layout.firstSeat)} takes`} the
            first turn.
          </b>
        </p>
      </Section>
      {layout.seats.map((seat, index) => (
        <Section key={index} title={`${whose(draft, index)} piles`}>
          <SeatPiles seat={seat} discarded={discarded?.[index]} />
        </Section>
      ))}
      <Remarks title="Extras" remarks={sheet.extras} />
      <Remarks title="Agree before you start" remarks={sheet.flags} />
      <Remarks title="How it ends" remarks={sheet.ending} />
      <Remarks title="Our rulings" remarks={sheet.rulings} />
      <Section title="To pull, by box">
        <div class="panel boxes">
          {sheet.boxes.map(([box, piles]) => (
            <BoxList key={box} box={box} piles={piles} {...pulling} />
          ))}
        </div>
      </Section>
    </div>
  );
}
