export const STARTER_LIST = "starter";

export const BOARDS = ["main", "side", "maybe"] as const;
export type Board = (typeof BOARDS)[number];

export interface SetSummary {
  readonly code: string;
  readonly name: string;
  /** Such as "2007-10-12". */
  readonly released: string;
  /** Every printing, those outside boosters too. */
  readonly size: number;
  /** The last collector number of the main set, where the cards print one. */
  readonly printedSize?: number;
}

/** A card list without its cards, which stay in the worker. */
export interface ListSummary {
  readonly id: string;
  readonly name: string;
  readonly size: number;
  /** How many cards the bots must guess at, having neither a rating nor rules text. */
  readonly guessed: number;
  /** The CubeCobra cube that it came from, and the boards that were taken. */
  readonly cube?: { readonly id: string; readonly boards: readonly Board[] };
  /** Marks a set to open boosters of. Its list holds one of each card. */
  readonly set?: SetSummary;
}

export interface ImportReport {
  readonly list: ListSummary;
  /** What was left out, and why. */
  readonly warnings: readonly string[];
}
