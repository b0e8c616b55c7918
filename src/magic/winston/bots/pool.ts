import { indexOfColours, SINGLES } from "../../deck/colours.ts";
import type { Catalogue } from "./catalogue.ts";

const COLOURS = SINGLES.length;
/** Between equal decks, as when only names are known, the bigger pool has more to choose from. */
const SPARE_CARD = 0.0005;

/** An imagined pool. It keeps count of its depth in each colour, so that only likely decks need scoring. */
export class Pool {
  private readonly catalogue: Catalogue;
  private readonly cards: Uint16Array;
  private readonly depths = new Float32Array(COLOURS);
  private readonly marked = { size: 0, depths: new Float32Array(COLOURS) };
  private size = 0;

  constructor(catalogue: Catalogue) {
    this.catalogue = catalogue;
    this.cards = new Uint16Array(catalogue.size);
  }

  add(card: number): void {
    const depths = this.catalogue.depths[card] ?? [];
    this.cards[this.size++] = card;
    for (let colour = 0; colour < COLOURS; colour++) {
      this.depths[colour] = (this.depths[colour] ?? 0) + (depths[colour] ?? 0);
    }
  }

  clear(): void {
    this.size = 0;
    this.depths.fill(0);
  }

  /** Notes the point that `rewind` returns to. */
  mark(): void {
    this.marked.size = this.size;
    this.marked.depths.set(this.depths);
  }

  rewind(): void {
    this.size = this.marked.size;
    this.depths.set(this.marked.depths);
  }

  /** The score of the best deck in the pool's deepest colours. */
  score(): number {
    const first = this.deepest(0);
    const second = this.deepest(first);
    const third = this.deepest(first | second);
    const fourth = this.deepest(first | second | third);
    const best = Math.max(
      this.scoreOf(first | second, 0),
      this.scoreOf(first | second, third),
      this.scoreOf(first | second | third, 0),
      this.scoreOf(first | second, fourth),
    );
    return best + SPARE_CARD * this.size;
  }

  private scoreOf(main: number, splash: number): number {
    return this.catalogue.estimator.score(this.cards, this.size, indexOfColours(main, splash));
  }

  private deepest(besides: number): number {
    let found = 0;
    let most = -1;
    for (let colour = 0; colour < COLOURS; colour++) {
      const depth = this.depths[colour] ?? 0;
      if (besides & (1 << colour) || depth <= most) continue;
      found = 1 << colour;
      most = depth;
    }
    return found;
  }
}
