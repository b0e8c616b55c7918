import { type Failure, fail } from "../protocol/result.ts";

/** How long a site is left alone after failing to answer, and how long it will be next time. */
export interface Backoff {
  readonly until: number;
  readonly next: number;
}

/** Keeps each site's backoff where a reload or another tab will find it. Neither call may fail. */
export interface BackoffStore {
  read(site: string): Promise<Backoff | undefined>;
  write(site: string, backoff: Backoff): Promise<void>;
}

/** All that the clients touch of the world, so that tests can bring their own. */
export interface Network {
  fetch(address: string, init: RequestInit): Promise<Response>;
  /** False only when the device knows that it has no connection. */
  isOnline(): boolean;
  /** Milliseconds since 1970. */
  now(): number;
  /** Ends early, without an error, if the signal aborts. */
  sleep(milliseconds: number, signal?: AbortSignal): Promise<void>;
  /** How many milliseconds one request may take. */
  readonly timeout: number;
  readonly backoffs: BackoffStore;
}

export interface Progress {
  readonly done: number;
  readonly total: number;
}

/** How a caller follows a download, and ends it. */
export interface Job {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export const CANCELLED: Failure = fail("cancelled", "The download was cancelled.");
export const OFFLINE: Failure = fail("unreachable", "This device is offline.");

export const liveNetwork: Omit<Network, "backoffs"> = {
  fetch: (address, init) => fetch(address, init),
  isOnline: () => navigator.onLine,
  now: () => Date.now(),
  sleep: (milliseconds, signal) =>
    new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", wake);
        resolve();
      };
      const timer = setTimeout(wake, signal?.aborted ? 0 : milliseconds);
      signal?.addEventListener("abort", wake);
    }),
  timeout: 45_000,
};

export interface Reply {
  readonly status: number;
  readonly body: Blob;
}

/** A whole reply, never an opaque one. Null if it was refused, cut off, too slow or cancelled. */
export async function request(network: Network, address: string, init: RequestInit): Promise<Reply | null> {
  if (init.signal?.aborted) return null;
  // Safari before 17.4 has no AbortSignal.any.
  const control = new AbortController();
  const abort = (): void => control.abort();
  const timer = setTimeout(abort, network.timeout);
  init.signal?.addEventListener("abort", abort);
  try {
    const reply = await network.fetch(address, {
      ...init,
      mode: "cors",
      credentials: "omit",
      referrerPolicy: "no-referrer",
      signal: control.signal,
    });
    return { status: reply.status, body: await reply.blob() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
    init.signal?.removeEventListener("abort", abort);
  }
}
