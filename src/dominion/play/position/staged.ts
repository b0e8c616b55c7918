/** For tests that need what a written position lacks: private piles, short decks, and a look between two answers. */
import { repeated } from "../../../engine/arrays.ts";
import { seededChance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import { namesOf } from "../core/card.ts";
import type { PlayOptions } from "../core/options.ts";
import { playerAt } from "../core/state.ts";
import type { Decision, PlayMove } from "../table/contract.ts";
import { check, hasTreasuresToPlay, toAct } from "../table/moves.ts";
import { ordinaryOptions } from "../table/request.ts";
import { apply, type TableState } from "../table/rules.ts";
import { seatView } from "../table/views.ts";
import { type Holding, leaveInPile, tableWith } from "./setup.ts";

/** "Smithy, 3 Copper" as a name for each copy. */
export function namesIn(text = ""): string[] {
  return (text ? text.split(", ") : []).flatMap((entry) => {
    const [, copies = 1, name = ""] = /^(?:(\d+) )?(.*)$/.exec(entry) ?? [];
    return repeated(name, Number(copies));
  });
}

/** A position that is played through legal moves alone. */
export class Staged {
  readonly state: TableState;
  private readonly chance = seededChance(1);

  constructor(
    holdings: readonly Partial<Record<keyof Holding, string>>[],
    options: Partial<PlayOptions> = {},
  ) {
    this.state = tableWith(
      { ...ordinaryOptions(Math.max(2, holdings.length), []), ...options },
      holdings.map(({ hand, deck, discard }) => ({
        hand: namesIn(hand),
        deck: namesIn(deck),
        discard: namesIn(discard),
      })),
    );
  }

  /** Runs a pile down to so many cards, which leave the game. */
  leave(amount: number, name: string, seat: Seat = 0): this {
    leaveInPile(this.state, playerAt(this.state, seat), name, amount);
    return this;
  }

  make(move: PlayMove): this {
    if (!check(this.state, move).ok) throw new Error(`${JSON.stringify(move)} is not legal`);
    apply(this.state, move, this.chance);
    return this;
  }

  play(card: string): this {
    return this.make({ kind: "play", card });
  }

  buy(card: string): this {
    return this.cashIn().make({ kind: "buy", card });
  }

  cashIn(): this {
    return hasTreasuresToPlay(this.state) ? this.make({ kind: "play-treasures" }) : this;
  }

  pick(...cards: string[]): this {
    return this.make({ kind: "choose", cards });
  }

  get decision(): Decision | null {
    return seatView(this.state, toAct(this.state) ?? 0).decision;
  }

  /** A deck is given from the top, and other zones by name. */
  zone(zone: keyof Holding, seat: Seat = 0): string {
    const names = namesOf(playerAt(this.state, seat)[zone]);
    return (zone === "deck" ? names.reverse() : names.sort()).join(", ");
  }
}
