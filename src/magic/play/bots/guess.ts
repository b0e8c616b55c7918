/** Fills in the cards that a seat does not know, with a guess that fits what it has seen. */
import { range, repeated, sumOf } from "../../../engine/arrays.ts";
import { type Chance, drawAtRandom, oneOf } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import { BASIC_LANDS, CUBE_CARDS, findCard } from "../cards/catalogue.ts";
import {
  type Game,
  type GameObject,
  type Id,
  isA,
  isPresent,
  makeObject,
  objectAt,
  objectsAt,
  otherSeat,
  playerAt,
  UNKNOWN,
} from "../core/state.ts";
import { type Knowledge, positionOf } from "../knowledge.ts";
import { type Card, KEYWORD, TYPE } from "../vocabulary/types.ts";
import { cached, isAnswer, manaOf, traitsOf } from "./worth.ts";

const SPELLS = CUBE_CARDS.filter(({ types }) => (types & TYPE.land) === 0);
const BLANK: Card = { ...UNKNOWN, ways: [] };
const LAND_SHARE = 16.5 / 40;
/** How many in a hundred of the drafted cards that suit a deck's colours are in it. */
const MAKES_DECK = 80;
/** Added to the drafted cards seen of each colour, so that no colour is ruled out. */
const COLOUR_PRIOR = 2;

/** The colours that a card shows its deck to have. */
function coloursOf({ name, types, cost }: Card): number {
  if (types & TYPE.basic) return 1 << BASIC_LANDS.findIndex((land) => land.name === name);
  return cost.pips.reduce((all, pip) => ((pip & (pip - 1)) === 0 ? all | pip : all), 0);
}

/** What a seat knows of the other deck. It is worked out once for all the guesses of a decision. */
const cluesOf = cached(({ seat, position, library }: Knowledge) => {
  const cardsOf = (names: readonly string[]): Card[] => names.flatMap((name) => findCard(name) ?? []);
  const { memory } = position.players[seat] as Game["players"][number];
  const [played, drafted] = [cardsOf(memory.played), cardsOf(memory.drafted)];
  const faces = position.objects.filter(({ printed, isToken }) => printed.name !== "" && !isToken);
  const theirs = faces.filter(({ owner, zone }) => owner !== seat && zone !== "command");
  const placed = theirs.filter(isPresent).map(({ printed }) => printed);
  // The cube has one of each card.
  const taken = new Set(
    [...library, ...faces.filter(isPresent).map(({ printed }) => printed)].map(({ name }) => name),
  );
  const isLeft = ({ name, types }: Card): boolean => !(types & TYPE.land) && !taken.has(name);
  const shown = [...played, ...theirs.map(({ printed }) => printed)];
  const certain = [...new Map(shown.filter(isLeft).map((card) => [card.name, card])).values()];
  for (const { name } of certain) taken.add(name);
  const likely = drafted.filter(isLeft);
  for (const { name } of likely) taken.add(name);
  return {
    colours: shown.reduce((all, card) => all | coloursOf(card), 0),
    /** Each colour's place, as often as it is likely. */
    leanings: range(5).flatMap((place) =>
      repeated(place, (COLOUR_PRIOR + drafted.filter((card) => coloursOf(card) & (1 << place)).length) ** 2),
    ),
    placed,
    certain,
    likely,
    others: SPELLS.filter(isLeft),
  };
});

/** The opponent's unknown cards, in a random order. */
function guessDeck(known: Knowledge, size: number, chance: Chance): Card[] {
  const { colours: shown, leanings, placed, certain, likely, others } = cluesOf(known);
  const places = range(5).filter((place) => shown & (1 << place));
  while (places.length < 2) {
    const place = oneOf(leanings, chance);
    if (!places.includes(place)) places.push(place);
  }
  const colours = places.reduce((bits, place) => bits | (1 << place), 0);
  const suits = ({ cost }: Card): boolean => cost.pips.every((pip) => pip & colours);
  const landsLeft =
    LAND_SHARE * (size + placed.length) - sumOf(placed, ({ types }) => (types & TYPE.land ? 1 : 0));
  const lands = Math.min(size, Math.max(Math.round(size / 8), Math.round(landsLeft)));
  const drafted = likely.filter((card) => suits(card) && chance.below(100) < MAKES_DECK);
  const spells = [...certain, ...drawAtRandom(drafted, drafted.length, chance)].slice(0, size - lands);
  const rest = others.filter(suits);
  while (spells.length < size - lands) spells.push(oneOf(rest, chance));
  const basics = range(lands).map(() => BASIC_LANDS[oneOf(places, chance)] as Card);
  return drawAtRandom([...spells, ...basics], size, chance);
}

/** For each card, how many times in a hundred a player who held it would not have played it by now. */
function oddsOfHolding(game: Game, seat: Seat): (card: Card) => number {
  const own = objectsAt(game, game.battlefield).filter(({ controller }) => controller === seat);
  const mana = manaOf(game, seat);
  // A turn's land and spare mana say something only once that turn is over.
  const isOver = game.turn > 1 && (game.active !== seat || game.step === "end step");
  const spare = isOver ? sumOf(own, ({ tapped, abilities }) => (tapped ? 0 : traitsOf(abilities).mana)) : 0;
  const isRecent = (object: GameObject): boolean => object.isNew || (!isOver && object.wasNew);
  const missedLand = game.turn > 2 && !own.some((object) => isA(object, TYPE.land) && isRecent(object));
  return (card) => {
    if (card.types & TYPE.land) return missedLand ? (mana < 6 ? 10 : 30) : 100;
    const isQuick = card.types & TYPE.instant || card.keywords & KEYWORD.flash;
    if (card.manaValue > mana) return 100;
    if (isAnswer(card) || card.types & TYPE.sorcery) return card.manaValue <= spare ? 40 : 70;
    if (isQuick) return 100;
    return card.manaValue <= spare ? 8 : card.manaValue < mana ? 50 : 80;
  };
}

function fill(game: Game, ids: readonly Id[], next: () => Card): void {
  for (const id of ids) {
    const { owner, zone } = objectAt(game, id);
    game.objects[id] = makeObject(id, next(), owner, zone);
  }
}

/** With `imaginesHand` false, the opponent's unknown cards stay blank, and can never be played. */
export function guessGame(known: Knowledge, chance: Chance, imaginesHand: boolean): Game {
  const game = positionOf(known, chance);
  const unknown = (ids: readonly Id[]): Id[] => ids.filter((id) => objectAt(game, id).card.name === "");
  const own = drawAtRandom(known.library, known.library.length, chance);
  fill(game, unknown(playerAt(game, known.seat).library), () => own.pop() as Card);
  const other = otherSeat(known.seat);
  const [hand, library] = [unknown(playerAt(game, other).hand), unknown(playerAt(game, other).library)];
  if (!imaginesHand) {
    fill(game, [...hand, ...library], () => BLANK);
    return game;
  }
  const deck = guessDeck(known, hand.length + library.length, chance);
  const odds = oddsOfHolding(game, other);
  fill(game, hand, () => {
    let place = chance.below(deck.length);
    while (chance.below(100) >= odds(deck[place] as Card)) place = chance.below(deck.length);
    return deck.splice(place, 1)[0] as Card;
  });
  fill(game, library, () => deck.pop() as Card);
  return game;
}
