import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { parseArgs } from "node:util";
import { runCommand, wholeNumber } from "./command.ts";
import { serveBuild } from "./static-server.ts";

const USUAL_PORT = 4173;

const USAGE = `Usage: npm start -- [--port N] [--host ADDRESS]

Builds the app and serves it. --host 0.0.0.0 lets phones on the same network play.`;

await runCommand(USAGE, async () => {
  const { values } = parseArgs({
    options: { port: { type: "string" }, host: { type: "string", default: "localhost" } },
  });
  const serve = (port: number): Promise<Server> => serveBuild("dist", port, values.host);
  const server = await (values.port === undefined
    ? serve(USUAL_PORT).catch(() => serve(0))
    : serve(wholeNumber("--port", values.port, 0, 65535)));
  console.log(`Pocket Draft is at http://${values.host}:${(server.address() as AddressInfo).port}/`);
});
