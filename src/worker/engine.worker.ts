import { expose, wrap } from "comlink";
import type { BotApi } from "../protocol/api.ts";
import { connectTo } from "../store/database.ts";
import { createEngine } from "./engine.ts";
import { onIntroduction } from "./introduction.ts";

onIntroduction((line) =>
  expose(
    createEngine({
      database: connectTo("pocket-draft"),
      bots: wrap<BotApi>(line),
      now: () => Date.now(),
      seed: () => crypto.getRandomValues(new Int32Array(1))[0] ?? 0,
    }),
  ),
);
