/** The first file of both workers, which are told apart by name. One build serves the two, so each game ships once. */
import { expose, wrap } from "comlink";
import { type BotApi, type PortMessage, PROGRESS_CHANNEL, type Progress } from "../protocol/api.ts";
import { connectTo } from "../store/database.ts";
import { createBots } from "./bots.ts";
import { createEngine } from "./engine.ts";

const page = new BroadcastChannel(PROGRESS_CHANNEL);
const report = (progress: Progress): void => page.postMessage(progress);

/** Hands over each new port to the other worker. It bypasses the page, which must not see a bot's cards. */
function onPort(connect: (port: MessagePort) => void): void {
  self.addEventListener("message", (event) => {
    const { port } = (event as MessageEvent<Partial<PortMessage>>).data;
    if (port) connect(port);
  });
}

function serveEngine(): void {
  // The page sends a port before the first call that needs the bots, and again whenever it replaces their worker.
  let bots: BotApi;
  onPort((port) => {
    bots = wrap<BotApi>(port);
  });
  const engine = createEngine({
    database: connectTo("pocket-draft"),
    bots: {
      choose: (question) => bots.choose(question),
      advise: (question) => bots.advise(question),
      planPool: (layout, seat) => bots.planPool(layout, seat),
      hint: (question) => bots.hint(question),
      simulate: (...games) => bots.simulate(...games),
    },
    report,
    now: () => Date.now(),
    seed: () => crypto.getRandomValues(new Int32Array(1))[0] ?? 0,
  });
  expose({ ...engine, ping: () => true });
}

if (self.name === "bots") onPort((port) => expose(createBots(report), port));
else serveEngine();
