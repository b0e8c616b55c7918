import { lazy } from "../../kit/lazy.tsx";

/** A draft in play does not wait for the deck builder's code. */
export const AfterDraft = lazy(async () => (await import("./after-draft.tsx")).AfterDraft);
