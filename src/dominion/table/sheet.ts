import { at, groupBy, sumOf } from "../../engine/arrays.ts";
import { listed } from "../../engine/words.ts";
import data from "../cards/extras.json" with { type: "json" };
import { costText, type Pile } from "../cards/pile.ts";
import { boxName } from "../pool.ts";
import {
  basicSupply,
  type Layout,
  type PileCount,
  RULINGS,
  type SeatLayout,
  victoryPileSize,
} from "./layout.ts";

/** Something that a Kingdom pile needs on the table besides its own cards. */
export interface Extra {
  readonly name: string;
  readonly setUp: string;
  /** By number of players, where that matters. */
  readonly count?: Readonly<Record<string, number>>;
  readonly heirloom?: boolean;
  /** What an Heirloom is worth on an opening turn. */
  readonly coins?: number;
}

export const extras: Readonly<Record<string, Extra>> = data;

export interface Amount {
  readonly name: string;
  readonly copies: number;
}

export interface Remark {
  readonly title: string;
  readonly text: string;
}

/** Everything that a table needs to be told, to get from the draft to the first turn. */
export interface SetUpSheet {
  readonly supply: readonly Amount[];
  readonly extras: readonly Remark[];
  readonly ending: readonly string[];
  readonly rulings: readonly string[];
  /** Cards that the table must agree on before it starts. */
  readonly flags: readonly Remark[];
  readonly boxes: readonly (readonly [box: string, piles: readonly Amount[]])[];
}

/** The two halves of a starting deck, top first. */
export const STACKS: Readonly<Record<SeatLayout["opening"], readonly [string, string]>> = {
  "4/3": ["4 Coppers and 1 Estate", "3 Coppers and 2 Estates"],
  "5/2": ["5 Coppers", "2 Coppers and 3 Estates"],
};

const POTIONS = 16;

function neededExtras(piles: readonly Pile[]): [id: string, extra: Extra, by: string[]][] {
  const needs = piles.flatMap(({ name, needs = [] }) => needs.map((id) => ({ id, name })));
  return [...groupBy(needs, ({ id }) => id)].flatMap(([id, users]) =>
    extras[id] ? [[id, extras[id], users.map(({ name }) => name)]] : [],
  );
}

function supplyOf({ seats, shared, colonies }: Layout, needed: ReadonlyMap<string, Extra>): Amount[] {
  const players = seats.length;
  const { Copper = 0, Silver = 0, Gold = 0, Platinum = 0, ...scoring } = basicSupply(players, colonies);
  const heirlooms = [...needed.values()].filter(({ heirloom }) => heirloom).length;
  const sizes = {
    // A Copper that an Heirloom replaces goes back to its pile.
    Copper: Copper + heirlooms * players,
    Silver,
    Gold,
    Platinum,
    Potion: needed.has("potions") ? POTIONS : 0,
    ...scoring,
    Ruins: needed.get("ruins")?.count?.[players] ?? 0,
  };
  const usual = Object.entries(sizes).map(([name, copies]) => ({ name, copies }));
  return [
    ...usual.filter(({ copies }) => copies > 0),
    ...shared.map(({ pile, copies }) => ({ name: pile.name, copies })),
  ];
}

function endingOf({ seats, colonies, ending }: Layout): string[] {
  const top = colonies ? "the Provinces or the Colonies" : "the Provinces";
  const winner =
    "Most points wins. In a tie, whoever had fewer turns wins; if still tied, they share the win.";
  if (ending === "usual") {
    return [
      `The game ends after a turn in which ${top} run out, or any three piles are empty. Private piles count.`,
      winner,
    ];
  }
  return [
    `The game ends after a turn in which ${top} run out, or three Victory piles are empty. Actions, Treasures and Curses do not count.`,
    `Once ${victoryPileSize(seats.length) / 2} of ${colonies ? "the Provinces, or of the Colonies," : top} are gone, that counts as one more empty pile.`,
    winner,
  ];
}

function flagsOf({ name, members, reach }: Pile): Remark[] {
  const mixed =
    members && `A mixed pile (${listed(members)}). Agree which of its cards are used, and in what order.`;
  return [mixed, reach].flatMap((text) => (text ? [{ title: name, text }] : []));
}

export function setUpSheet(layout: Layout): SetUpSheet {
  const counts: PileCount[] = [...layout.seats.flatMap(({ piles }) => piles), ...layout.shared];
  const totals = [...groupBy(counts, ({ pile }) => pile.name).values()]
    .flatMap((same) =>
      same.slice(0, 1).map(({ pile }) => ({ pile, copies: sumOf(same, ({ copies }) => copies) })),
    )
    .sort((a, b) => a.pile.name.localeCompare(b.pile.name, "en"));
  const piles = totals.map(({ pile }) => pile);
  const needed = neededExtras(piles);
  const hasHeirloom = needed.some(([, extra]) => extra.heirloom);
  return {
    supply: supplyOf(layout, new Map(needed.map(([id, extra]) => [id, extra]))),
    extras: needed.map(([, { name, setUp, count }, by]) => {
      const amount = count?.[layout.seats.length];
      return { title: `${name}, for ${listed(by)}`, text: amount ? `${setUp} Use ${amount}.` : setUp };
    }),
    ending: endingOf(layout),
    rulings: [
      RULINGS.ownPiles,
      layout.ending === "grid" ? RULINGS.gridEmptyPiles : RULINGS.emptyPiles,
      ...(hasHeirloom ? [RULINGS.heirlooms] : []),
    ],
    flags: piles.flatMap(flagsOf),
    boxes: [...groupBy(totals, ({ pile }) => boxName(pile))]
      .sort(([a], [b]) => a.localeCompare(b, "en"))
      .map(([box, inside]) => [box, inside.map(({ pile, copies }) => ({ name: pile.name, copies }))]),
  };
}

const amount = ({ name, copies }: Amount): string => `${copies} ${name}`;
const remark = ({ title, text }: Remark): string => `${title}: ${text}`;

/** The set-up sheet as plain text, for sharing. */
export function writeSheet(layout: Layout, names: readonly string[]): string {
  const sheet = setUpSheet(layout);
  const sections: [title: string, lines: readonly string[]][] = [
    ["Who starts", [`${at(names, layout.firstSeat)} takes the first turn.`]],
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
