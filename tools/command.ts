import { readFileSync } from "node:fs";
import { resolve } from "node:path";

/** Runs a command: `--help` prints the usage, and a refusal is one line and exit status 1. */
export async function runCommand(usage: string, main: () => void | Promise<void>): Promise<void> {
  // A reader such as `head` may stop listening.
  process.stdout.on("error", () => process.exit());
  if (process.argv.includes("--help") || process.argv.includes("-h")) return console.log(usage);
  try {
    await main();
  } catch (error) {
    console.error((error instanceof Error ? error.message : String(error)).split("\n")[0]);
    process.exitCode = 1;
  }
}

/** npm runs scripts from the project's root, so a path is taken from where the user stood. */
export function readInput(path: string): Buffer<ArrayBuffer> {
  try {
    return readFileSync(resolve(process.env.INIT_CWD ?? ".", path));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${path}: ${code === "ENOENT" ? "there is no such file" : code}.`);
  }
}

export function wholeFlag(flag: string, text: string, least: number, most: number): number {
  const value = Number(text);
  if (text.trim() !== "" && Number.isInteger(value) && value >= least && value <= most) return value;
  throw new Error(`${flag} must be a whole number from ${least} to ${most}, not "${text}".`);
}
