import type { Seat } from "../../../engine/game.ts";
import { at, sumOf } from "../../../engine/lists.ts";
import type { Luck } from "./luck.ts";
import type { Look, Lot } from "./recall.ts";
import { appealOf, blend, type Taste } from "./taste.ts";

/** A way of drafting: take a pile if its appeal beats the biggest later pile by `pickiness` cards. */
export interface Manner {
  readonly taste: Taste;
  readonly pickiness: number;
}

const PICKINESS = [-1.5, -0.5, 0.5, 1.5, 2.5];
/** How far, in cards, a person strays from a manner, and how much each card that we cannot see blurs it. */
const DOUBT = { whim: 0.5, hidden: 0.35 };
/** The odds, before any evidence, of a rival who counts cards and does not read them. */
const COUNTS_ONLY = 0.1;

/** The chance that a drafter does as was seen, if the pile held this appeal beside `hidden` unknown cards. */
export function likelihood(
  { took, later }: Look,
  { pickiness }: Manner,
  appeal: number,
  hidden: number,
): number {
  const doubt = Math.sqrt(DOUBT.whim ** 2 + hidden * DOUBT.hidden ** 2);
  const keenness = (appeal + hidden - later - pickiness) / doubt;
  return 1 / (1 + Math.exp(took ? -keenness : keenness));
}

/** What can be told of one rival: each manner, weighed by how well it explains their takes and passes. */
export class Rival {
  private readonly manners: Manner[] = [];
  private readonly weights: number[] = [];
  /** The taste to expect of them, all manners considered. */
  readonly taste: Taste;

  constructor(seat: Seat, lots: readonly Lot[], pairs: readonly Taste[]) {
    const tastes = [...pairs, new Float32Array(at(pairs, 0).length).fill(1)];
    const evidence = lots.flatMap(({ looks, known }) =>
      looks.filter((look) => look.seat === seat).map((look) => ({ look, known: known.slice(0, look.size) })),
    );
    const logs = tastes.flatMap((taste, place) => {
      const prior = place < pairs.length ? (1 - COUNTS_ONLY) / pairs.length : COUNTS_ONLY;
      const appeals = evidence.map(({ known }) => appealOf(known, taste));
      return PICKINESS.map((pickiness) => {
        const manner = { taste, pickiness };
        this.manners.push(manner);
        return (
          Math.log(prior) -
          pickiness ** 2 / 2 +
          sumOf(evidence, ({ look, known }, index) =>
            Math.log(1e-3 + likelihood(look, manner, at(appeals, index), look.size - known.length)),
          )
        );
      });
    });
    const likeliest = Math.max(...logs);
    const odds = logs.map((log) => Math.exp(log - likeliest));
    const total = sumOf(odds, (each) => each);
    this.weights = odds.map((each) => each / total);
    this.taste = blend(
      tastes,
      tastes.map((taste) =>
        sumOf(this.manners, (manner, place) => (manner.taste === taste ? at(odds, place) : 0)),
      ),
    );
  }

  guess(luck: Luck): Manner {
    let left = luck.share();
    let place = 0;
    for (; place < this.weights.length - 1; place++) {
      left -= this.weights[place] ?? 0;
      if (left < 0) break;
    }
    return at(this.manners, place);
  }
}
