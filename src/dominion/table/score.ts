import { at, range, sumOf } from "../../engine/arrays.ts";
import type { Seat } from "../../engine/game.ts";
import { basicSupply, type Layout, PILES_TO_END, victoryPileSize } from "./layout.ts";

/** The state of the piles that end a grid game. */
export interface Tracker {
  /** How many are left. */
  readonly provinces: number;
  readonly colonies: number;
  /** The other Victory piles that have run out. */
  readonly empty: readonly string[];
}

type Tally = Readonly<Record<string, number>>;

export interface Score {
  readonly firstSeat: Seat;
  /** Who took the game's last turn. Only a tie needs it. */
  readonly lastSeat: Seat | null;
  /** For each seat, how many it has of each row of the pad. */
  readonly tallies: readonly Tally[];
  /** Decks are still being counted, so nobody has won yet. */
  readonly isOpen?: boolean;
}

/** What is kept with a draft about the game played with the box. */
export interface TableNote {
  /** The piles ticked off on the list by box. */
  readonly pulled: readonly string[];
  readonly tracker: Tracker | null;
  readonly score: Score | null;
}

/** What a card's points may depend on, besides the Victory cards that the pad counts anyway. */
const MEASURES = {
  Cards: "Cards in the deck",
  Actions: "Actions in the deck",
  Names: "Differently named cards",
  Silvers: "Silvers in the deck",
} as const;

interface Scoring {
  readonly points: number;
  /** It scores for each full `every` of these. */
  readonly per?: readonly [every: number, of: keyof typeof MEASURES | "Duchy" | "Victory"];
  readonly label?: string;
}

/** Castles and cards that the players added go under other points. */
const SCORING: ReadonlyMap<string, Scoring> = new Map(
  Object.entries<Scoring>({
    Colony: { points: 10, label: "Colonies" },
    Province: { points: 6, label: "Provinces" },
    Duchy: { points: 3, label: "Duchies" },
    Estate: { points: 1, label: "Estates" },
    Curse: { points: -1, label: "Curses" },
    Gardens: { points: 1, per: [10, "Cards"] },
    Duke: { points: 1, per: [1, "Duchy"] },
    "Silk Road": { points: 1, per: [4, "Victory"] },
    Marchland: { points: 1, per: [3, "Victory"] },
    Vineyard: { points: 1, per: [3, "Actions"] },
    Fairgrounds: { points: 2, per: [5, "Names"] },
    Feodum: { points: 1, per: [3, "Silvers"] },
    "Distant Lands": { points: 4, label: "Distant Lands on the mat" },
    "Great Hall": { points: 1 },
    Mill: { points: 1 },
    Farm: { points: 2 },
    Nobles: { points: 2 },
    Island: { points: 2 },
    Farmland: { points: 2 },
    Tunnel: { points: 2 },
    Cemetery: { points: 2 },
  }),
);

export function pointsOf(tally: Tally): number {
  const amount = (row: string): number =>
    row === "Victory" ? sumOf([...SCORING.keys()], amount) - amount("Curse") : (tally[row] ?? 0);
  const scored = ([name, { points, per }]: [string, Scoring]): number =>
    amount(name) * points * (per ? Math.floor(amount(per[1]) / per[0]) : 1);
  return sumOf([...SCORING], scored) + amount("Other");
}

export interface ScoreRow {
  /** Its key in a tally. */
  readonly name: string;
  readonly label: string;
  readonly least: number;
  readonly most: number;
}

const STARTING_ESTATES = 3;
const LARGEST_COUNT = 300;

export function freshScore({ firstSeat, seats }: Layout): Score {
  return {
    firstSeat,
    lastSeat: null,
    tallies: seats.map(() => ({ Estate: STARTING_ESTATES })),
    isOpen: true,
  };
}

