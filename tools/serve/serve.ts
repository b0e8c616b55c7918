#!/usr/bin/env node
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { runCommand, wholeFlag } from "../command.ts";
import { banner, serveBuild } from "./server.ts";

const USUAL_PORT = 4173;
const BUILD = fileURLToPath(new URL("../../dist", import.meta.url));

const USAGE = `Usage: pocket-draft [--port N] [--host ADDRESS]

Serves Pocket Draft, and prints a QR code for phones on the same network.

  --port N         the port to listen on (${USUAL_PORT}, or any free one if that is taken)
  --host ADDRESS   the address to listen on (all; localhost keeps it to this computer)`;

await runCommand(USAGE, async () => {
  const { values } = parseArgs({
    options: { port: { type: "string" }, host: { type: "string", default: "0.0.0.0" } },
  });
  const serve = (port: number): Promise<Server> => serveBuild(BUILD, port, values.host);
  const server = await (values.port === undefined
    ? serve(USUAL_PORT).catch(() => serve(0))
    : serve(wholeFlag("--port", values.port, 0, 65535)));
  const interfaces = Object.values(networkInterfaces()).flatMap((found) => found ?? []);
  console.log(banner(values.host, (server.address() as AddressInfo).port, interfaces));
});
