import { describe, expect, it } from "vitest";
import { textOf } from "./text.ts";

const littleEndian = (text) => Buffer.from(text, "utf16le");
const WINDOWS = { "’": "\x92", "—": "\x97", Œ: "\x8c" };
const windows1252 = (text) =>
  Buffer.from(
    text.replace(/[’—Œ]/g, (sign) => WINDOWS[sign]),
    "latin1",
  );

const WESTERN = [
  "Opt",
  "Séance",
  "1 Café",
  "Æther Vial\r\n",
  "4 Lim-Dûl’s Vault — Œuvre",
  "4 Opt\n".repeat(50_000).concat("1 Lórien Revealed"),
];
const WIDER = ["4 稲妻\n2 選択\n", "1 一つの指輪\n", "1 🐉 Dragon", "4 Молния\n"];

describe.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-16LE", littleEndian],
  ["UTF-16BE", (text) => littleEndian(text).swap16()],
])("%s", (_, encoded) => {
  it.each([...WESTERN, ...WIDER])("reads text %# with and without a byte-order mark", (text) => {
    expect(textOf(encoded(text))).toBe(text);
    expect(textOf(encoded(`\uFEFF${text}`))).toBe(text);
  });

  it("reads a marked text that has no Latin letter", () => {
    expect(textOf(encoded("\uFEFF一つの指輪"))).toBe("一つの指輪");
  });
});

it.each(WESTERN)("reads text %# as Windows-1252", (text) => {
  expect(textOf(windows1252(text))).toBe(text);
});

it.each(["", "Opt\0\nSéance", "\x1b[32mSéance\x1b[0m"])("is not misled by the controls in %j", (text) => {
  expect(textOf(Buffer.from(text))).toBe(text);
  expect(textOf(windows1252(text))).toBe(text);
});
