import { at, sumOf } from "../../../engine/arrays.ts";
import type { QuickChance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import type { Look, Lot } from "./recall.ts";
import { appealOf, blend, type Taste } from "./taste.ts";

/** A way of drafting: take a pile if its appeal beats the best later pile by `pickiness` cards. */
export interface Manner {
  readonly taste: Taste;
  readonly pickiness: number;
}

const PICKINESS = [-1.5, -0.5, 0.5, 1.5, 2.5];
/** How far, in cards, a person strays from a manner, and how much each card that we cannot see blurs it. */
const DOUBT = { whim: 0.5, hidden: 0.35 };
/** Anyone may slip, so no single choice rules a manner out. */
const SLIP = 0.001;
/** The odds, before any evidence, of a rival who counts cards and does not read them. */
const COUNTS_ONLY = 0.1;

/** The chance that a drafter does as was seen, if the pile held this appeal beside `hidden` unknown cards. */
export function likelihood({ took, later }: Look, pickiness: number, appeal: number, hidden: number): number {
  const doubt = Math.sqrt(DOUBT.whim ** 2 + hidden * DOUBT.hidden ** 2);
  const keenness = (appeal + hidden - later - pickiness) / doubt;
  return SLIP + 1 / (1 + Math.exp(took ? -keenness : keenness));
}

/** For each pickiness, the logarithm of how well it and this taste explain a seat's takes and passes. */
function fits(seat: Seat, lots: readonly Lot[], taste: Taste): number[] {
  const logs = PICKINESS.map((pickiness) => -(pickiness ** 2) / 2);
  for (const { looks, known } of lots) {
    for (const look of looks) {
      if (look.seat !== seat) continue;
      const seen = Math.min(look.size, known.length);
      const appeal = appealOf(taste, known, 0, seen);
      for (let place = 0; place < logs.length; place++) {
        const odds = likelihood(look, PICKINESS[place] ?? 0, appeal, look.size - seen);
        logs[place] = (logs[place] ?? 0) + Math.log(odds);
      }
    }
  }
  return logs;
}

/** What can be told of one rival: each manner, weighed by how well it explains their takes and passes. */
export class Rival {
  /** The taste to expect of them, all manners considered. */
  readonly taste: Taste;
  private readonly manners: readonly Manner[];
  private readonly odds: readonly number[];
  private readonly total: number;

  constructor(seat: Seat, lots: readonly Lot[], pairs: readonly Taste[]) {
    const countsOnly = at(pairs, 0).slice().fill(1);
    const tastes = [...pairs, countsOnly];
    const logs = tastes.map((taste) => {
      const prior = taste === countsOnly ? COUNTS_ONLY : (1 - COUNTS_ONLY) / pairs.length;
      return fits(seat, lots, taste).map((log) => log + Math.log(prior));
    });
    const likeliest = Math.max(...logs.flat());
    const odds = logs.map((row) => row.map((log) => Math.exp(log - likeliest)));
    const byTaste = odds.map((row) => sumOf(row, (each) => each));

    this.taste = blend(tastes, byTaste);
    this.manners = tastes.flatMap((taste) => PICKINESS.map((pickiness) => ({ taste, pickiness })));
    this.odds = odds.flat();
    this.total = sumOf(byTaste, (each) => each);
  }

  guess(luck: QuickChance): Manner {
    let left = luck.share() * this.total;
    let place = 0;
    for (; place < this.odds.length - 1; place++) {
      left -= this.odds[place] ?? 0;
      if (left < 0) break;
    }
    return at(this.manners, place);
  }
}
