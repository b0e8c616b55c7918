import type { IncomingHttpHeaders } from "node:http";

export interface MockRequest {
  readonly url: URL;
  readonly method?: string;
  readonly headers: IncomingHttpHeaders;
  readonly body: string;
}

export interface Reply {
  readonly status: number;
  readonly type: string;
  readonly body: string | Uint8Array;
  /** Whether it allows other origins to read it. */
  readonly cors: boolean;
}

export function json(value: unknown, status = 200): Reply {
  return { status, type: "application/json; charset=utf-8", body: JSON.stringify(value), cors: true };
}

export function plainText(body: string, status: number): Reply {
  return { status, type: "text/plain", body, cors: true };
}
