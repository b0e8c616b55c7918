import "./cards.css";
import type { JSX } from "preact";
import type { Pile } from "../../../dominion/cards/pile.ts";
import type { CardCount, PlayTable } from "../../../dominion/play/public.ts";
import { repeated } from "../../../engine/arrays.ts";
import type { Badges, CardSize } from "../../kit/card.tsx";
import { Kept } from "../../table/kept.tsx";
import { pileFace } from "../pile-face.tsx";
import type { CardControl } from "./controls.ts";
import { gistOf } from "./gist.ts";

/** The faces of cards that a view gives by name. */
export function facesOf({ faces }: PlayTable, names: readonly string[]): Pile[] {
  return names.flatMap((name) => faces.find((face) => face.name === name) ?? []);
}

export function copiesOf(counts: readonly CardCount[]): string[] {
  return counts.flatMap(({ name, copies }) => repeated(name, copies));
}

export function isBasic({ set }: Pile): boolean {
  return set === "Basic";
}

/** A basic card's figure says all that it does. */
function tableFace(face: Pile, size: CardSize, badges?: Badges): JSX.Element {
  if (size !== "brief") return pileFace(face, size, badges);
  return isBasic(face)
    ? pileFace(face, "mini", badges)
    : pileFace({ ...face, text: gistOf(face) }, size, badges);
}

export type OnTap = (name: string, control: CardControl | undefined) => unknown;

interface PieceProps {
  readonly face: Pile;
  readonly size: CardSize;
  /** All that the badges show, in words. The face is drawn again only when it changes. */
  readonly state: string;
  readonly badges?: Badges;
  readonly control?: CardControl;
  readonly onTap: OnTap;
}

/** A card on the table. A long press finds it by `data-card`. */
export function Piece({ face, size, state, badges, control, onTap }: PieceProps): JSX.Element {
  const { outcome, look, tag } = control ?? {};
  return (
    <button
      type="button"
      class="piece"
      data-card={face.name}
      data-look={look}
      aria-label={[face.name, state, tag ?? (look && "available")].filter(Boolean).join(", ")}
      // Quick taps are all meant while cards are being picked, but a double tap must not make two moves.
      aria-pressed={outcome && "picks" in outcome ? look === "chosen" : undefined}
      onClick={() => onTap(face.name, control)}
    >
      <Kept about={`${face.name} ${size} ${state}`} draw={() => tableFace(face, size, badges)} />
      {tag && <em class="piece-tag">{tag}</em>}
    </button>
  );
}
