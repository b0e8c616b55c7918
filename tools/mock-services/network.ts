import type { Backoff, BackoffStore, Network } from "../../src/services/network.ts";
import { type MockData, type MockServices, startMockServices } from "./server.ts";

/** A network that reaches only a new mock. Both keep a clock of their own, on which sleeping takes no time. */
export async function startMockNetwork(data: MockData): Promise<{ mock: MockServices; network: Network }> {
  let time = Date.UTC(2026, 0, 1);
  const now = (): number => time;
  const mock = await startMockServices({ ...data, now });
  const sleep = async (milliseconds: number): Promise<void> => {
    const until = time + milliseconds;
    await new Promise(setImmediate);
    time = Math.max(time, until);
  };
  const kept = new Map<string, Backoff>();
  const backoffs: BackoffStore = {
    read: async (site) => kept.get(site),
    write: async (site, backoff) => void kept.set(site, backoff),
  };
  return {
    mock,
    network: { backoffs, fetch: mock.fetch, isOnline: () => true, now, sleep, timeout: 10_000 },
  };
}
