import { at } from "../../engine/arrays.ts";
import type { Chance } from "../../engine/chance.ts";
import type { Seat } from "../../engine/game.ts";
import type { DraftCard } from "../cards/card.ts";
import type { PackedTraits } from "../cards/traits.ts";
import type { DeckColours } from "../deck/colours.ts";
import type { CardValues } from "../deck/estimate.ts";
import { Forecast } from "./forecast.ts";
import { Futures } from "./futures.ts";
import { prospectsIn, unseenIn } from "./supply.ts";

/** A card that is chosen does as much for a deck as this many drawn at random. */
const CHOICE = 1.5;
/** Futures are noisy and try few plans, so the forecast keeps a say. */
const TRUST_IN_FUTURES = 0.8;

/** A face-up draft as the seat to act sees it. */
export interface Position {
  readonly seat: Seat;
  readonly list: readonly PackedTraits[];
  readonly drafted: readonly (readonly DraftCard[])[];
  readonly offered: readonly DraftCard[];
  /** About how many more cards each seat will draft after this pick. */
  readonly toCome: number;
}

export interface Effort {
  /** How many of `DECK_COLOURS` it considers. */
  readonly plans: number;
  /** Whether it checks the forecast of its own deck against random futures. */
  readonly imagines: boolean;
}

/** What the cards on offer would do for each seat's deck. */
export class Appraisal {
  readonly position: Position;
  private readonly forecasts: readonly Forecast[];
  private readonly futures: Futures | null;

  constructor(position: Position, { plans, imagines }: Effort, chance: Chance) {
    const { seat, list, drafted, offered, toCome } = position;
    this.position = position;
    const unseen = unseenIn(list, offered.concat(...drafted));
    const supplies = drafted.map((pool) => ({ pool: this.read(pool), unseen, draws: CHOICE * toCome }));
    this.forecasts = supplies.map((supply) => new Forecast(supply, plans));
    this.futures = imagines
      ? new Futures(at(supplies, seat), this.read(offered), at(this.forecasts, seat), chance)
      : null;
  }

  /** The rating that these cards would add to a seat's deck. */
  gain(seat: Seat, cards: readonly DraftCard[]): number {
    const taken = this.read(cards);
    const foreseen = at(this.forecasts, seat).gain(taken);
    if (!this.futures || seat !== this.position.seat) return foreseen;
    return foreseen + TRUST_IN_FUTURES * (this.futures.gain(taken) - foreseen);
  }

  /** The plan that a seat would be heading for with these cards. */
  heading(seat: Seat, cards: readonly DraftCard[]): DeckColours {
    return at(this.forecasts, seat).likeliest(this.read(cards));
  }

  private read(cards: readonly DraftCard[]): CardValues[] {
    return cards.map(({ id }) => prospectsIn(this.position.list, id));
  }
}
