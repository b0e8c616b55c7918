/** Fills in the cards that a seat does not know, with a guess that fits what it has seen. */
import { range } from "../../../engine/arrays.ts";
import { type Chance, drawAtRandom, oneOf } from "../../../engine/chance.ts";
import { BASIC_LANDS, CUBE_CARDS } from "../cards/catalogue.ts";
import { type Game, type Id, makeObject, objectAt, otherSeat, playerAt, UNKNOWN } from "../core/state.ts";
import { type Knowledge, positionOf } from "../knowledge.ts";
import { type Card, TYPE } from "../vocabulary/types.ts";
import { manaOf } from "./worth.ts";

const SPELLS = CUBE_CARDS.filter(({ types }) => (types & TYPE.land) === 0);
const BLANK: Card = { ...UNKNOWN, ways: [] };

/** The places of the colours that the opponent has shown, made up to two by chance. */
function coloursShown({ seat, position }: Knowledge, chance: Chance): number[] {
  let shown = 0;
  for (const { owner, printed } of position.objects) {
    if (owner === seat) continue;
    if (printed.types & TYPE.basic) shown |= 1 << BASIC_LANDS.findIndex(({ name }) => name === printed.name);
    for (const pip of printed.cost.pips) if ((pip & (pip - 1)) === 0) shown |= pip;
  }
  const places = range(5).filter((place) => shown & (1 << place));
  const others = range(5).filter((place) => !places.includes(place));
  return [...places, ...drawAtRandom(others, Math.max(0, 2 - places.length), chance)];
}

/** With `imaginesHand` false, the opponent's unknown cards stay blank, and can never be played. */
export function guessGame(known: Knowledge, chance: Chance, imaginesHand: boolean): Game {
  const game = positionOf(known, chance);
  const fill = (ids: readonly Id[], next: () => Card): void => {
    for (const id of ids) {
      const { card, owner, zone } = objectAt(game, id);
      if (card.name === "") game.objects[id] = makeObject(id, next(), owner, zone);
    }
  };
  const own = drawAtRandom(known.library, known.library.length, chance);
  fill(playerAt(game, known.seat).library, () => own.pop() as Card);
  const other = otherSeat(known.seat);
  const { hand, library } = playerAt(game, other);
  const places = coloursShown(known, chance);
  const colours = places.reduce((bits, place) => bits | (1 << place), 0);
  // The cube has one of each card.
  const seen = new Set(
    [...known.library, ...known.position.objects.map(({ printed }) => printed)].map(({ name }) => name),
  );
  const spells = SPELLS.filter(
    ({ cost, name }) => cost.pips.every((pip) => pip & colours) && !seen.has(name),
  );
  const deal = (): Card =>
    chance.below(40) < 17 ? (BASIC_LANDS[oneOf(places, chance)] as Card) : oneOf(spells, chance);
  const mana = manaOf(game, other);
  // A permanent that they could have cast by now is less likely to be still in hand.
  const held = (): Card => {
    const card = deal();
    return card.manaValue < mana && card.manaValue > 0 && (card.types & (TYPE.instant | TYPE.sorcery)) === 0
      ? deal()
      : card;
  };
  fill(hand, imaginesHand ? held : () => BLANK);
  fill(library, imaginesHand ? deal : () => BLANK);
  return game;
}
