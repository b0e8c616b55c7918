import type { Chance } from "../../engine/chance.ts";
import type { Seat } from "../../engine/game.ts";
import { copyGame } from "./core/copy.ts";
import {
  type Game,
  type GameObject,
  makeObject,
  NO_MEMORY,
  objectsAt,
  otherSeat,
  type Player,
  playerAt,
  UNKNOWN,
} from "./core/state.ts";
import type { Card } from "./vocabulary/types.ts";

/** A game as one seat knows it. */
export interface Knowledge {
  readonly seat: Seat;
  /** Each card whose face the seat does not know is `UNKNOWN`. */
  readonly position: Omit<Game, "chance">;
  /** The cards of its own library that it cannot place, by name. */
  readonly library: readonly Card[];
}

export function knows(seat: Seat, { seenBy }: GameObject): boolean {
  return (seenBy & (1 << seat)) !== 0;
}

export function knowledge(game: Game, seat: Seat): Knowledge {
  const { chance: _, ...rules } = copyGame({ ...game, log: null });
  (rules.players[otherSeat(seat)] as Player).memory = NO_MEMORY;
  const objects = rules.objects.map((object) =>
    knows(seat, object)
      ? object
      : Object.assign(makeObject(object.id, UNKNOWN, object.owner, object.zone), { next: object.next }),
  );
  const library = objectsAt(game, playerAt(game, seat).library)
    .filter((card) => !knows(seat, card))
    .map(({ card }) => card)
    .sort((a, b) => (a.name < b.name ? -1 : Number(a.name > b.name)));
  const question = game.question?.seat === seat ? game.question : null;
  // An attack that is planned has not been declared yet.
  const plannedAttack = game.active === seat ? game.plannedAttack : null;
  return {
    seat,
    position: { ...rules, objects, question, plannedAttack },
    library,
  };
}

/** The position as a game, with its unknown cards still unknown. It serves to choose a move, and not to play on. */
export function positionOf({ position }: Knowledge, chance: Chance): Game {
  return copyGame({ ...position, chance });
}
