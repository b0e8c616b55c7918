import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { sumOf } from "../../src/engine/arrays.ts";
import { runCommand } from "../command.ts";

function matches(file: string, pattern: RegExp): string[] {
  const found = [...readFileSync(`dist/${file}`, "utf8").matchAll(pattern)].map(([, path = ""]) => path);
  if (found.length === 0) throw new Error(`dist/${file} names no files.`);
  return [...new Set(found)];
}

await runCommand("Checks the built app against its two budgets of bytes.", () => {
  const budgets = [
    // The index page links every chunk that the home screen imports.
    {
      what: "Page code and styles for the home screen",
      most: 30,
      files: ["index.html", ...matches("index.html", /"\.\/([^"]+\.(?:js|css))"/g)],
    },
    { what: "The whole precached app", most: 700, files: ["sw.js", ...matches("sw.js", /"url":"([^"]+)"/g)] },
  ];
  for (const { what, most, files } of budgets) {
    const size = sumOf(files, (file) => gzipSync(readFileSync(`dist/${file}`)).length) / 1000;
    console.log(`${what}: ${size.toFixed(1)} kB gzip (at most ${most})`);
    if (size > most) throw new Error(`${what} is over its budget.`);
  }
});
