import { renderUnicodeCompact } from "uqr";
import { expect, it } from "vitest";
import { banner } from "./server.ts";

const interfaces = [
  { address: "127.0.0.1", family: "IPv4", internal: true },
  { address: "192.0.2.7", family: "IPv4", internal: false },
];

it("gives phones a code for the network's address, and warns about HTTPS", () => {
  const text = banner("0.0.0.0", 4173, interfaces);
  expect(text).toMatch(/^Pocket Draft is at http:\/\/localhost:4173\/\n/);
  expect(text).toContain(renderUnicodeCompact("http://192.0.2.7:4173/"));
  expect(text).toContain("HTTPS");
});

it("gives no code for an address that phones cannot reach", () => {
  expect(banner("::1", 80, interfaces)).toMatch(/http:\/\/\[::1\]:80\/\nOnly this computer/);
});
