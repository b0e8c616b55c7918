// Plain JavaScript, because it runs before anything is installed.
import { execSync } from "node:child_process";
import { lstatSync, statSync, unlinkSync } from "node:fs";

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json") - 1000) {
  // `npm ci` empties node_modules first, and would do so through a link to another checkout's.
  if (lstatSync("node_modules", { throwIfNoEntry: false })?.isSymbolicLink()) unlinkSync("node_modules");
  console.error("Installing packages…");
  // Standard output is kept for the command that follows.
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", { stdio: ["ignore", 2, 2] });
}
