import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_APPS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

const onPath = (commands: readonly string[]): string[] =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => commands.map((command) => join(folder, command)));

/** The path of a Chrome, Chromium or Edge on this machine. CHROME_PATH comes first. */
export function findBrowser(): string | undefined {
  const { CHROME_PATH, PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windowsFolders = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA];
  return [
    CHROME_PATH,
    ...onPath(COMMANDS),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...windowsFolders.flatMap((folder) => WINDOWS_APPS.map((app) => folder && join(folder, app))),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

export function launchOptions(): LaunchOptions {
  return { executablePath: findBrowser(), args: ["--disable-gpu", "--disable-quic"] };
}

/** Chromium's headless shell where there is one. It has no windows to set up, but also cannot install an app. */
export function shellOptions(): LaunchOptions {
  const shell = process.env.CHROME_PATH ? undefined : onPath(["chromium-headless-shell"]).find(existsSync);
  return { ...launchOptions(), ...(shell && { executablePath: shell }) };
}
