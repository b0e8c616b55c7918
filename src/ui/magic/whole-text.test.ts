import { expect, it } from "vitest";
import { wholeText } from "./whole-text.ts";

it("gives the name and cost of a card's second part before its rules", () => {
  const card = { name: "Moth // Flutter", cost: "{2}{U} // {W/U}", text: "Flying\n//\nDraw a card." };
  expect(wholeText(card)).toBe("Flying\n// Flutter {W/U}\nDraw a card.");
  expect(wholeText({ ...card, cost: "{2}{U}" })).toBe("Flying\n// Flutter\nDraw a card.");
});

it("leaves any other text as it is", () => {
  for (const text of [undefined, "", "Flying\nHaste"]) expect(wholeText({ name: "Moth", text })).toBe(text);
});
