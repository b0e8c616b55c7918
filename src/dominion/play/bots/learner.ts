/**
 * Learns a plan's weights from games, by policy gradient. It picks at random among purchases that seem about as
 * good, and after the game corrects their weights by how much better or worse it went than they foretold.
 */
import type { QuickChance } from "../../../engine/chance.ts";
import { owns, type Setting } from "../core/state.ts";
import { type Plan, PlanPolicy, type Purchase, type Want } from "./plan.ts";
import { addTo, describeCard, FACT, newRow, type Row, weigh } from "./situation.ts";

/** A purchase that seems worse by this many coins is made e times less often. */
const TEMPERATURE = 0.17;
/** One purchase in so many is made at a higher one, or a card that once seemed bad would never be tried again. */
const ONE_BOLD_IN = 20;
const BOLD_TEMPERATURE = 0.8;
/** A purchase that seems worse by so many temperatures is not made. */
const HOPELESS = 3.5;
/** What a whole result, from a bad loss to a great win, is worth in coins. */
const COINS_IN_RESULT = 18;
/** How fast the baseline follows the results. */
const BASELINE_RATE = 0.002;

interface Candidate {
  readonly want: Want;
  readonly facts: Row;
  /** 1 if it was bought and else 0, less its chance of being bought. */
  readonly luck: number;
}

interface Decision {
  readonly candidates: readonly Candidate[];
  /** How much better the purchase seemed than the mean of those that might have been made. */
  readonly edge: number;
}

/** Is told how strongly a game says that a card is worth more, given these facts. */
export type Correct = (want: Want, facts: Row, error: number) => void;

/** Making a row takes many times as long as filling one. */
const spareRows: Row[] = [];
const odds: number[] = [];

export class Learner extends PlanPolicy {
  private readonly chance: QuickChance;
  /** Weights that foretell the result from the facts, which takes much of the luck out of it. */
  private readonly baseline: Row;
  private decisions: Decision[] = [];
  private games = 0;
  /** How much better than the baseline its games have gone. */
  private offset = 0;

  constructor(plan: Plan, setting: Setting, chance: QuickChance, baseline: Row = newRow()) {
    super(plan, setting);
    this.chance = chance;
    this.baseline = baseline;
  }

  protected override pick(open: readonly Purchase[]): Purchase | null {
    const best = super.pick(open);
    const most = best?.inAll ?? 0;
    const temperature = this.chance.below(ONE_BOLD_IN) === 0 ? BOLD_TEMPERATURE : TEMPERATURE;
    const least = most - HOPELESS * temperature;
    const near = open.filter(({ inAll }) => inAll > least);
    const oddsOfNothing = least < 0 ? Math.exp(-most / temperature) : 0;
    if (near.length + Math.sign(oddsOfNothing) < 2) return best;
    let total = oddsOfNothing;
    for (let place = 0; place < near.length; place++) {
      odds[place] = Math.exp(((near[place] as Purchase).inAll - most) / temperature);
      total += odds[place] as number;
    }
    let picked = 0;
    for (let rest = total * this.chance.share(); picked < near.length; picked++) {
      rest -= odds[picked] as number;
      if (rest < 0) break;
    }
    const { facts, value } = this;
    let edge = 0;
    const candidates = near.map(({ want, inAll }, place) => {
      const luck = Number(place === picked) - (odds[place] as number) / total;
      describeCard(facts, value, want.card, owns(value.player, want.card));
      edge += luck * (want.lean ? inAll - weigh(want.lean, facts) : inAll);
      const kept = spareRows.pop() ?? newRow();
      kept.set(facts);
      return { want, facts: kept, luck };
    });
    this.decisions.push({ candidates, edge });
    return near[picked] ?? null;
  }

  /** Call it after each game, with the seat's result from 0 to 1. */
  learn(result: number, correct: Correct): void {
    const { baseline, decisions } = this;
    let surprises = 0;
    for (const { candidates, edge } of decisions) {
      const { facts } = candidates[0] as Candidate;
      const surprise = result - 0.5 - this.offset - weigh(baseline, facts, 0, FACT.firstCopy);
      surprises += surprise;
      addTo(baseline, facts, BASELINE_RATE * surprise, FACT.firstCopy);
      const error = COINS_IN_RESULT * surprise - edge;
      for (const candidate of candidates) {
        correct(candidate.want, candidate.facts, error * candidate.luck);
        spareRows.push(candidate.facts);
      }
    }
    this.offset += surprises / Math.max(1, decisions.length) / (++this.games + 4);
    this.decisions = [];
  }
}
