import * as v from "valibot";
import { fail, ok, type Result } from "../protocol/result.ts";
import { CANCELLED, type Network, OFFLINE, type Reply, request } from "./network.ts";

/** Scryfall locks a caller out for up to a minute. Each further failure in a row doubles our backoff. */
const FIRST_BACKOFF = 65_000;
const LONGEST_BACKOFF = 8 * FIRST_BACKOFF;

/** A POST may count twice, with its preflight. */
const GAP_AFTER = { GET: 600, POST: 1_200 };

/** One site's requests, made one at a time and never too soon. Keep a single one for each site. */
export interface Service {
  /** A 404 is "not-found", and a 400 or 422 "bad-request". Nothing is retried here. */
  ask<T>(address: string, schema: v.GenericSchema<unknown, T>, init: RequestInit): Promise<Result<T>>;
  /** When the next request may leave, for a countdown. */
  readyAt(): number;
  readonly network: Network;
}

async function validated<T>(
  name: string,
  reply: Reply,
  schema: v.GenericSchema<unknown, T>,
): Promise<Result<T>> {
  if (reply.status === 404) return fail("not-found", `${name} found nothing.`);
  if (reply.status === 400 || reply.status === 422)
    return fail("bad-request", `${name} refused the request.`);
  if (reply.status !== 200) return fail("bad-reply", `${name} answered with error ${reply.status}.`);
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), await reply.body.text());
  return parsed.success ? ok(parsed.output) : fail("bad-reply", `${name} sent a reply that we cannot read.`);
}

export function createService(name: string, network: Network): Service {
  let readyAt = 0;
  let backoff = FIRST_BACKOFF;
  let busy = false;

  /** Waits out the request before and any backoff. False if cancelled first. */
  async function takeTurn(signal?: AbortSignal): Promise<boolean> {
    const kept = await network.backoffs.read(name);
    readyAt = Math.max(readyAt, kept?.until ?? 0);
    backoff = kept?.next ?? backoff;
    // A clock that was set back must not lengthen the wait.
    readyAt = Math.min(readyAt, network.now() + LONGEST_BACKOFF);
    while (!signal?.aborted && (busy || network.now() < readyAt)) {
      await network.sleep(busy ? GAP_AFTER.GET : readyAt - network.now(), signal);
    }
    if (signal?.aborted) return false;
    busy = true;
    return true;
  }

  return {
    network,
    readyAt: () => readyAt,

    async ask<T>(
      address: string,
      schema: v.GenericSchema<unknown, T>,
      init: RequestInit,
    ): Promise<Result<T>> {
      if (!network.isOnline()) return OFFLINE;
      if (!(await takeTurn(init.signal ?? undefined))) return CANCELLED;
      const reply = await request(network, address, init);
      busy = false;
      readyAt = network.now() + GAP_AFTER[init.method === "POST" ? "POST" : "GET"];
      if (init.signal?.aborted) return CANCELLED;
      if (reply && reply.status !== 429) {
        if (backoff !== FIRST_BACKOFF) await network.backoffs.write(name, { until: 0, next: FIRST_BACKOFF });
        backoff = FIRST_BACKOFF;
        return validated(name, reply, schema);
      }
      // A 429 has no CORS header, so a browser cannot tell it from a lost connection.
      readyAt = network.now() + backoff;
      backoff = Math.min(backoff * 2, LONGEST_BACKOFF);
      await network.backoffs.write(name, { until: readyAt, next: backoff });
      return fail(
        "unreachable",
        `${name} did not answer. The connection is down, or it wants us to slow down.`,
      );
    },
  };
}
