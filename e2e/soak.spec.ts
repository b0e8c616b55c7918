import { spawnSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { SOAKED } from "../tools/browser/soak.ts";

test("each format survives a killed page, worker or browser", () => {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--import", "tsx", "tools/soak.ts", "--kills", String(SOAKED.length)],
    { encoding: "utf8" },
  );
  expect(status, stderr).toBe(0);
  expect(stdout).toContain(`Killed ${SOAKED.length} times`);
});
