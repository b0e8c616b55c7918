/** What is printed of a game once its script has been played. */
import type { Seat } from "../../../engine/game.ts";
import { type Game, type GameObject, type Id, isA, objectsAt, permanentsOf } from "../core/state.ts";
import { TYPE } from "../vocabulary/types.ts";

export interface ListedPermanent {
  readonly name: string;
  readonly token: boolean;
  readonly tapped: boolean;
  readonly stats?: string;
}

export interface ListedSeat<Permanent = ListedPermanent> {
  readonly life: number;
  readonly hand: string[];
  readonly graveyard: string[];
  readonly exile: string[];
  readonly battlefield: Permanent[];
}

export interface Outcome {
  readonly winner: Seat | "draw" | null;
  readonly seats: readonly ListedSeat[];
}

export function namesAt(game: Game, ids: readonly Id[]): string[] {
  return objectsAt(game, ids).map(({ card }) => card.name);
}

export function listedPermanent(object: GameObject): ListedPermanent {
  const { card, isToken, tapped, power, toughness } = object;
  const stats = isA(object, TYPE.creature) ? { stats: `${power}/${toughness}` } : {};
  return { name: card.name, token: isToken, tapped, ...stats };
}

export function outcomeOf(game: Game): Outcome {
  return {
    winner: game.ending && (game.ending.winner ?? "draw"),
    seats: game.players.map(({ life, hand, graveyard }, seat) => ({
      life,
      hand: namesAt(game, hand),
      graveyard: namesAt(game, graveyard),
      exile: objectsAt(game, game.exile).flatMap(({ owner, card }) => (owner === seat ? card.name : [])),
      battlefield: permanentsOf(game, seat).map(listedPermanent),
    })),
  };
}
