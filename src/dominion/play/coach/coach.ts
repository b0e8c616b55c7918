import type { GameCoach } from "../../../engine/coach.ts";
import type { DominionPlay } from "../table/contract.ts";
import type { TableState } from "../table/rules.ts";
import { hint } from "./hint.ts";
import { swings } from "./swings.ts";

export const coach: GameCoach<DominionPlay, TableState> = { hint, swings };
