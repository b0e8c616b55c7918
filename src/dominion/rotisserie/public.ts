import type { Seat, Setup } from "../../engine/game.ts";
import type { Refusal } from "../../protocol/result.ts";
import type { Pile } from "../cards/pile.ts";
import { type PileDraftOptions, pileShortage } from "../pool.ts";
import type { DominionDraft, DraftTable } from "../table/layout.ts";

export interface Turn {
  readonly seat: Seat;
  readonly kind: "ban" | "pick";
}

/** The first half of each draft. Players are counted from 1, as in the published tables. */
const FIRST_HALF: Readonly<
  Record<number, { readonly ban: readonly number[]; readonly pick: readonly number[] }>
> = {
  2: { ban: [1, 2, 1, 2], pick: [1, 2, 2, 1, 1, 2] },
  3: { ban: [1, 2, 3], pick: [1, 2, 3, 3, 2, 1, 1, 2, 3] },
  4: { ban: [], pick: [1, 2, 3, 4, 4, 3, 2, 1, 1, 2, 3, 4] },
};

/** Only the four-player table shows who opens the second half, so only there is there no choice. */
export function mayRepeat(players: number): boolean {
  return players < 4;
}

/** Ruling: the second half mirrors the first, unless the players choose to repeat it. */
export function schedule(players: number, firstSeat: Seat, repeat: boolean): Turn[] {
  const half = (playerOf: (listed: number) => number): Turn[] =>
    (["ban", "pick"] as const).flatMap((kind) =>
      (FIRST_HALF[players]?.[kind] ?? []).map((listed) => ({
        kind,
        seat: (firstSeat + playerOf(listed) - 1) % players,
      })),
    );
  const first = half((listed) => listed);
  return [...first, ...(repeat && mayRepeat(players) ? first : half((listed) => players + 1 - listed))];
}

export interface RotisserieOptions extends PileDraftOptions {
  /** Whether the second half repeats the order of the first, rather than mirroring it. */
  readonly repeat: boolean;
}

export type RotisserieMove = { readonly kind: Turn["kind"]; readonly card: string };

/** Nothing in a rotisserie is hidden. */
export interface RotisserieTable extends DraftTable {
  readonly cards: readonly Pile[];
  readonly schedule: readonly Turn[];
  /** The card chosen at each turn so far, as its place in `cards`. */
  readonly chosen: readonly number[];
  readonly drafted: readonly (readonly Pile[])[];
}

export interface Rotisserie extends DominionDraft {
  readonly options: RotisserieOptions;
  readonly move: RotisserieMove;
  readonly tableView: RotisserieTable;
  readonly seatView: null;
  readonly knowledge: { readonly seat: Seat; readonly table: RotisserieTable };
}

export function rotisserieShortage({ players, cards, options }: Setup<Rotisserie>): Refusal | null {
  return pileShortage(cards, options, schedule(players, 0, false).length);
}
