/** What each tap does, as plain data. The components only draw it. */
import type { PlayMove } from "../../../dominion/play/public.ts";
import type { Choice } from "../../table/choices.tsx";

export type Outcome =
  /** With a warning, the table asks first. */
  | { readonly move: PlayMove; readonly warning?: string }
  /** An answer that is not yet whole, as places among the cards or options on offer. */
  | { readonly picks: readonly number[] };

export interface CardControl {
  readonly outcome: Outcome;
  /** Absent from a card that can be used, but seldom should be. */
  readonly look?: "open" | "chosen";
  readonly tag?: string;
}

export type ButtonControl = Choice<Outcome>;

/** By card name. A tap on any other card reads it. */
export type CardControls = ReadonlyMap<string, CardControl>;

export function hasGlow(controls: CardControls): boolean {
  return [...controls.values()].some(({ look }) => look);
}

/** A card that lies over the table. */
interface Offered {
  readonly name: string;
  readonly copies: number;
  readonly control?: CardControl;
}

export interface Controls {
  readonly hand: CardControls;
  readonly piles: CardControls;
  readonly tray: readonly Offered[];
  readonly options: readonly ButtonControl[];
  readonly buttons: readonly ButtonControl[];
}

export const NO_CONTROLS: Controls = {
  hand: new Map(),
  piles: new Map(),
  tray: [],
  options: [],
  buttons: [],
};
