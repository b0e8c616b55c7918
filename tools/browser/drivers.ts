import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";

export interface Driver {
  open(address: string): Promise<unknown>;
  /** Runs the body of a function in the page. */
  run(body: string): Promise<unknown>;
  quit(): Promise<unknown>;
}

function onPath(...commands: string[]): string {
  const found = commands
    .map((command) => spawnSync("which", [command], { encoding: "utf8" }).stdout.trim())
    .find(Boolean);
  if (!found) throw new Error(`${commands[0]} is not installed. See --help.`);
  return found;
}

async function firefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox", "firefox-esr"),
  });
  const page = await browser.newPage();
  return {
    open: (address) => page.goto(address),
    run: (body) => page.evaluate(`(() => {${body}})()`),
    quit: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function webkit(): Promise<Driver> {
  const port = await freePort();
  const driver = spawn(onPath("xvfb-run"), ["-a", onPath("WebKitWebDriver"), `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const stop = (): boolean => process.kill(-(driver.pid ?? Number.NaN));
  const post = async (path: string, body: object): Promise<{ sessionId?: string }> => {
    const reply = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: "POST",
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`WebKit: ${value.message || value.error}`);
    return value;
  };
  await pause(4000);
  const { sessionId } = await post("", { capabilities: {} }).catch((error: unknown) => {
    stop();
    throw error;
  });
  return {
    open: (url) => post(`/${sessionId}/url`, { url }),
    run: (script) => post(`/${sessionId}/execute/sync`, { script, args: [] }),
    quit: async () => stop(),
  };
}

export const DRIVERS = new Map([
  ["firefox", firefox],
  ["webkit", webkit],
]);
