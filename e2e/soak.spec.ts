import { spawnSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { FORMATS } from "../src/formats.ts";

test("each format survives a killed page, worker or browser", () => {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--import", "tsx", "tools/soak.ts", "--kills", String(FORMATS.length)],
    { encoding: "utf8" },
  );
  expect(status, stderr).toBe(0);
  expect(stdout).toContain(`Killed ${FORMATS.length} times`);
});
