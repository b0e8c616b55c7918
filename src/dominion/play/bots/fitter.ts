import { addTo, FACTS, newRow, type Row, weigh } from "./situation.ts";

/** The variance of one game's error, in coins squared. */
export const NOISE = 15;

/** Fits one row of weights by online Newton steps, which cope with facts that rise and fall together. */
export class Fitter {
  /** The inverse of all that the games have told so far. */
  private readonly inverse: Row[];
  private readonly direction = newRow();

  /** `doubts` says how far each weight may be from the truth, in coins. */
  constructor(doubts: Row) {
    this.inverse = [...doubts].map((doubt, fact) => newRow().fill((doubt * doubt) / NOISE, fact, fact + 1));
  }

  /** `slope` is the sum over a batch of games of error, luck and facts multiplied. A full step has a `gain` of 1. */
  step(weights: Row, slope: Row, gain: number): void {
    const { inverse, direction } = this;
    for (let fact = 0; fact < FACTS; fact++) direction[fact] = weigh(inverse[fact] as Row, slope);
    // The Sherman-Morrison formula.
    const scale = 1 / (NOISE + weigh(direction, slope));
    for (let fact = 0; fact < FACTS; fact++)
      addTo(inverse[fact] as Row, direction, -scale * (direction[fact] as number));
    addTo(weights, direction, gain * NOISE * scale);
  }
}
