import { randomBot } from "../../../engine/format.ts";
import { dice, size, surplus } from "./baselines.ts";
import { casual } from "./casual.ts";
import { expert, strong } from "./levels.ts";

export const bots = { random: randomBot, casual, strong, expert, dice, size, surplus };
