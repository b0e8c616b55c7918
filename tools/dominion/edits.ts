import { isTerminal } from "../../src/dominion/play/bots/actions.ts";
import { ANY, type Entry } from "../../src/dominion/play/bots/buy-list.ts";
import type { Plan } from "../../src/dominion/play/bots/plan.ts";
import type { Card } from "../../src/dominion/play/card.ts";
import { duchy, estate, gold, silver } from "../../src/dominion/play/cards/basic.ts";
import { at } from "../../src/engine/arrays.ts";
import { type Chance, oneOf } from "../../src/engine/chance.ts";

/** An entry whose place in the list is a number, so that edits can be made in any combination. */
interface Line extends Entry {
  readonly rank: number;
}

/** A plan being edited. A line keeps its index for good: one struck out has no copies. */
export interface Worksheet {
  readonly lines: Line[];
  terminals: number;
  money: number;
  wealth: number;
}

export interface Edit {
  /** The card that it concerns, if any. */
  readonly card: Card | null;
  /** How many lines it adds, or strikes out. */
  readonly growth: number;
  apply(sheet: Worksheet): void;
}

export function worksheetOf({ list, ...settings }: Plan): Worksheet {
  return { lines: list.map((entry, rank) => ({ ...entry, rank })), ...settings };
}

/** Whether the first entry takes every chance that the second would get. */
function covers(first: Entry, second: Entry): boolean {
  return (
    first.card === second.card &&
    first.copies >= second.copies &&
    first.provinces >= second.provinces &&
    first.turn <= second.turn
  );
}

export function planOf(base: Worksheet, edits: readonly Edit[]): Plan {
  const sheet = { ...base, lines: [...base.lines] };
  for (const edit of edits) edit.apply(sheet);
  const list: Entry[] = [];
  for (const line of sheet.lines.sort((a, b) => a.rank - b.rank)) {
    const { card, copies, provinces, turn } = line;
    if (copies > 0 && provinces > 0 && !list.some((earlier) => covers(earlier, line)))
      list.push({ card, copies, provinces, turn });
  }
  return { list, terminals: sheet.terminals, money: sheet.money, wealth: sheet.wealth };
}

const nudged = (value: number, step: number, chance: Chance): number =>
  Math.max(0, value + oneOf([-step, step], chance));

function changeTo({ card, copies, provinces, turn, rank }: Line, chance: Chance): Partial<Line> {
  const roll = chance.below(8);
  if (roll === 0) return { copies: 0 };
  if (roll < 3) return { rank: rank + oneOf([-4.5, -2.5, -1.5, 1.5, 2.5, 4.5], chance) };
  if (roll < 6 && provinces < ANY) return { provinces: nudged(provinces, 1, chance) };
  if (roll < 6 && !card.isVictory)
    return { copies: copies < ANY ? nudged(copies, oneOf([1, 1, 2], chance), chance) : 1 + chance.below(4) };
  return { turn: turn > 0 ? nudged(turn, 2, chance) : 3 + chance.below(9) };
}

/** A new line goes in about where the cards of its price are. */
function addition(lines: readonly Line[], card: Card, chance: Chance): Edit {
  const price = card.cost + oneOf([-1, 0, 0, 0, 1, 2], chance);
  const ranks = lines.map((line) =>
    line.copies > 0 && !line.card.isVictory && line.card.cost <= price ? line.rank : ANY,
  );
  const line = {
    card,
    copies: card.isVictory ? ANY : oneOf(isTerminal(card) ? [1, 1, 2] : [1, 2, 3, ANY], chance),
    provinces: card.isVictory ? 1 + chance.below(7) : ANY,
    turn: card.isVictory ? 0 : oneOf([0, 0, 3, 5], chance),
    rank: Math.min(...ranks, lines.length + 5) - (1 + chance.below(8)) / 10,
  };
  const room = isTerminal(card) ? chance.below(2) : 0;
  return {
    card,
    growth: 1,
    apply(sheet): void {
      sheet.lines.push(line);
      sheet.terminals += room;
    },
  };
}

/** One small change, which uses no Kingdom card but the pool's. */
export function randomEdit(
  { lines, terminals, money, wealth }: Worksheet,
  pool: readonly Card[],
  chance: Chance,
): Edit {
  const roll = chance.below(20);
  if (roll < 5 && pool.length > 0) return addition(lines, oneOf(pool, chance), chance);
  if (roll < 7) return addition(lines, oneOf([gold, silver, duchy, estate], chance), chance);
  if (roll < 9) {
    const change = oneOf(
      [
        { terminals: nudged(terminals, 1, chance) },
        { money: nudged(money, 2, chance) },
        { wealth: nudged(wealth, 3, chance) },
      ],
      chance,
    );
    return { card: null, growth: 0, apply: (sheet) => Object.assign(sheet, change) };
  }
  const line = oneOf(
    lines.filter(({ copies }) => copies > 0),
    chance,
  );
  const [index, change] = [lines.indexOf(line), changeTo(line, chance)];
  return {
    card: line.card,
    growth: change.copies === 0 ? -1 : 0,
    apply(sheet): void {
      sheet.lines[index] = { ...at(sheet.lines, index), ...change };
    },
  };
}
