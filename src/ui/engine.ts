// biome-ignore lint/style/noRestrictedImports: this is the one module that talks to the worker
import { wrap } from "comlink";
import {
  BOT_DEADLINE,
  type EngineApi,
  type Introduction,
  THINKING_CHANNEL,
  type Thinking,
} from "../protocol/api.ts";
import { withDeadline } from "../protocol/deadline.ts";
import { fail, type Result } from "../protocol/result.ts";

type Calls = Record<string, (...parameters: unknown[]) => Promise<Result<unknown>>>;

const PULSE_EVERY = 1000;
/** A worker that leaves a ping unanswered is dead, and a live one past the deadline is stuck on its storage. */
const PATIENCE = { usual: { ping: 4000, deadline: 12_000 }, long: { ping: 20_000, deadline: 120_000 } };
const LONG_CALLS = /^(review|backUp|restore|preview|export|listStatus|removePictures|(un)?deleteList)/;
/** These change nothing, so they are asked again after a restart. */
const QUESTIONS = /^(open|list|read)/;
const BOT_CALLS = /^(playBot|hint|review)$/;

function introduce(engineWorker: Worker): Worker {
  const botWorker = new Worker(new URL("../worker/bots.worker.ts", import.meta.url), { type: "module" });
  const { port1, port2 } = new MessageChannel();
  engineWorker.postMessage({ line: port1 } satisfies Introduction, [port1]);
  botWorker.postMessage({ line: port2 } satisfies Introduction, [port2]);
  return botWorker;
}

/** The two workers. They hold nothing that the log does not, so either can be replaced at any time. */
class Crew {
  private readonly engineWorker = new Worker(new URL("../worker/engine.worker.ts", import.meta.url), {
    type: "module",
  });
  /** Started when a bot is first needed, so that a launch does not wait for it. */
  private botWorker: Worker | undefined;
  private readonly remote = wrap<Calls>(this.engineWorker);

  /** Null when the worker is dead or stuck. */
  async call(name: string, parameters: unknown[]): Promise<Result<unknown> | null> {
    if (BOT_CALLS.test(name)) this.botWorker ??= introduce(this.engineWorker);
    const started = performance.now();
    const { ping, deadline } = PATIENCE[LONG_CALLS.test(name) ? "long" : "usual"];
    const answer: Promise<Result<unknown> | null> =
      this.remote[name]?.(...parameters) ?? Promise.resolve(null);
    const pulse = (): Promise<unknown> =>
      withDeadline(Promise.race([answer, this.remote.ping?.()]), ping, () => null);
    // Counted in waits rather than by the clock, which runs on while the app is frozen in the background.
    for (let waited = 0; waited < deadline; waited += PULSE_EVERY) {
      const result = await withDeadline(answer, PULSE_EVERY, () => null);
      if (result) {
        if (BOT_CALLS.test(name) && performance.now() - started >= BOT_DEADLINE) this.dismissBots();
        return result;
      }
      if (!(await pulse())) break;
    }
    return null;
  }

  private dismissBots(): void {
    this.botWorker?.terminate();
    this.botWorker = undefined;
  }

  /** Ending a worker also aborts any write that it left hanging. */
  dismiss(): void {
    this.engineWorker.terminate();
    this.dismissBots();
  }
}

let crew = new Crew();

async function call(
  name: string,
  parameters: unknown[],
  retry = QUESTIONS.test(name),
): Promise<Result<unknown>> {
  const asked = crew;
  const result = await asked.call(name, parameters);
  if (result) return result;
  if (crew === asked) {
    asked.dismiss();
    crew = new Crew();
  }
  if (retry) return call(name, parameters, false);
  return fail(
    "worker-silent",
    "The app got stuck and has restarted, so your last step may not be saved. What you see now is. If it happens again, close the app and open it afresh.",
  );
}

/** The engine's worker. Every call answers with a result, and a dead worker is replaced. */
export const engine = new Proxy({} as EngineApi, {
  get:
    (_, name: string) =>
    (...parameters: unknown[]) =>
      call(name, parameters),
});

/** Listens to the bots' reports of progress. Returns the way to stop. */
export function onThinking(listener: (thinking: Thinking) => void): () => void {
  const channel = new BroadcastChannel(THINKING_CHANNEL);
  channel.onmessage = (event: MessageEvent<Thinking>): void => listener(event.data);
  return () => channel.close();
}
