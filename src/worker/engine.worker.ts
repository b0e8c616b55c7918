import { expose, wrap } from "comlink";
import type { BotApi } from "../protocol/api.ts";
import { connectTo } from "../store/database.ts";
import { createEngine } from "./engine.ts";
import { onIntroduction } from "./introduction.ts";

/** The page introduces the bots before the first call that needs them, and again whenever it replaces their worker. */
let bots: BotApi;
onIntroduction((line) => {
  bots = wrap<BotApi>(line);
});

const engine = createEngine({
  database: connectTo("pocket-draft"),
  bots: { choose: (question) => bots.choose(question), advise: (question) => bots.advise(question) },
  now: () => Date.now(),
  seed: () => crypto.getRandomValues(new Int32Array(1))[0] ?? 0,
});

expose({ ...engine, ping: () => true });
