import type { BotApi, Progress } from "../protocol/api.ts";
import type { Connect } from "../store/database.ts";

/** All that the engine's services take from the world, so that tests can supply their own. */
export interface Dependencies {
  readonly database: Connect;
  readonly bots: BotApi;
  report(progress: Progress): void;
  now(): number;
  /** A fresh 32-bit seed. */
  seed(): number;
}

/** `crypto.randomUUID` is missing over plain HTTP. These ids also sort by age. */
export function newId(deps: Dependencies): string {
  return `${deps.now().toString(36)}-${(deps.seed() >>> 0).toString(36)}`;
}
