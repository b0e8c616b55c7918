import { expect, test } from "vitest";
import { range } from "../../engine/arrays.ts";
import { pack, unpack } from "./packing.ts";

test("a packed path is the same drawing, with its repeated commands written out", () => {
  expect(
    unpack(
      pack("M155 18 80 39l16 56 188-53zm-3 0 4 4h7V512a47 47 0 0 1 5 21q1 2 3 4t5 6c1 2 3 4 5 6s1 2 3 4Z"),
    ),
  ).toBe("M155 18L80 39l16 56l188 -53zm-3 0l4 4h7V512a47 47 0 0 1 5 21q1 2 3 4t5 6c1 2 3 4 5 6s1 2 3 4Z");
});

test("every whole number comes back, up to the radius of a nearly flat arc", () => {
  const path = range(20_001)
    .map((place) => `h${place - 10_000}`)
    .join("");
  expect(unpack(pack(path))).toBe(path);
});
