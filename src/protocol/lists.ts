export const STARTER_LIST = "starter";

/** A card list without its cards, which stay in the worker. */
export interface ListSummary {
  readonly id: string;
  readonly name: string;
  readonly size: number;
  /** How many cards have a name and nothing else. */
  readonly nameOnly: number;
}

export interface ImportReport {
  readonly list: ListSummary;
  /** What was left out, and why. */
  readonly warnings: readonly string[];
}
