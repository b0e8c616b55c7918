import { bestOf, range, sumOf } from "../../../engine/arrays.ts";
import type { QuickChance } from "../../../engine/chance.ts";

/** What is believed of a value counts as at least so many games. */
const TRUST = 45;
/** Over the root of its games: how much better than it seems a value may be, and how far it must lead to be taken. */
const HOPE = 0.7;
const DOUBT = 0.27;
/** The share of its games that a value keeps from one batch to the next. */
const MEMORY = 0.97;

/** One number of a plan: the values that it may have, and how much better each has done than the best. */
export class Gene {
  readonly values: readonly number[];
  /** The place of the value in use. Between games, that is the best so far. */
  place: number;
  private best: number;
  private sums: number[];
  private games: number[];

  constructor(values: readonly number[], beliefs: readonly number[]) {
    this.values = values;
    this.sums = beliefs.map((belief) => belief * TRUST);
    this.games = beliefs.map(() => TRUST);
    this.best = this.place = bestOf(range(values.length), (place) => this.mean(place));
  }

  get value(): number {
    return this.values[this.place] as number;
  }

  /** How far each value is behind the best. */
  get beliefs(): number[] {
    return this.values.map((_, place) => (place === this.best ? 0 : Math.min(-0.001, this.mean(place))));
  }

  copy(): Gene {
    return Object.assign(new Gene(this.values, this.sums), this, {
      sums: [...this.sums],
      games: [...this.games],
    });
  }

  /** A copy whose best value is among those that fit, with the others no better than it. */
  within(fits: (value: number) => boolean): Gene {
    const beliefs = this.values.map((value, place) => this.mean(place) - (fits(value) ? 0 : 1));
    const best = Math.max(...beliefs);
    return new Gene(
      this.values,
      this.values.map((_, place) =>
        beliefs[place] === best ? 0 : Math.min(-0.005, this.mean(place) - best),
      ),
    );
  }

  private mean(place: number): number {
    return (this.sums[place] as number) / (this.games[place] as number);
  }

  /** Sometimes tries another value, and most often one that may be better. */
  vary(chance: QuickChance, rate: number): void {
    this.place = this.best;
    if (chance.share() >= rate) return;
    let highest = Number.NEGATIVE_INFINITY;
    for (let place = 0; place < this.values.length; place++) {
      const hope = this.mean(place) + (HOPE * chance.share()) / Math.sqrt(this.games[place] as number);
      if (place !== this.best && hope > highest) [this.place, highest] = [place, hope];
    }
  }

  /** For each game of a batch, the place that it used and its result. */
  record(places: readonly number[], results: readonly number[]): void {
    const usual = results.filter((_, game) => places[game] === this.best);
    const mean = sumOf(usual, (result) => result) / usual.length;
    places.forEach((place, game) => {
      if (place === this.best || usual.length === 0) return;
      (this.sums[place] as number) += (results[game] as number) - mean;
      (this.games[place] as number)++;
    });
    this.place = this.best;
  }

  /** Takes the value that has done best. Old results fade, as they came with other values of the other genes. */
  settle(): void {
    const { sums, games } = this;
    const doubt = (place: number): number =>
      place === this.best ? 0 : DOUBT / Math.sqrt(games[place] as number);
    const best = bestOf(range(sums.length), (place) => this.mean(place) - doubt(place));
    const lead = this.mean(best);
    games[this.best] = games[best] as number;
    for (const place of range(sums.length)) {
      const mean = this.mean(place) - lead;
      games[place] = Math.max(TRUST, (games[place] as number) * MEMORY);
      sums[place] = mean * (games[place] as number);
    }
    this.best = this.place = best;
  }
}
