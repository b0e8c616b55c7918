import data from "./extras.json" with { type: "json" };

/** Something that a Kingdom pile needs on the table besides its own cards. */
export interface Extra {
  readonly name: string;
  readonly setUp: string;
  /** By number of players, where that matters. */
  readonly count?: Readonly<Record<string, number>>;
  readonly heirloom?: boolean;
  /** What an Heirloom is worth on an opening turn. */
  readonly coins?: number;
}

export const extras: Readonly<Record<string, Extra>> = data;
