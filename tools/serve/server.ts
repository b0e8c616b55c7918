import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { NetworkInterfaceInfo } from "node:os";
import sirv from "sirv";
import { renderUnicodeCompact } from "uqr";

/** Serves a built app, at the root or under a folder such as "/games/draft". */
export async function serveBuild(
  directory: string,
  port: number,
  host: string,
  folder = "",
): Promise<Server> {
  const files = sirv(directory, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (request.url?.startsWith(`${folder}/`)) {
      request.url = request.url.slice(folder.length);
      files(request, response);
    } else response.writeHead(404).end();
  });
  await once(server.listen(port, host), "listening");
  return server;
}

const EVERYWHERE = ["0.0.0.0", "::"];
const HERE_ONLY = /^(localhost|127\.|::1$)/;

function addressOf(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;
}

/** What to print once the server listens: its address, and a code for phones if they can reach it. */
export function banner(
  host: string,
  port: number,
  interfaces: readonly Pick<NetworkInterfaceInfo, "address" | "family" | "internal">[],
): string {
  const isEverywhere = EVERYWHERE.includes(host);
  const shared = isEverywhere
    ? interfaces.find(({ family, internal }) => family === "IPv4" && !internal)?.address
    : host;
  const opening = `Pocket Draft is at ${addressOf(isEverywhere ? "localhost" : host, port)}`;
  const https = "A phone can play over plain HTTP, but installing the app and using it offline need HTTPS.";
  if (!shared || HERE_ONLY.test(shared)) return `${opening}\nOnly this computer can reach it.\n${https}`;
  const address = addressOf(shared, port);
  return [
    opening,
    `On a phone on the same network, scan this or open ${address}`,
    renderUnicodeCompact(address),
    https,
  ].join("\n");
}
