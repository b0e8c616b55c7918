import type { WorkboxPlugin } from "workbox-core";

const SEALED = "default-src 'none'; script-src 'self'";

/** Only the engine downloads. A list may keep its own pictures on any host, so it is held to HTTPS alone. */
function policyFor(address: string): string {
  return new URL(address).searchParams.get("role") === "engine" ? `${SEALED}; connect-src https:` : SEALED;
}

/** The page's policy does not bind its workers, and a static host sets no headers, so they are added here. */
export const workerPolicy: WorkboxPlugin = {
  async handlerWillRespond({ request, response }): Promise<Response> {
    if (request.destination !== "worker") return response;
    const headers = new Headers(response.headers);
    headers.set("Content-Security-Policy", policyFor(request.url));
    return new Response(response.body, { status: response.status, headers });
  },
};
