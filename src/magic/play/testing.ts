/** Plays positions for tests, and tells more than the `position` command prints. */
import type { Seat } from "../../engine/game.ts";
import { type Game, type GameObject, NOTHING, objectAt, permanentsOf, playerAt } from "./core/state.ts";
import type { WrittenPosition } from "./position/form.ts";
import {
  type ListedPermanent,
  type ListedSeat,
  listedPermanent,
  namesAt,
  type Outcome,
  outcomeOf,
} from "./position/outcome.ts";
import { playPosition } from "./position/script.ts";
import { COLOUR, KEYWORD, namesIn, RULE, TYPE } from "./vocabulary/types.ts";

export type { WrittenPosition };

export interface DetailedPermanent extends ListedPermanent {
  readonly controller: Seat;
  readonly counters: Readonly<Record<string, number>>;
  readonly damage: number;
  readonly keywords: string[];
  /** Such as "can't block". */
  readonly rules: string[];
  readonly types: string[];
  readonly subtypes: readonly string[];
  readonly colours: string[];
  readonly protection: string[];
  readonly attachedTo: string | null;
  readonly attacking: boolean;
}

export interface DetailedSeat extends ListedSeat<DetailedPermanent> {
  /** Top first. */
  readonly library: string[];
  /** The names of its permanents, lands apart. */
  readonly nonlands: string[];
  /** Unspent mana, by colour. */
  readonly pool: string[];
}

export interface Played {
  readonly winner: Outcome["winner"];
  readonly seats: readonly [DetailedSeat, DetailedSeat];
  /** Top last. An ability goes by its source's name. */
  readonly stack: string[];
  readonly game: Game;
  /** The first permanent so named, on either side unless one is given. */
  find(name: string, seat?: Seat): DetailedPermanent | undefined;
}

function detailed(game: Game, object: GameObject): DetailedPermanent {
  return {
    ...listedPermanent(object),
    controller: object.controller,
    counters: Object.fromEntries(Object.entries(object.counters ?? {}).filter(([, amount]) => amount > 0)),
    damage: object.damage,
    keywords: namesIn(KEYWORD, object.keywords),
    rules: namesIn(RULE, object.rules),
    types: namesIn(TYPE, object.types),
    subtypes: object.subtypes,
    colours: namesIn(COLOUR, object.colours),
    protection: namesIn(COLOUR, object.protection),
    attachedTo: object.attachedTo === NOTHING ? null : objectAt(game, object.attachedTo).card.name,
    attacking: object.attacking !== NOTHING,
  };
}

/** Throws on a malformed position or an illegal step, with the message that the command prints. */
export function play(position: WrittenPosition): Played {
  const game = playPosition(position);
  const { winner, seats: listed } = outcomeOf(game);
  const seatAt = (seat: Seat): DetailedSeat => {
    const { library, pool } = playerAt(game, seat);
    const battlefield = permanentsOf(game, seat).map((object) => detailed(game, object));
    return {
      ...(listed[seat] as ListedSeat),
      battlefield,
      nonlands: battlefield.filter(({ types }) => !types.includes("land")).map(({ name }) => name),
      library: namesAt(game, library).reverse(),
      pool: pool.flatMap((colour) => namesIn(COLOUR, colour)),
    };
  };
  const seats = [seatAt(0), seatAt(1)] as const;
  return {
    winner,
    seats,
    stack: namesAt(game, game.stack),
    game,
    find: (name, seat) =>
      seats
        .flatMap(({ battlefield }) => battlefield)
        .find(
          (permanent) => permanent.name === name && permanent.controller === (seat ?? permanent.controller),
        ),
  };
}