/** One seat's rows of the score pad. Each takes no more cards than the game has, less those that others have counted. */
export function scoreRows({ seats, shared, colonies }: Layout, { tallies }: Score, seat: Seat): ScoreRow[] {
  const drafted = [...shared, ...seats.flatMap(({ piles }) => piles)];
  const basic = basicSupply(seats.length, colonies);
  const cardsTravel = drafted.some(({ pile }) => pile.reach);
  const held = cardsTravel ? drafted : [...shared, ...at(seats, seat).piles];
  const inGame = (name: string): number =>
    (basic[name] ?? sumOf(held, ({ pile, copies }) => (pile.name === name ? copies : 0))) +
    (name === "Estate" ? STARTING_ESTATES * seats.length : 0);
  const isContested = (name: string): boolean =>
    cardsTravel || name in basic || shared.some(({ pile }) => pile.name === name);
  const withOthers = (name: string): number =>
    isContested(name) ? sumOf(tallies.toSpliced(seat, 1), (tally) => tally[name] ?? 0) : 0;
  const cards = [...SCORING].filter(([name]) => inGame(name) > 0);
  return [
    ...cards.map(([name, { label = name }]) => ({
      name,
      label,
      least: 0,
      most: Math.max(0, inGame(name) - withOthers(name)),
    })),
    ...Object.entries(MEASURES)
      .filter(([name]) => cards.some(([, { per }]) => per?.[1] === name))
      .map(([name, label]) => ({ name, label, least: 0, most: LARGEST_COUNT })),
    { name: "Other", label: "Tokens and other points", least: -99, most: LARGEST_COUNT },
  ];
}

export function leaders({ tallies }: Score): Seat[] {
  const points = tallies.map(pointsOf);
  return range(points.length).filter((seat) => points[seat] === Math.max(...points));
}

/** Most points wins, then fewer turns; still tied, they share. Null until all is counted, and while a tie waits on who played last. */
export function winners(score: Score): Seat[] | null {
  const { firstSeat, lastSeat, tallies } = score;
  const tied = leaders(score);
  if (score.isOpen) return null;
  if (tied.length === 1) return tied;
  if (lastSeat === null) return null;
  const place = (seat: Seat): number => (seat - firstSeat + tallies.length) % tallies.length;
  const missedATurn = tied.filter((seat) => place(seat) > place(lastSeat));
  return missedATurn.length > 0 ? missedATurn : tied;
}

export function freshTracker(layout: Layout): Tracker {
  const size = victoryPileSize(layout.seats.length);
  return { provinces: size, colonies: size, empty: [] };
}

/** The piles that count when empty, besides Provinces and Colonies. */
export function countedPiles({ shared }: Layout): string[] {
  return [
    "Estate",
    "Duchy",
    ...shared.filter(({ pile }) => pile.types.includes("Victory")).map(({ pile }) => pile.name),
  ];
}

export interface Ending {
  readonly halfGone: boolean;
  readonly emptyPiles: number;
  readonly isOver: boolean;
}

/** Ruling: half of the Provinces or of the Colonies gone counts as one empty pile, not one for each. */
export function gridEnding(layout: Layout, { provinces, colonies, empty }: Tracker): Ending {
  const fewest = layout.colonies ? Math.min(provinces, colonies) : provinces;
  const halfGone = fewest <= victoryPileSize(layout.seats.length) / 2;
  const emptyPiles = empty.length + Number(halfGone);
  return { halfGone, emptyPiles, isOver: fewest === 0 || emptyPiles >= PILES_TO_END };
}

/** Ticks on the list by box are no work: they are by name, and stay true whatever is drafted. */
export function workIn({ score, tracker }: TableNote, players: number): string | null {
  if (score?.tallies.some((tally) => Object.values(tally).some((amount) => amount !== 0))) return "a score";
  const full = victoryPileSize(players);
  const isBegun =
    tracker && (tracker.provinces < full || tracker.colonies < full || tracker.empty.length > 0);
  return isBegun ? "a count of the piles" : null;
}
