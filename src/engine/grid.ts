import { at, bestOf, range, sumOf } from "./arrays.ts";
import type { Seat } from "./game.ts";

export const PACK_SIZE = 9;

/** The cells of each line: three rows, then three columns. */
export const LINES: readonly (readonly number[])[] = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
];

export const LINE_NAMES = [
  "top row",
  "middle row",
  "bottom row",
  "left column",
  "middle column",
  "right column",
] as const;

export type GridMove = { readonly kind: "line"; readonly line: number };

export interface GridEvent<Card> {
  readonly seat: Seat;
  readonly pack: number;
  readonly line: number;
  readonly cards: readonly Card[];
}

/** Drafting from packs laid out three by three, with any game's cards. Zones hold ids. */
export interface Grid {
  readonly firstSeat: Seat;
  readonly packs: number;
  /** The packs still to come, run together. */
  readonly stack: number[];
  readonly pools: number[][];
  readonly discards: number[];
  readonly history: GridEvent<number>[];
  cells: (number | null)[];
  pack: number;
  /** How many seats have taken a line from this pack. */
  picks: number;
}

/** All of a grid draft is public but the packs to come. */
export interface GridTable<Card> {
  readonly firstSeat: Seat;
  readonly pack: number;
  readonly packs: number;
  /** The seats that have still to pick from this pack, in order. */
  readonly waiting: readonly Seat[];
  readonly cells: readonly (Card | null)[];
  readonly drafted: readonly (readonly Card[])[];
  readonly history: readonly GridEvent<Card>[];
}

export function layOutGrid(shuffled: readonly number[], players: number, firstSeat: Seat): Grid {
  const stack = [...shuffled];
  const packs = shuffled.length / PACK_SIZE;
  const pools = range(players).map((): number[] => []);
  const cells = stack.splice(0, PACK_SIZE);
  return { firstSeat, packs, stack, pools, discards: [], history: [], cells, pack: 0, picks: 0 };
}

/** Each pack is opened by the next seat round the table. */
function waiting({ firstSeat, pack, packs, picks, pools }: Grid): Seat[] {
  const order = pools.map((_, place) => (firstSeat + pack + place) % pools.length);
  return pack < packs ? order.slice(picks) : [];
}

export function gridToAct(grid: Grid): Seat | null {
  return waiting(grid)[0] ?? null;
}

export function cardsOnLine<Card>(cells: readonly (Card | null)[], line: number): Card[] {
  return at(LINES, line).flatMap((cell) => (cells[cell] == null ? [] : [cells[cell]]));
}

export function withoutLine<Card>(cells: readonly (Card | null)[], line: number): (Card | null)[] {
  return cells.map((card, cell) => (at(LINES, line).includes(cell) ? null : card));
}

/** Ruling: an empty line cannot be chosen. */
function openLines<Card>(cells: readonly (Card | null)[]): number[] {
  return range(LINES.length).filter((line) => cardsOnLine(cells, line).length > 0);
}

export function gridMoves(grid: Grid): GridMove[] {
  return openLines(grid.cells).map((line) => ({ kind: "line", line }));
}

export function takeLine(grid: Grid, { line }: GridMove): void {
  const seat = at(waiting(grid), 0);
  const cards = cardsOnLine(grid.cells, line);
  at(grid.pools, seat).push(...cards);
  grid.history.push({ seat, pack: grid.pack, line, cards });
  grid.cells = withoutLine(grid.cells, line);
  grid.picks++;
  const left = grid.cells.filter((card) => card !== null);
  if (grid.picks < grid.pools.length && left.length > 0) return;
  grid.discards.push(...left);
  grid.cells = grid.stack.splice(0, PACK_SIZE);
  grid.pack++;
  grid.picks = 0;
}

export function cloneGrid<G extends Grid>(grid: G): G {
  return {
    ...grid,
    stack: [...grid.stack],
    pools: grid.pools.map((pool) => [...pool]),
    discards: [...grid.discards],
    history: [...grid.history],
  };
}

export function gridTable<Card>(grid: Grid, face: (id: number) => Card): GridTable<Card> {
  return {
    firstSeat: grid.firstSeat,
    pack: grid.pack,
    packs: grid.packs,
    waiting: waiting(grid),
    cells: grid.cells.map((id) => (id === null ? null : face(id))),
    drafted: grid.pools.map((pool) => pool.map(face)),
    history: grid.history.map((event) => ({ ...event, cards: event.cards.map(face) })),
  };
}

export function opensPack(before: Grid, after: Grid): boolean {
  return after.pack > before.pack && after.pack < after.packs;
}

export function gridCensus(grid: Grid): number[] {
  return [grid.stack, grid.cells.filter((id) => id !== null), grid.discards, ...grid.pools].flat();
}

/** What these cards would add to a seat's pool. */
export type Gain<Card> = (seat: Seat, cards: readonly Card[]) => number;

export interface LineValue {
  readonly line: number;
  /** What the seat gains, less what the rest of the pack then gives the average opponent. */
  readonly lead: number;
  /** What each waiting seat is expected to gain, in order. */
  readonly gains: readonly number[];
}

/** Plays the rest of a pack out for each line. `denialWeight` scales the opponents' gains against one's own. */
export function evaluateLines<Card>(
  cells: readonly (Card | null)[],
  waiting: readonly Seat[],
  opponents: number,
  gain: Gain<Card>,
  denialWeight = 1,
): LineValue[] {
  const [seat, ...later] = waiting;
  if (seat === undefined) return [];
  return openLines(cells).map((line) => {
    const replies =
      denialWeight === 0 ? [] : evaluateLines(withoutLine(cells, line), later, opponents, gain, denialWeight);
    const rest = replies.length > 0 ? bestOf(replies, ({ lead }) => lead).gains : [];
    const gains = [gain(seat, cardsOnLine(cells, line)), ...rest];
    return { line, gains, lead: at(gains, 0) - (denialWeight * sumOf(rest, (value) => value)) / opponents };
  });
}
