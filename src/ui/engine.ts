import { wrap } from "comlink";
import type { EngineApi, Introduction } from "../protocol/api.ts";
import { withDeadline } from "../protocol/deadline.ts";
import { type Failure, fail } from "../protocol/result.ts";

const DEADLINE = 15_000;

const engineWorker = new Worker(new URL("../worker/engine.worker.ts", import.meta.url), { type: "module" });
const botWorker = new Worker(new URL("../worker/bots.worker.ts", import.meta.url), { type: "module" });

function introduce(worker: Worker, line: MessagePort): void {
  worker.postMessage({ line } satisfies Introduction, [line]);
}

const { port1, port2 } = new MessageChannel();
introduce(engineWorker, port1);
introduce(botWorker, port2);

const remote = wrap<Record<string, (...parameters: unknown[]) => Promise<unknown>>>(engineWorker);

function silence(): Failure {
  return fail("worker-silent", "The app has stopped answering. Reload it to go on from your last move.");
}

/** The engine's worker. Every call answers with a result, even if the worker is dead. */
export const engine = new Proxy({} as EngineApi, {
  get:
    (_, name: string) =>
    (...parameters: unknown[]) =>
      withDeadline(Promise.resolve(remote[name]?.(...parameters)), DEADLINE, silence),
});
