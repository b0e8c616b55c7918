/** The expert's judgement of a position: a small neural network, and a learnt correction for each kind of card. */
import { sumOf } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { type Game, type GameObject, isA, objectsAt, otherSeat, playerAt } from "../core/state.ts";
import { type Card, TYPE } from "../vocabulary/types.ts";
import { detailsOf } from "./details.ts";
import { featuresOf } from "./evaluation.ts";
import fitted from "./network.json" with { type: "json" };
import { tagsOf } from "./tags.ts";
import { cached, isInAction } from "./worth.ts";

/** As `tools/fit-magic-network.ts` writes it. Its output is the log-odds that the active player wins. */
export interface Network {
  /** The first is linear, and the others are rectified. */
  readonly units: readonly {
    readonly bias: number;
    readonly weights: readonly number[];
    readonly output: number;
  }[];
  /** What a card with this tag adds, on the battlefield and in hand. */
  readonly tags: Readonly<Record<string, readonly number[]>>;
}

const { units, tags }: Network = fitted;

/** The active player's, and then the other's. */
export function inputsOf(game: Game): number[] {
  const of = (seat: Seat): number[] =>
    Object.values(featuresOf(game, seat)).concat(Object.values(detailsOf(game, seat)));
  return of(game.active).concat(of(otherSeat(game.active)));
}

/** The cards whose tags count, on the battlefield and in hand. */
export function taggedCards(game: Game, seat: Seat): GameObject[][] {
  const counts = (object: GameObject): boolean => !isA(object, TYPE.basic) && object.controller === seat;
  const works = (object: GameObject): boolean => !isA(object, TYPE.creature) || isInAction(game, object);
  return [
    objectsAt(game, game.battlefield).filter((object) => counts(object) && works(object)),
    objectsAt(game, playerAt(game, seat).hand).filter(counts),
  ];
}

const correctionsOf = cached((card: Card) =>
  [0, 1].map((zone) => sumOf(tagsOf(card), (tag) => tags[tag]?.[zone] ?? 0)),
);

/** The log-odds that a seat wins. */
export function networkLead(game: Game, seat: Seat): number {
  const inputs = inputsOf(game);
  const lead = sumOf(units, ({ bias, weights, output }, unit) => {
    let sum = bias;
    for (let place = 0; place < inputs.length; place++)
      sum += (weights[place] as number) * (inputs[place] as number);
    return output * (unit === 0 ? sum : Math.max(0, sum));
  });
  const correction = (side: Seat): number =>
    sumOf(taggedCards(game, side), (objects, zone) =>
      sumOf(objects, ({ card }) => correctionsOf(card)[zone] as number),
    );
  return (seat === game.active ? lead : -lead) + correction(seat) - correction(otherSeat(seat));
}
