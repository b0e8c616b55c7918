import { at } from "../../engine/arrays.ts";
import { costText } from "../cards/pile.ts";
import type { Layout } from "./layout.ts";
import { type Amount, type Remark, STACKS, setUpSheet } from "./sheet.ts";

const amount = ({ name, copies }: Amount): string => `${copies} ${name}`;
const remark = ({ title, text }: Remark): string => `${title}: ${text}`;

/** The set-up sheet as plain text, for sharing. */
export function writeSheet(layout: Layout, names: readonly string[]): string {
  const sheet = setUpSheet(layout);
  const sections: [title: string, lines: readonly string[]][] = [
    ["Shared Supply", sheet.supply.map(amount)],
    ...layout.seats.map(({ piles, opening }, seat): [string, string[]] => [
      `${at(names, seat)}’s piles`,
      [
        ...piles.map(({ pile, copies }) => `${copies} ${pile.name} (${costText(pile.cost)})`),
        `Opens ${opening}: ${STACKS[opening].join(" on top of ")}`,
      ],
    ]),
    ["Extras", sheet.extras.map(remark)],
    ["Agree before you start", sheet.flags.map(remark)],
    ["How it ends", sheet.ending],
    ["Our rulings", sheet.rulings],
    ["By box", sheet.boxes.map(([box, piles]) => `${box}: ${piles.map(amount).join(", ")}`)],
  ];
  const filled = sections.filter(([, lines]) => lines.length > 0);
  return `${["Dominion Draft set-up", ...filled.map(([title, lines]) => [title, ...lines.map((line) => `- ${line}`)].join("\n"))].join("\n\n")}\n`;
}
