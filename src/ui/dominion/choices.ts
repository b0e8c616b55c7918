import type { Pile } from "../../dominion/cards/pile.ts";
import type { Pool } from "../../dominion/pool.ts";
import type { PileCount } from "../../dominion/table/layout.ts";
import type { Seat } from "../../engine/game.ts";
import type { Refusal } from "../../protocol/result.ts";
import { type FormatChoice, listChoices } from "../setup/choices.tsx";

/** A set-up with the options of every draft. Each keeps those that it has, and drops the rest. */
export interface AnySetup {
  readonly players: number;
  readonly cards: readonly Pile[];
  readonly options: Pool & { readonly firstSeat: Seat | null; readonly repeat: boolean };
}

/** A switch among the set-up's options. */
export interface Toggle {
  readonly label: string;
  readonly hint?: string;
  readonly checked: boolean;
  /** The options once it is flipped. */
  readonly flipped: Partial<Pool> | { readonly repeat: boolean };
}

export interface DominionChoice extends FormatChoice {
  toggles(setup: AnySetup): Toggle[];
  shortage(setup: AnySetup): Refusal | null;
  /** What will be drafted from, as a sentence. */
  describe(setup: AnySetup): string;
  /** The copies of each pile, in a draft of single copies. */
  stocks?(setup: AnySetup): PileCount[];
}

export const DOMINION_FORMATS = listChoices(
  "dominion",
  import.meta.glob<DominionChoice>("./*/choice.ts", { eager: true, import: "choice" }),
);
