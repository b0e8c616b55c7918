import type { ComponentType } from "preact";
import { type GameId, PLAYS_MAGIC } from "../formats.ts";
import { lazy } from "./kit/lazy.tsx";

/** A tile on the home screen. One game may offer several formats. */
export interface GameEntry {
  readonly id: GameId;
  readonly title: string;
  readonly blurb: string;
  readonly Setup: ComponentType;
  readonly Rules: ComponentType;
}

export const games: readonly GameEntry[] = [
  {
    id: "magic",
    title: "Winston Draft",
    blurb: PLAYS_MAGIC ? "Draft a Magic deck, then play it here." : "Draft Magic from any cube.",
    Setup: lazy(async () => (await import("./magic/setup.tsx")).MagicSetup),
    Rules: lazy(async () => (await import("./magic/rules-page.tsx")).MagicRules),
  },
  {
    id: "dominion",
    title: "Dominion Draft",
    blurb: "Draft your own piles, then play them here.",
    Setup: lazy(async () => (await import("./dominion/setup/setup.tsx")).DominionSetup),
    Rules: lazy(async () => (await import("./dominion/rules-page.tsx")).DominionRules),
  },
];
