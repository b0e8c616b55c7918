/**
 * Improves a plan by simulated games. Each game changes a few of the plan's numbers at random, so every game
 * tells something about several of them.
 */
import { range, sumOf } from "../../../engine/arrays.ts";
import type { QuickChance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import { isKingdom } from "../cards/catalogue.ts";
import type { Card } from "../core/card.ts";
import type { Setting } from "../core/state.ts";
import { BOOK, enginePartsIn, geneFor, keyOf } from "./book.ts";
import type { Gene } from "./gene.ts";
import { type Plan, PlanPolicy, type Terms } from "./plan.ts";
import {
  cardsFor,
  guessWant,
  type Style,
  TERM_VALUES,
  TERMS,
  WANT_VALUES,
  type WantNumber,
} from "./styles.ts";

const BATCH = 60;
/** How often a gene tries a value other than its best. */
const RATE = 0.17;

/** Gives the gene that the book has under a key. */
export type GeneSource = (key: string, values: readonly number[], guess: number) => Gene;

type TermGenes = Readonly<Record<keyof Terms, Gene>>;
type WantGenes = Readonly<Record<WantNumber, Gene>> & { readonly card: Card };

function mapTerms<T>(make: (term: keyof Terms) => T): Record<keyof Terms, T> {
  return {
    terminals: make("terminals"),
    money: make("money"),
    thinning: make("thinning"),
    greening: make("greening"),
  };
}

function mapWant(card: Card, make: (number: WantNumber) => Gene): WantGenes {
  return { card, copies: make("copies"), rank: make("rank"), from: make("from") };
}

export class PlanSearch {
  private readonly terms: TermGenes;
  private readonly wants: readonly WantGenes[];
  private readonly genes: readonly Gene[];

  private constructor(terms: TermGenes, wants: readonly WantGenes[]) {
    this.terms = terms;
    this.wants = wants;
    const genes = [
      ...Object.values(terms),
      ...wants.flatMap(({ copies, rank, from }) => [copies, rank, from]),
    ];
    this.genes = genes.filter(({ values }) => values.length > 1);
  }

  static start(
    setting: Setting,
    seat: Seat,
    style: Style,
    source: GeneSource = (key, values, guess) => geneFor(values, guess, BOOK[style][key]),
  ): PlanSearch {
    const cards = cardsFor(setting, seat);
    const parts = style === "engine" ? enginePartsIn(cards) : [];
    const wants = cards.map((card) => {
      const guess = guessWant(card, style, setting);
      return mapWant(card, (number) => {
        const values = WANT_VALUES[number](card);
        if (!parts.includes(card) || number === "from")
          return source(keyOf(card, number, setting), values, guess[number]);
        return source(`${card.name} ${number} as a part`, values, guess[number]);
      });
    });
    return new PlanSearch(
      mapTerms((term) => source(term, TERM_VALUES[term], TERMS[style][term])),
      wants,
    );
  }

  copy(): PlanSearch {
    return new PlanSearch(
      mapTerms((term) => this.terms[term].copy()),
      this.wants.map((want) => mapWant(want.card, (number) => want[number].copy())),
    );
  }

  /** A search that starts with these Kingdom cards and no others. */
  narrowedTo(cards: readonly Card[]): PlanSearch {
    const { terms, wants } = this.copy();
    const narrowed = (want: WantGenes): WantGenes =>
      isKingdom(want.card) && want.copies.values.length > 1
        ? { ...want, copies: want.copies.within((copies) => copies > 0 === cards.includes(want.card)) }
        : want;
    return new PlanSearch(terms, wants.map(narrowed));
  }

  /** Between batches, the best so far. */
  get plan(): Plan {
    const wants = this.wants.map(({ card, copies, rank, from }) => ({
      card,
      copies: copies.value,
      rank: rank.value,
      from: from.value,
    }));
    return { ...mapTerms((term) => this.terms[term].value), wants };
  }

  /** Plays a batch of games, and gives its mean. `trial` gives a plan's result in one game, from 0 to 1. */
  tryOut(trial: (plan: Plan) => number, games: number, rate: number, chance: QuickChance): number {
    const tried = range(games).map(() => {
      for (const gene of this.genes) gene.vary(chance, rate);
      return { places: this.genes.map(({ place }) => place), result: trial(this.plan) };
    });
    const results = tried.map(({ result }) => result);
    for (const [index, gene] of this.genes.entries())
      gene.record(
        tried.map(({ places }) => places[index] as number),
        results,
      );
    return sumOf(results, (result) => result) / games;
  }

  improve(trial: (plan: Plan) => number, chance: QuickChance): number {
    const mean = this.tryOut(trial, BATCH, RATE, chance);
    for (const gene of this.genes) gene.settle();
    return mean;
  }
}

/** Follows the book's plan for a style, with no search. */
export function bookPolicy(setting: Setting, seat: Seat, style: Style): PlanPolicy {
  return new PlanPolicy(PlanSearch.start(setting, seat, style).plan, setting);
}
