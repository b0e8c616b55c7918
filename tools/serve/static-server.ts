import { once } from "node:events";
import { createServer, type Server } from "node:http";
import sirv from "sirv";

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
