/** Fits a chance by Adam: one hidden layer over dense inputs, beside a linear model of sparse columns. */
import { range, sumOf } from "../src/engine/arrays.ts";
import type { Chance } from "../src/engine/chance.ts";
import type { Network } from "../src/magic/play/bots/network.ts";

export interface Sample {
  readonly inputs: Float32Array;
  /** Groups of columns, whose weights are added to the log-odds, or taken from them. */
  readonly added: readonly (readonly number[])[];
  readonly taken: readonly (readonly number[])[];
  target: number;
}

/** The first is linear. */
const UNITS = 11;
const BATCH = 256;
const RATE = 0.004;
const DECAY = 1e-4;

type Numbers = Float32Array | Float64Array;
const get = (numbers: Numbers, place: number): number => numbers[place] as number;
const rounded = (value: number): number => Number(value.toPrecision(3));

export class Learner {
  private readonly samples: Sample[];
  private readonly chance: Chance;
  private readonly width: number;
  private readonly means: Float64Array;
  private readonly spreads: Float64Array;
  /** Each unit's weights, bias and output, and then the columns. */
  private readonly weights: Float64Array;
  private readonly slopes: Float64Array;
  private readonly momenta: Float64Array;
  private readonly squares: Float64Array;
  private steps = 0;
  /** Left by the last prediction: the standardized inputs, and what each unit gave. */
  private readonly inputs: Float64Array;
  private readonly levels = new Float64Array(UNITS);

  constructor(samples: Sample[], columns: number, chance: Chance) {
    this.samples = samples;
    this.chance = chance;
    this.width = samples[0]?.inputs.length ?? 0;
    const few = samples.slice(0, 20_000);
    const mean = (value: (sample: Sample) => number): number => sumOf(few, value) / few.length;
    this.means = Float64Array.from(range(this.width), (place) => mean(({ inputs }) => get(inputs, place)));
    this.spreads = this.means.map(
      (middle, place) => Math.sqrt(mean(({ inputs }) => (get(inputs, place) - middle) ** 2)) || 1,
    );
    this.inputs = new Float64Array(this.width);
    this.slopes = new Float64Array(this.start(UNITS) + columns);
    this.momenta = this.slopes.slice();
    this.squares = this.slopes.slice();
    this.weights = this.slopes.map((_, place) =>
      place < this.start(UNITS) ? (chance.below(2001) - 1000) / 12_000 : 0,
    );
    this.weights[this.width + 1] = 1;
  }

  private start(unit: number): number {
    return unit * (this.width + 2);
  }

  predict({ inputs: raw, added, taken }: Sample): number {
    const { width, weights, inputs, levels, means, spreads } = this;
    for (let place = 0; place < width; place++)
      inputs[place] = (get(raw, place) - get(means, place)) / get(spreads, place);
    let odds = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      const start = this.start(unit);
      let sum = get(weights, start + width);
      for (let place = 0; place < width; place++) sum += get(weights, start + place) * get(inputs, place);
      levels[unit] = unit === 0 ? sum : Math.max(0, sum);
      odds += get(levels, unit) * get(weights, start + width + 1);
    }
    const first = this.start(UNITS);
    for (const group of added) for (const column of group) odds += get(weights, first + column);
    for (const group of taken) for (const column of group) odds -= get(weights, first + column);
    return 1 / (1 + Math.exp(-odds));
  }

  private addSlopes(sample: Sample): void {
    const { width, weights, inputs, levels, slopes } = this;
    const add = (place: number, amount: number): void => {
      slopes[place] = get(slopes, place) + amount;
    };
    const error = (this.predict(sample) - sample.target) / BATCH;
    for (let unit = 0; unit < UNITS; unit++) {
      if (get(levels, unit) === 0) continue;
      const start = this.start(unit);
      const share = error * get(weights, start + width + 1);
      for (let place = 0; place < width; place++) add(start + place, share * get(inputs, place));
      add(start + width, share);
      add(start + width + 1, error * get(levels, unit));
    }
    const first = this.start(UNITS);
    for (const group of sample.added) for (const column of group) add(first + column, error);
    for (const group of sample.taken) for (const column of group) add(first + column, -error);
  }

  private step(rate: number): void {
    const { weights, slopes, momenta, squares } = this;
    const seen = 1 - 0.99 ** ++this.steps;
    for (let place = 0; place < weights.length; place++) {
      const slope = get(slopes, place) + DECAY * get(weights, place);
      momenta[place] = 0.9 * get(momenta, place) + 0.1 * slope;
      squares[place] = 0.99 * get(squares, place) + 0.01 * slope ** 2;
      weights[place] =
        get(weights, place) - (rate * get(momenta, place)) / (Math.sqrt(get(squares, place) / seen) + 1e-8);
    }
    slopes.fill(0);
  }

  /** One pass over the samples in a random order, at a rate that falls to nothing by the end of the last. */
  train(epoch: number, epochs: number): void {
    const left = [...this.samples];
    for (let done = 1; left.length > 0; done++) {
      const place = this.chance.below(left.length);
      this.addSlopes(left[place] as Sample);
      left[place] = left.at(-1) as Sample;
      left.pop();
      if (done % BATCH === 0) this.step(RATE * (1 - (epoch + done / this.samples.length) / epochs));
    }
  }

  column(place: number): number {
    return Number(get(this.weights, this.start(UNITS) + place).toFixed(2));
  }

  /** For inputs as they come, not standardized. */
  units(): Network["units"] {
    const { width, means, spreads } = this;
    return range(UNITS).map((unit) => {
      const own = this.weights.subarray(this.start(unit));
      const weights = range(width).map((place) => Number((get(own, place) / get(spreads, place)).toFixed(3)));
      const bias = get(own, width) - sumOf(weights, (weight, place) => weight * get(means, place));
      return { bias: rounded(bias), weights, output: rounded(get(own, width + 1)) };
    });
  }
}
