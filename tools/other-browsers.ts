import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { parseArgs } from "node:util";
import puppeteer from "puppeteer-core";
import { AUTOPLAY, visitOnce } from "./browser/visit.ts";
import { runCommand } from "./command.ts";

const USAGE = `Usage: npm run test:other-browsers -- [firefox] [webkit]

Plays a solo Winston draft to a finished deck, with the server stopped.
Needs Firefox, and WebKitWebDriver with xvfb-run (Debian: firefox-esr webkit2gtk-driver xvfb xauth).`;

interface Driver {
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

async function playSolo({ open, run }: Driver): Promise<void> {
  const until = async (what: string, body: string): Promise<void> => {
    for (let tries = 0; !(await run(body)); tries++) {
      if (tries > 1500) throw new Error(`Gave up waiting for ${what}.`);
      await pause(150);
    }
  };
  const see = (text: string): Promise<void> =>
    until(text, `return document.body.textContent.includes("${text}")`);
  const tap = (text: string): Promise<void> =>
    until(
      text,
      `const button = [...document.querySelectorAll("button:enabled:not([aria-disabled=true])")].find((b) => b.textContent.includes("${text}"));
      button?.click();
      return !!button;`,
    );

  const home = await visitOnce((address) => open(address).then(() => see("Ready offline")));
  await open(`${home}?offline`);
  await tap("New draft");
  await tap("Start the draft");
  await see("Pile 1");
  await until("the last pile", `${AUTOPLAY}; return !autoplay();`);
  await open(`${home}?again`);
  for (const text of ["Building decks", "Build your deck", "Suggest", "Our pick", "Done"]) await tap(text);
  await see("Deck ready");
}

const DRIVERS = new Map([
  ["firefox", firefox],
  ["webkit", webkit],
]);

await runCommand(USAGE, async () => {
  const { positionals } = parseArgs({ allowPositionals: true });
  for (const name of positionals.length > 0 ? positionals : DRIVERS.keys()) {
    const driver = await DRIVERS.get(name)?.();
    if (!driver) throw new Error(`There is no driver for ${name}. See --help.`);
    await playSolo(driver).finally(driver.quit);
    console.log(`${name}: a solo draft ran offline, to a finished deck.`);
  }
});
