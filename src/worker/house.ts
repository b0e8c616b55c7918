import type { BotApi } from "../protocol/api.ts";
import type { Connect } from "../store/database.ts";

/** All that the engine's services take from the world, so that tests can supply their own. */
export interface House {
  readonly database: Connect;
  readonly bots: BotApi;
  now(): number;
  /** A fresh 32-bit seed. */
  seed(): number;
}

/** `crypto.randomUUID` is missing over plain HTTP. These ids also sort by age. */
export function newId(house: House): string {
  return `${house.now().toString(36)}-${(house.seed() >>> 0).toString(36)}`;
}
