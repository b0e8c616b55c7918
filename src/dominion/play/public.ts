/** All that screens may import. Nothing here reaches the engine or the cards. */
export { PILES_TO_END } from "../table/layout.ts";
export type { Verb } from "./core/card.ts";
export type { LogEvent, Turn } from "./core/log.ts";
export { type Opening, type PileOrder, type PlayOptions, TURN_LIMIT } from "./core/options.ts";
export type { Phase, Standing } from "./core/state.ts";
export type * from "./table/contract.ts";
export { BASIC_FACES } from "./table/faces.ts";
export {
  canBePlayed,
  KINGDOM_SIZE,
  ordinaryOptions,
  PLAYABLE_SETS,
  playSetup,
  unplayableCards,
} from "./table/request.ts";
export { eventInWords, runsOf, VERB_LABELS } from "./table/words.ts";
