import { expose, wrap } from "comlink";
import { type BotApi, PROGRESS_CHANNEL } from "../protocol/api.ts";
import { connectTo } from "../store/database.ts";
import { createEngine } from "./engine.ts";
import { onPort } from "./port.ts";

/** The page sends a port to the bots before the first call that needs them, and again whenever it replaces their worker. */
let bots: BotApi;
onPort((port) => {
  bots = wrap<BotApi>(port);
});

const page = new BroadcastChannel(PROGRESS_CHANNEL);
const engine = createEngine({
  database: connectTo("pocket-draft"),
  bots: { choose: (question) => bots.choose(question), advise: (question) => bots.advise(question) },
  report: (progress) => page.postMessage(progress),
  now: () => Date.now(),
  seed: () => crypto.getRandomValues(new Int32Array(1))[0] ?? 0,
});

expose({ ...engine, ping: () => true });
