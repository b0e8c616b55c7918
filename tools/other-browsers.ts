import { setTimeout as pause } from "node:timers/promises";
import { parseArgs } from "node:util";
import { DRAFTS, type FormatEntry } from "../src/formats.ts";
import { DRIVERS, type Driver } from "./browser/drivers.ts";
import { AUTOPLAY, visitOnce } from "./browser/visit.ts";
import { runCommand } from "./command.ts";

const USAGE = `Usage: npm run test:other-browsers -- [firefox] [webkit]

Plays a solo draft of every format with the server stopped, builds a deck, and plays each of the two games to its end.
Needs Firefox, and WebKitWebDriver with xvfb-run (Debian: firefox-esr webkit2gtk-driver xvfb xauth).`;

const PATIENCE = 300_000;
/** No step should show a complaint. */
const COMPLAINT = `document.querySelector("[role=alert], .notice")?.textContent`;

/** A person at the app, in whichever browser the driver has. */
class Visitor {
  private readonly driver: Driver;

  constructor(driver: Driver) {
    this.driver = driver;
  }

  /** Runs the body of a function in the page until it answers true. */
  async until(what: string, body: string): Promise<void> {
    for (const started = Date.now(); Date.now() - started < PATIENCE; await pause(100)) {
      const answer = await this.driver.run(`if (${COMPLAINT}) return ${COMPLAINT};\n${body}`);
      if (answer === true) return;
      if (answer) throw new Error(`While waiting for ${what}, the app said: ${answer}`);
    }
    throw new Error(`Gave up waiting for ${what}.`);
  }

  /** Loads the app afresh, a human moment after the last tap: WebKit stays blocked by a page left mid-transaction. */
  async reopen(address: string): Promise<void> {
    await pause(700);
    await this.driver.open(address);
  }

  see(text: string): Promise<void> {
    return this.until(text, `return document.body.textContent.includes("${text}")`);
  }

  async tap(...texts: string[]): Promise<void> {
    for (const text of texts) {
      await this.until(
        text,
        `const target = [...document.querySelectorAll("button:enabled:not([aria-disabled=true]), label")]
          .find(({ textContent }) => textContent.includes("${text}"));
        target?.click();
        return !!target;`,
      );
    }
  }

  /** Taps at random until the page says `text`. */
  playTo(text: string, what: string): Promise<void> {
    return this.until(
      `the end of ${what}`,
      `${AUTOPLAY}; autoplay(); return document.body.textContent.includes("${text}");`,
    );
  }

  async draft({ game, title }: FormatEntry): Promise<void> {
    await this.driver.run(`location.assign("#/new/${game}")`);
    await this.tap(title, "Start the draft");
    await this.playTo("Draft complete", title);
  }
}

async function playAlone(driver: Driver, report: (line: string) => void): Promise<void> {
  const visitor = new Visitor(driver);
  const home = await visitOnce((address) => driver.open(address).then(() => visitor.see("Ready offline")));
  await driver.open(`${home}?offline`);

  for (const [place, format] of DRAFTS.entries()) {
    await visitor.draft(format);
    if (format.game === "magic") {
      await visitor.reopen(`${home}?${place}`);
      await visitor.tap("Building decks", "Build your deck", "Suggest", "Our pick", "Done");
      await visitor.see("Deck ready");
    }
    await visitor.reopen(`${home}?${place}-saved`);
    await visitor.until(
      `one save of each draft`,
      `return document.querySelectorAll("button.draft").length === ${place + 1}`,
    );
    report(`${format.id} ran offline to its end`);
  }

  await visitor.tap("Dominion grid · Base", "Play it here");
  await visitor.playTo("Game over", "Dominion");
  report("dominion ran offline to its end");

  await visitor.reopen(`${home}?quick`);
  await visitor.tap("Quick game");
  await visitor.playTo("Game over", "Magic");
  report("magic ran offline to its end");
}

await runCommand(USAGE, async () => {
  const { positionals } = parseArgs({ allowPositionals: true });
  for (const name of positionals.length > 0 ? positionals : DRIVERS.keys()) {
    const driver = await DRIVERS.get(name)?.();
    if (!driver) throw new Error(`There is no driver for ${name}. See --help.`);
    await playAlone(driver, (line) => console.log(`${name}: ${line}.`)).finally(driver.quit);
  }
});
