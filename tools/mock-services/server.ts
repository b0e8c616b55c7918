import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { json, type MockRequest, plainText, type Reply } from "./reply.ts";
import { type MockCard, mockScryfall } from "./scryfall.ts";

const SMALLEST_GAP = 500;
const LOCKOUT = 30_000;
const ONE_PIXEL = "R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAUwAOw==";
const PICTURE: Reply = { status: 200, type: "image/gif", body: Buffer.from(ONE_PIXEL, "base64"), cors: true };
const TOO_MANY: Reply = { ...json({ object: "error", status: 429, code: "rate_limited" }, 429), cors: false };

const FAULTS = {
  "rate-limit": TOO_MANY,
  refusal: json({ object: "error", status: 400, code: "bad_request" }, 400),
  "server-error": plainText("Internal error", 500),
  "login-page": { status: 200, type: "text/html", body: "<p>Sign in to this Wi-Fi", cors: true },
  "no-cors": { ...PICTURE, cors: false },
} satisfies Record<string, Reply>;

export type Fault = keyof typeof FAULTS | "drop" | "hang";

export interface MockData {
  readonly cards?: readonly MockCard[];
  readonly sets?: readonly object[];
  /** CubeCobra's JSON for each cube, by id. */
  readonly cubes?: Readonly<Record<string, object>>;
  readonly now?: () => number;
}

export interface SeenRequest {
  readonly address: string;
  readonly time: number;
  readonly body: string;
  readonly status?: number;
}

export interface MockServices {
  /**
   * Takes a real address to the mock and, like a browser, rejects a reply without CORS.
   * A browser test calls it from `context.route`, and aborts the route when it rejects.
   */
  fetch(address: string, init?: RequestInit): Promise<Response>;
  readonly requests: readonly SeenRequest[];
  /** What goes wrong with the coming requests, one each. Null lets a request through. */
  readonly faults: (Fault | null)[];
  close(): Promise<void>;
}

/** Scryfall, its picture host and CubeCobra, on a free port of this machine. */
export async function startMockServices(data: MockData): Promise<MockServices> {
  const { cards = [], sets = [], cubes = {}, now = Date.now } = data;
  const scryfall = mockScryfall(cards, sets);
  const requests: SeenRequest[] = [];
  const faults: (Fault | null)[] = [];
  let openAt = 0;

  function answer(request: MockRequest): Reply {
    const { url, method, headers } = request;
    // A picture's address ends in its version, and takes no other parameter.
    if (url.host === "cards.scryfall.io")
      return /^(\?\d+)?$/.test(url.search) ? PICTURE : plainText("Forbidden", 403);
    if (url.host === "api.scryfall.com") {
      const tooSoon = now() < openAt;
      openAt =
        now() + (tooSoon ? LOCKOUT : /collection|search|named/.test(url.pathname) ? SMALLEST_GAP : 100);
      return tooSoon ? TOO_MANY : scryfall(request);
    }
    // Anything but a bare GET needs a preflight, which CubeCobra does not answer.
    if (method !== "GET" || headers["content-type"] || headers.authorization)
      return { ...plainText("", 404), cors: false };
    const cube = cubes[url.href.replace("https://cubecobra.com/cube/api/cubeJSON/", "")];
    return cube ? json(cube) : plainText("Not found.", 404);
  }

  const server = createServer(async (request, response) => {
    const url = new URL(`https:/${request.url}`);
    const body = await text(request).catch(() => "");
    const fault = faults.shift();
    const seen = { address: url.href, time: now(), body };
    if (fault === "drop" || fault === "hang") {
      requests.push(seen);
      if (fault === "drop") request.socket.destroy();
      return;
    }
    if (fault === "rate-limit") openAt = now() + LOCKOUT;
    const reply = fault
      ? FAULTS[fault]
      : answer({ url, method: request.method, headers: request.headers, body });
    requests.push({ ...seen, status: reply.status });
    if (reply.cors) response.setHeader("Access-Control-Allow-Origin", "*");
    response.writeHead(reply.status, { "Content-Type": reply.type }).end(reply.body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;

  return {
    requests,
    faults,
    async fetch(address, init): Promise<Response> {
      const { host, pathname, search } = new URL(address);
      const reply = await fetch(`http://127.0.0.1:${port}/${host}${pathname}${search}`, init);
      if (reply.headers.has("Access-Control-Allow-Origin")) return reply;
      await reply.body?.cancel();
      throw new TypeError("Failed to fetch");
    },
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
