import { isTerminal } from "../../src/dominion/play/bots/actions.ts";
import { ANY, type Entry } from "../../src/dominion/play/bots/buy-list.ts";
import type { Plan } from "../../src/dominion/play/bots/plan.ts";
import type { Card } from "../../src/dominion/play/card.ts";
import { duchy, estate, gold, silver } from "../../src/dominion/play/cards/basic.ts";
import { at, bestOf, range, sumOf } from "../../src/engine/arrays.ts";
import { type Chance, oneOf } from "../../src/engine/chance.ts";

/** An entry whose place in the list is a number, so that edits can be made in any combination. */
interface Line extends Entry {
  readonly rank: number;
}

/** A plan being edited. A line keeps its index for good: one struck out has no copies. */
export interface EditablePlan {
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
  apply(edited: EditablePlan): void;
}

function editable({ list, ...settings }: Plan): EditablePlan {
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

function planOf(base: EditablePlan, edits: readonly Edit[]): Plan {
  const edited = { ...base, lines: [...base.lines] };
  for (const edit of edits) edit.apply(edited);
  const list: Entry[] = [];
  for (const line of edited.lines.sort((a, b) => a.rank - b.rank)) {
    const { card, copies, provinces, turn } = line;
    if (copies > 0 && provinces > 0 && !list.some((earlier) => covers(earlier, line)))
      list.push({ card, copies, provinces, turn });
  }
  return { list, terminals: edited.terminals, money: edited.money, wealth: edited.wealth };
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
    apply(edited): void {
      edited.lines.push(line);
      edited.terminals += room;
    },
  };
}

/** One small change, which uses no Kingdom card but the pool's. */
function randomEdit(
  { lines, terminals, money, wealth }: EditablePlan,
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
    return { card: null, growth: 0, apply: (edited) => Object.assign(edited, change) };
  }
  const line = oneOf(
    lines.filter(({ copies }) => copies > 0),
    chance,
  );
  const [index, change] = [lines.indexOf(line), changeTo(line, chance)];
  return {
    card: line.card,
    growth: change.copies === 0 ? -1 : 0,
    apply(edited): void {
      edited.lines[index] = { ...at(edited.lines, index), ...change };
    },
  };
}

const EDITS = 12;
const VARIANTS = 16;
const GAMES_EACH = 4;
/** In points of a percent: the spread of one game, and what is expected of an edit before any. */
const GAME_SPREAD = 40;
const PRIOR = { mean: -1.5, spread: 4 };
/** An edit is dropped once it is unlikely to be worth this much. */
const WORTHWHILE = 1.5;
/** What a line must earn. Without it, lists would fill with lines that do nothing. */
const LINE_PENALTY = 0.4;

/** An edit on trial, with the results of the variants that had it (1) and those that did not (0). */
interface EditStats {
  readonly edit: Edit;
  readonly counts: [number, number];
  readonly totals: [number, number];
}

/** What the edit is worth, if it is so many standard errors better than it looks. */
function estimatedGain({ edit, counts, totals }: EditStats, errors: number): number {
  const weight = GAMES_EACH / (GAME_SPREAD ** 2 * (1 / counts[0] + 1 / counts[1]));
  const seen = weight > 0 ? totals[1] / counts[1] - totals[0] / counts[0] : 0;
  const precision = weight + PRIOR.spread ** -2;
  const mean = (seen * weight + PRIOR.mean / PRIOR.spread ** 2) / precision;
  return mean + errors / Math.sqrt(precision) - LINE_PENALTY * edit.growth;
}

/**
 * Improves a plan in about so many games. Each variant has a random share of the edits on trial, so every game
 * is evidence about all of them at once. `trial` gives a plan's mean result, from 0 to 1.
 */
export function tune(
  plan: Plan,
  pool: readonly Card[],
  games: number,
  trial: (variant: Plan, games: number) => number,
  chance: Chance,
): Plan {
  const edited = editable(plan);
  let onTrial: EditStats[] = [];
  const adopt = (errors: number): void => {
    while (onTrial.length > 0) {
      const best = bestOf(onTrial, (stats) => estimatedGain(stats, errors));
      if (estimatedGain(best, errors) <= 0) return;
      best.edit.apply(edited);
      onTrial = onTrial.filter(({ edit }) => edit.card !== best.edit.card);
    }
  };
  for (let played = 0; played < games; played += VARIANTS * GAMES_EACH) {
    while (onTrial.length < EDITS)
      onTrial.push({ edit: randomEdit(edited, pool, chance), counts: [0, 0], totals: [0, 0] });
    const variants = range(VARIANTS).map(() => {
      const tried = onTrial.filter(() => chance.below(5) < 2);
      return {
        tried,
        result:
          100 *
          trial(
            planOf(
              edited,
              tried.map(({ edit }) => edit),
            ),
            GAMES_EACH,
          ),
      };
    });
    const mean = sumOf(variants, ({ result }) => result) / VARIANTS;
    for (const { tried, result } of variants) {
      for (const stats of onTrial) {
        const side = tried.includes(stats) ? 1 : 0;
        stats.counts[side]++;
        stats.totals[side] += result - mean;
      }
    }
    adopt(-2.1);
    onTrial = onTrial.filter(
      (stats) => estimatedGain(stats, 1.3) + LINE_PENALTY * Math.max(0, stats.edit.growth) > WORTHWHILE,
    );
  }
  adopt(-0.9);
  return planOf(edited, []);
}
