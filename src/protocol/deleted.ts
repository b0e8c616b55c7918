/** The named things that Dominion's set-up keeps, by their key in its preference. */
export const COLLECTIONS = ["savedPools", "added"] as const;
export type Collection = (typeof COLLECTIONS)[number];

export interface Named {
  readonly name: string;
}

export const DAYS_KEPT = 30;

/** A deleted thing, which can be brought back for `DAYS_KEPT` days. */
export interface Deleted {
  readonly id: string;
  readonly kind: "draft" | "list" | Collection;
  readonly name: string;
  /** What tells it from others of that name, such as a draft's format. */
  readonly detail: string;
  readonly deletedAt: number;
}
