// biome-ignore lint/style/noRestrictedImports: this is the one module that talks to the worker
import { wrap } from "comlink";
import {
  BOT_DEADLINE,
  type EngineApi,
  type PortMessage,
  PROGRESS_CHANNEL,
  type Progress,
} from "../protocol/api.ts";
import { CALLS, type CallKind, forwarded } from "../protocol/calls.ts";
import { withDeadline } from "../protocol/deadline.ts";
import { fail, type Result } from "../protocol/result.ts";
// biome-ignore lint/style/noRestrictedImports: only its address
import workerAddress from "../worker/worker.ts?worker&url";

type CallName = keyof EngineApi;
type Remote = Record<CallName, (...parameters: unknown[]) => Result<unknown>> & { ping(): true };

const PING_EVERY = 1000;
/** A worker that leaves a ping unanswered is dead, and a live one past the deadline is stuck on its storage. */
const TIMEOUTS = { usual: { ping: 4000, deadline: 12_000 }, slow: { ping: 20_000, deadline: 120_000 } };

function startWorker(name: "engine" | "bots"): Worker {
  const address = new URL(workerAddress, import.meta.url);
  // The service worker sets a worker's security policy by its address.
  address.searchParams.set("role", name);
  return new Worker(address, { type: "module", name });
}

function startBots(engineWorker: Worker): Worker {
  const botWorker = startWorker("bots");
  const { port1, port2 } = new MessageChannel();
  engineWorker.postMessage({ port: port1 } satisfies PortMessage, [port1]);
  botWorker.postMessage({ port: port2 } satisfies PortMessage, [port2]);
  return botWorker;
}

/** The two workers. They hold nothing that the log does not, so either can be replaced at any time. */
class Workers {
  private readonly engineWorker = startWorker("engine");
  /** Started when a bot is first needed, so that a launch does not wait for it. */
  private botWorker: Worker | undefined;
  private readonly remote = wrap<Remote>(this.engineWorker);

  /** Null when the worker is dead or stuck. */
  async call(name: CallName, parameters: unknown[]): Promise<Result<unknown> | null> {
    const { needsBots, isSlow }: CallKind = CALLS[name];
    if (needsBots) this.botWorker ??= startBots(this.engineWorker);
    const started = performance.now();
    const { ping, deadline } = TIMEOUTS[isSlow ? "slow" : "usual"];
    const answer: Promise<Result<unknown> | null> = this.remote[name](...parameters);
    const isAlive = (): Promise<unknown> =>
      withDeadline(Promise.race([answer, this.remote.ping()]), ping, () => null);
    // Counted in waits rather than by the clock, which runs on while the app is frozen in the background.
    for (let waited = 0; waited < deadline; waited += PING_EVERY) {
      const result = await withDeadline(answer, PING_EVERY, () => null);
      if (result) {
        // A slow call puts many questions to the bots, so its length says that they are late only if it failed.
        const isLate = performance.now() - started >= BOT_DEADLINE && !(isSlow && result.ok);
        if (needsBots && isLate) this.stopBots();
        return result;
      }
      if (!(await isAlive())) break;
    }
    return null;
  }

  private stopBots(): void {
    this.botWorker?.terminate();
    this.botWorker = undefined;
  }

  /** Ending a worker also aborts any write that it left hanging. */
  stop(): void {
    this.engineWorker.terminate();
    this.stopBots();
  }
}

let workers = new Workers();

async function call(
  name: CallName,
  parameters: unknown[],
  { canRetry }: CallKind = CALLS[name],
): Promise<Result<unknown>> {
  const asked = workers;
  const result = await asked.call(name, parameters);
  if (result) return result;
  if (workers === asked) {
    asked.stop();
    workers = new Workers();
  }
  if (canRetry) return call(name, parameters, {});
  return fail(
    "worker-silent",
    "The app got stuck and has restarted, so your last step may not be saved. What you see now is. If it happens again, close the app and open it afresh.",
  );
}

/** The engine's worker. Every call answers with a result, and a dead worker is replaced. */
export const engine = forwarded<EngineApi>(CALLS, call);

/** Listens to the reports of how far a task has come. Returns the way to stop. */
export function onProgress(task: string, listener: (share: number) => void): () => void {
  const channel = new BroadcastChannel(PROGRESS_CHANNEL);
  channel.onmessage = ({ data }: MessageEvent<Progress>): void =>
    void (data.task === task && listener(data.share));
  return () => channel.close();
}
