/** Which land to play or fetch, and which hands to keep. */
import { bestOf, sumOf } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { manaActionsWith, paymentFor, whyNot } from "../core/actions.ts";
import { coloursMadeBy, type ManaSource, manaSources } from "../core/mana.ts";
import { type Move, moveFor } from "../core/moves.ts";
import { type Game, type GameObject, isA, objectAt, objectsAt, playerAt } from "../core/state.ts";
import { ANY_COLOUR, EVENT, TYPE } from "../vocabulary/types.ts";
import { bestSet } from "./plays.ts";
import { traitsOf } from "./worth.ts";

/** A land that fetches, or whose colour is still to be chosen, counts as any colour. */
export function coloursOf(object: GameObject): number {
  const colours = object.abilities.mana.reduce((all, ability) => all | coloursMadeBy(object, ability), 0);
  return colours || (isA(object, TYPE.land) ? ANY_COLOUR : 0);
}

/** How much the hand wants one more source of these colours, beside those on the battlefield and perhaps in hand. */
export function needFor(game: Game, seat: Seat, colours: number, countsHand: boolean): number {
  const hand = objectsAt(game, playerAt(game, seat).hand);
  const own = objectsAt(game, game.battlefield).filter(({ controller }) => controller === seat);
  const sources = [...own, ...(countsHand ? hand.filter((card) => isA(card, TYPE.land)) : [])].map(coloursOf);
  const supply = (pip: number): number => sources.filter((made) => made & pip).length;
  return sumOf([...hand, ...own], ({ card: { cost, manaValue }, zone }) =>
    sumOf(cost.pips, (pip) => {
      if ((pip & colours) === 0) return 0;
      const isShort = zone === "hand" && supply(pip) < cost.pips.filter((other) => other === pip).length;
      return isShort ? 2 / (2 + manaValue) : 0.03 / (1 + supply(pip)) ** 2;
    }),
  );
}

/** The land that lets most be cast now. Failing that, one that enters tapped, or that the hand needs. */
export function bestLand(game: Game, seat: Seat, lands: readonly GameObject[]): GameObject {
  if (lands.every(({ card }) => card === lands[0]?.card)) return lands[0] as GameObject;
  const sources = manaSources(game, seat);
  const spells = objectsAt(game, playerAt(game, seat).hand)
    .filter((held) => !isA(held, TYPE.land) && !held.card.cost.hasX)
    .map(({ id, card, types }) => ({
      id,
      price: card.cost,
      gain: card.manaValue * (types & TYPE.instant ? 0.4 : 1),
    }));
  return bestOf(lands, (land) => {
    const { mana, replacements } = land.abilities;
    const isSlow = mana.length === 0 || replacements.some((how) => how.kind === "entering" && how.tapped);
    const hurts =
      land.abilities.events & EVENT.tapped || (mana.length > 0 && mana.every(({ cost }) => cost.life > 0));
    const colours = coloursOf(land);
    const source: ManaSource = {
      id: land.id,
      kind: "ability",
      ability: null,
      colours,
      amount: 1,
      needs: 0,
      likeness: -1 - land.id,
    };
    const cast = sumOf(bestSet(spells, isSlow ? sources : [...sources, source]), ({ gain }) => gain);
    return (
      cast -
      (hurts ? 0.6 : 0) +
      (isSlow ? 0.7 : 0.1 * land.abilities.activated.length) +
      0.25 * needFor(game, seat, colours, false) +
      (land.zone === "exile" ? 9 : 0)
    );
  });
}

/**
 * Cashes in a source of mana that gives something as it dies, unless the hand needs it for a colour. It makes the
 * colour of the land that pays for it, so the turn's plans stand.
 */
export function cashIn(game: Game, seat: Seat): Move | null {
  const spare = game.battlefield.find((id) => {
    const { controller, abilities } = objectAt(game, id);
    return controller === seat && abilities.mana[0]?.cost.self && traitsOf(abilities).dying > 0;
  });
  const [action] = spare === undefined ? [] : manaActionsWith(objectAt(game, spare), seat);
  if (!action || whyNot(game, action)) return null;
  const hand = objectsAt(game, playerAt(game, seat).hand);
  const made = [...objectsAt(game, game.battlefield), ...hand]
    .filter((object) => object.controller === seat && isA(object, TYPE.land))
    .reduce((all, land) => all | coloursOf(land), 0);
  if (hand.some(({ card }) => card.cost.pips.some((pip) => (pip & made) === 0))) return null;
  const paid = (paymentFor(game, action, { x: 0, spent: [], sources: null })?.[0]?.colours ?? 0) & ANY_COLOUR;
  return moveFor(action, { x: paid & -paid || 1 });
}

export function fetchWorth(game: Game, seat: Seat, land: GameObject): number {
  return needFor(game, seat, coloursOf(land), true);
}

/** Two lands need something cheap to cast, and a hand of five is kept with nearly anything. */
export function keeps(hand: readonly GameObject[], mulligans: number): boolean {
  const lands = hand.filter((card) => isA(card, TYPE.land)).length;
  if (mulligans >= 2) return mulligans > 2 || (lands > 0 && lands < 7);
  const cheap = hand.filter((card) => !isA(card, TYPE.land) && card.card.manaValue <= 3).length;
  return lands === 2 ? cheap + mulligans > 0 : lands > 2 && lands <= 5;
}
