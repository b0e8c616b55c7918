import { expect, it } from "vitest";
import { range } from "../../src/engine/arrays.ts";
import { treeScore } from "../../src/magic/ratings/scorer.ts";
import { spearman } from "../reference/compare.ts";
import { boost } from "./boost.ts";
import type { Data, Measured } from "./data.ts";
import { fitModel } from "./fit.ts";
import { solveRidge, tableOf, toLinear } from "./ridge.ts";

const example = (features: Record<string, number>, target: number) => ({
  features: new Map(Object.entries(features)),
  target,
  weight: 1,
});

it("computes Spearman's correlation, with ties sharing a rank", () => {
  // 1 − 6Σd² / n(n² − 1), with Σd² = 4 and n = 5.
  expect(spearman([1, 2, 3, 4, 50], [2, 1, 4, 3, 5])).toBeCloseTo(0.8);
  expect(spearman([1, 1, 2], [1, 2, 3])).toBeCloseTo(Math.sqrt(3) / 2);
});

it("recovers a straight line", () => {
  const table = tableOf(
    range(20).map((x) => example({ x }, 2 * x - 1)),
    ["x"],
  );
  expect(toLinear(table, solveRidge(table, 1e-6))).toEqual({ base: -1, weights: { x: 200 } });
});

it("learns with trees what two features mean only together", () => {
  const examples = range(400).map((n) => example({ a: n & 1, b: (n >> 1) & 1 }, n % 4 === 3 ? 1 : 0));
  const trees = boost(examples, ["a", "b"], 100);
  const scores = examples.slice(0, 4).map(({ features }) => treeScore(trees, features));
  expect(Math.max(...scores.slice(0, 3))).toBeLessThan(0.2);
  expect(scores[3]).toBeGreaterThan(0.7);
});

it("learns nothing from held-out cards or the powered cube's, in any table", () => {
  const cards = (text: string): Measured[] =>
    range(60).map((n) => ({
      card: { name: `${text} ${n}`, type: "Creature", manaValue: n % 6, text: n % 2 ? text : "" },
      strength: 1 + (n % 2) + n / 100,
    }));
  const [seen, heldOut, poweredCube] = [cards("Flying"), cards("Trample"), cards("Haste")];
  const all = [...seen, ...heldOut, ...poweredCube];
  const data: Data = { sets: new Map([["all", all]]), cubePicks: all, poweredCube };
  const model = JSON.stringify(fitModel(data, heldOut));
  expect(model).toContain("flying");
  expect(model).not.toMatch(/trample|haste/);
});
