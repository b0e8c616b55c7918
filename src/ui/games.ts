import type { ComponentType } from "preact";
import { type GameId, PLAYS_MAGIC } from "../formats.ts";
import type { Result } from "../protocol/result.ts";
import { engine } from "./engine.ts";
import { lazy } from "./kit/lazy.tsx";

/** A tile on the home screen. One game may offer several formats. */
export interface GameEntry {
  readonly id: GameId;
  readonly title: string;
  readonly blurb: string;
  /** Starts a game against a bot, with no draft. Absent from a build that only drafts. */
  readonly startQuickGame?: () => Promise<Result<string>>;
  readonly Setup: ComponentType;
  readonly Rules: ComponentType;
}

export const games: readonly GameEntry[] = [
  {
    id: "magic",
    title: "Winston Draft",
    blurb: PLAYS_MAGIC ? "Draft a Magic deck, then play it here." : "Draft Magic from any cube.",
    startQuickGame: PLAYS_MAGIC ? engine.startQuickGame : undefined,
    Setup: lazy(async () => (await import("./magic/setup.tsx")).MagicSetup),
    Rules: lazy(async () => (await import("./magic/rules-page.tsx")).MagicRules),
  },
  {
    id: "dominion",
    title: "Dominion Draft",
    blurb: "Draft your own piles, then play them here.",
    startQuickGame: async () => (await import("./dominion/setup/quick-game.ts")).startQuickGame(),
    Setup: lazy(async () => (await import("./dominion/setup/setup.tsx")).DominionSetup),
    Rules: lazy(async () => (await import("./dominion/rules-page.tsx")).DominionRules),
  },
];
