import type { Card } from "../../magic/cards/card.ts";
import { partsOf } from "../../magic/cards/names.ts";

/** A face has room for one cost, so the text gives the name and cost of each later part, such as an Adventure. */
export function wholeText({ name, cost = "", text }: Card): string | undefined {
  const [names, costs] = [partsOf(name), cost.split(" // ")];
  const headingOf = (part: number): string => ["//", names[part], costs[part]].filter(Boolean).join(" ");
  return text
    ?.split("\n//\n")
    .map((rules, part) => (part === 0 ? rules : `${headingOf(part)}\n${rules}`))
    .join("\n");
}
