import { at, repeated } from "../../engine/arrays.ts";
import { seededChance } from "../../engine/chance.ts";
import { findLegal, type Seat } from "../../engine/game.ts";
import { type Card, namesOf } from "./card.ts";
import { cardNamed } from "./cards/catalogue.ts";
import { ordinaryOptions } from "./ordinary.ts";
import type { Decision, PlayMove, PlayOptions } from "./public.ts";
import { apply, check, legalMoves, setup, toAct } from "./rules.ts";
import { playerAt, type TableState } from "./state.ts";
import { gain, stock } from "./supply.ts";
import { seatView } from "./views.ts";
import { tally } from "./zones.ts";

const ZONES = ["hand", "deck", "discard"] as const;
/** Each zone is written as "Smithy, 3 Copper", top card first. */
type Holding = Partial<Record<(typeof ZONES)[number], string>>;

function read(text: string): Card[] {
  return (text ? text.split(", ") : []).flatMap((entry) => {
    const [, copies = 1, name = ""] = /^(?:(\d+) )?(.*)$/.exec(entry) ?? [];
    return repeated(cardNamed(name), Number(copies));
  });
}

/** A position laid out for a test, and played through legal moves alone. */
export class Staged {
  readonly state: TableState;
  private readonly chance = seededChance(1);

  constructor(holdings: readonly Holding[], options: Partial<PlayOptions> = {}) {
    const players = Math.max(2, holdings.length);
    this.state = setup(
      { players, cards: [], options: { ...ordinaryOptions(players, []), ...options } },
      this.chance,
    );
    for (const player of this.state.players) {
      player.owned.fill(0);
      player.size = 0;
      for (const zone of ZONES) {
        player[zone] = read(holdings[player.seat]?.[zone] ?? "").reverse();
        for (const card of player[zone]) tally(player, card, 1);
      }
    }
  }

  /** Runs a pile down to so many cards, which leave the game. */
  leave(amount: number, name: string, seat: Seat = 0): this {
    const taker = { ...playerAt(this.state, seat), discard: [], owned: [] };
    const quiet = { ...this.state, account: null };
    while (stock(quiet, taker, cardNamed(name)) > amount) gain(quiet, taker, cardNamed(name));
    this.state.emptied = quiet.emptied;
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
    return findLegal(legalMoves(this.state), { kind: "play-treasures" })
      ? this.make({ kind: "play-treasures" })
      : this;
  }

  pick(...cards: string[]): this {
    return this.make({ kind: "choose", cards });
  }

  get decision(): Decision | null {
    return seatView(this.state, toAct(this.state) ?? 0).decision;
  }

  /** A deck is given from the top, and other zones by name. */
  zone(zone: (typeof ZONES)[number], seat: Seat = 0): string {
    const names = namesOf(at(this.state.players, seat)[zone]);
    return (zone === "deck" ? names.reverse() : names.sort()).join(", ");
  }
}
