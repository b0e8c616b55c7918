import type { GameCoach } from "../../../engine/coach.ts";
import type { Game } from "../core/state.ts";
import type { MagicPlay } from "../public.ts";
import { hint } from "./hint.ts";
import { swings } from "./swings.ts";

export const coach: GameCoach<MagicPlay, Game> = { hint, swings };
