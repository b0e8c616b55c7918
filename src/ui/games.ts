import type { ComponentType } from "preact";
import type { GameId } from "../formats.ts";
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
    blurb: "Magic from any cube. Winchester and Grid too.",
    Setup: lazy(async () => (await import("./magic/setup.tsx")).MagicSetup),
    Rules: lazy(async () => (await import("./magic/rules-page.tsx")).MagicRules),
  },
  {
    id: "dominion",
    title: "Dominion Draft",
    blurb: "Draft the Kingdom cards that only you may buy.",
    Setup: lazy(async () => (await import("./dominion/setup/setup.tsx")).DominionSetup),
    Rules: lazy(async () => (await import("./dominion/rules-page.tsx")).DominionRules),
  },
];
