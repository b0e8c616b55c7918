import * as v from "valibot";
import { expect, it } from "vitest";
import { looksSame, visibleName } from "./names.ts";
import { recordOf } from "./schemas.ts";

it.each([
  "\u200b",
  " \u00a0",
  "\u200d",
  "\u2060\ufeff",
  "\u3164",
  "\u2800",
  "\u00ad",
  "\u202e",
  "\ufe0f",
  "\u0301",
  "\0",
])("finds no name in %j", (typed) => expect(visibleName(typed)).toBe(""));

it.each(["Zoë", "李", "👩‍🔬", "❤️", "علی‌رضا", "7", "Ana B."])("keeps %s as it is", (name) => {
  expect(visibleName(` \u200b${name}\n`)).toBe(name);
});

it.each(["ZOË B", "Zoe\u0308 B", "Zo\u200dë \u200b B", "Ｚoë\u00a0B", "Z\u043eë \u0392"])(
  "takes %j for Zoë B",
  (name) => {
    expect(looksSame(name, "Zoë B")).toBe(true);
  },
);

it("tells apart names that look different", () => {
  expect([looksSame("Zoe", "Zoë"), looksSame("Яна", "Ана"), looksSame("🐉", "🐈")]).toEqual([
    false,
    false,
    false,
  ]);
});

it("keeps any name as a record's key, and checks its value", () => {
  const json = '{"constructor":1,"__proto__":2,"prototype":3}';
  expect(JSON.stringify(v.parse(recordOf(v.number()), JSON.parse(json)))).toBe(json);
  expect([{ constructor: "1" }, null, 4].some((bad) => v.is(recordOf(v.number()), bad))).toBe(false);
});
