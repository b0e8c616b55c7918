import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { runCommand } from "../command.ts";
import { findBrowser } from "./find.ts";

function isRootOnDebian(): boolean {
  const release = "/etc/os-release";
  return (
    process.getuid?.() === 0 && existsSync(release) && /^ID=debian$/m.test(readFileSync(release, "utf8"))
  );
}

await runCommand("Finds a browser for the tests, or installs one.", () => {
  if (findBrowser()) return;
  const install = isRootOnDebian()
    ? "apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium chromium-headless-shell"
    : "npx playwright install --no-shell chromium";
  console.error(`No Chrome, Chromium or Edge was found. Running: ${install}`);
  spawnSync(install, { shell: true, stdio: "inherit" });
  if (!findBrowser())
    throw new Error("Install Chrome, Chromium or Edge, or set CHROME_PATH to one, and run the tests again.");
});
