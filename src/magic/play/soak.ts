/** Plays seeded random games, and checks after every move what must always hold. For tests and tools only. */
import { repeated } from "../../engine/arrays.ts";
import { type Chance, oneOf, QuickChance } from "../../engine/chance.ts";
import type { Seat } from "../../engine/game.ts";
import { randomMove } from "./bots/random.ts";
import { manaActionsWith } from "./core/actions.ts";
import { possibleAttackers } from "./core/combat.ts";
import { copyGame } from "./core/copy.ts";
import { apply, check, type Move, moveFor, PASS } from "./core/moves.ts";
import { newGame, run, toAct } from "./core/run.ts";
import {
  BOTH_SEATS,
  countersOf,
  type Game,
  type GameObject,
  has,
  type Id,
  isA,
  isPresent,
  NOTHING,
  objectAt,
  objectsAt,
  otherSeat,
} from "./core/state.ts";
import { randomDeck } from "./probe.ts";
import { KEYWORD, type Script, TYPE, type Zone } from "./vocabulary/types.ts";

const MOST_MOVES = 20_000;

function demand(isTrue: boolean, rule: string, object?: GameObject): void {
  if (!isTrue) throw new Error(object ? `${object.card.name}: ${rule}` : rule);
}

interface Census {
  readonly listed: number[];
  readonly cards: number[];
}

/** Marks the objects of one list, and counts each owner's cards. */
function checkList(
  game: Game,
  ids: readonly Id[],
  zone: Zone,
  owner: Seat | null,
  { listed, cards }: Census,
): void {
  for (const id of ids) {
    const object = objectAt(game, id);
    demand(object.id === id && object.zone === zone && isPresent(object), "is in the wrong list", object);
    demand(listed[id] === 0 && object.owner === (owner ?? object.owner), "is in two places", object);
    demand(!object.isToken || zone === "battlefield" || zone === "stack", "outlived its zone", object);
    listed[id] = 1;
    if (!object.isToken) cards[object.owner] = (cards[object.owner] ?? 0) + 1;
  }
}

/** Each listed object is present, and in that one list. No card has appeared or vanished. */
function checkZones(game: Game, deckSizes: readonly number[]): void {
  const census: Census = { listed: repeated(0, game.objects.length), cards: [0, 0] };
  checkList(game, game.battlefield, "battlefield", null, census);
  checkList(game, game.stack, "stack", null, census);
  checkList(game, game.exile, "exile", null, census);
  game.players.forEach(({ library, hand, graveyard }, seat) => {
    checkList(game, library, "library", seat, census);
    checkList(game, hand, "hand", seat, census);
    checkList(game, graveyard, "graveyard", seat, census);
  });
  const { cards } = census;
  demand(cards[0] === deckSizes[0] && cards[1] === deckSizes[1], "A card has appeared or vanished");
}

function checkPermanent(game: Game, object: GameObject): void {
  const isCreature = isA(object, TYPE.creature);
  const isWhole = object.damage < object.toughness || has(object, KEYWORD.indestructible);
  demand(!isCreature || (object.toughness > 0 && isWhole), "should have died", object);
  demand(!isA(object, TYPE.planeswalker) || countersOf(object, "loyalty") > 0, "has no loyalty", object);
  demand(countersOf(object, "+1/+1") * countersOf(object, "-1/-1") === 0, "has opposed counters", object);
  if (object.attachedTo === NOTHING) demand(!object.card.enchant, "enchants nothing", object);
  else {
    const host = objectAt(game, object.attachedTo);
    const isFit = object.card.enchant !== null || isA(host, TYPE.creature);
    const isThere = isPresent(host) && host.zone === "battlefield";
    demand(isThere && isFit && (host.protection & object.colours) === 0, "is wrongly attached", object);
  }
  const isActive = object.controller === game.active;
  if (object.attacking !== NOTHING) demand(isCreature && isActive && game.hasAttackers, "attacks", object);
  if (object.blocking !== NOTHING) demand(isCreature && !isActive && game.hasAttackers, "blocks", object);
}

/** A player gets priority only once state-based actions and triggers are done (117.5). */
function checkPriority(game: Game): void {
  demand(game.triggered.length + game.tasks.length === 0, "Something is still waiting");
  for (const { life, hasDrawnFromEmpty } of game.players)
    demand(life > 0 && !hasDrawnFromEmpty, "A player should have lost");
  for (const id of game.battlefield) checkPermanent(game, objectAt(game, id));
}

/** What only a person does: a shortcut, mana by hand, or the last move again. Null if the game refuses it. */
function personalMove(game: Game, seat: Seat, last: Move, chance: Chance): Move | null {
  const tapping = objectsAt(game, game.battlefield)
    .flatMap((permanent) => manaActionsWith(permanent, seat))
    .map((action) => moveFor(action, { x: 1 << chance.below(6) }));
  const attackers = possibleAttackers(game).map(({ id }) => [id, otherSeat(seat)]);
  const shortcuts: Move[] = [
    { kind: "end-turn" },
    { kind: "waive" },
    { kind: "attack", attackers, exerted: [] },
  ];
  const checked = check(game, oneOf([last, last, ...shortcuts, ...tapping], chance));
  return checked.ok ? checked.value : null;
}

export interface Watcher {
  /** Gains each script that is put on the stack. */
  readonly used?: Set<Script>;
  /** Further checks. It is given each position, and answers with a check to make after the move. */
  readonly around?: (game: Game) => () => void;
}

/** The finished game. Throws on an illegal move, a stall or a broken invariant. */
export function soakGame(seed: number, { used, around }: Watcher = {}): Game {
  const chance = new QuickChance(seed);
  const decks = [randomDeck(chance), randomDeck(chance)] as const;
  const isBot = seed % 4 > 0;
  const game = newGame(
    [
      { deck: decks[0], isBot },
      { deck: decks[1], isBot },
    ],
    seed % 2,
    chance,
    around !== undefined,
  );
  game.players[0].stopsAlways = seed % 16 === 1;
  const deckSizes = decks.map(({ length }) => length);
  run(game);
  let move = PASS;
  for (let moves = 0, seat = toAct(game); seat !== null; moves++, seat = toAct(game)) {
    demand(moves < MOST_MOVES, "The game has stalled");
    const personal: Move | null =
      isBot || chance.below(8) > 0 ? null : personalMove(game, seat, move, chance);
    move = personal ?? randomMove(game, seat, chance);
    // Parsing a pass would take most of the time.
    const checked = move.kind === "pass" && !game.question ? null : check(game, move);
    if (checked?.ok === false) throw new Error(`${JSON.stringify(move)}: ${checked.error.message}`);
    const after = around?.(game);
    apply(game, checked?.value ?? move);
    after?.();
    checkZones(game, deckSizes);
    if (!game.question && !game.ending) checkPriority(game);
  }
  if (used) for (const { context } of game.objects) if (context) used.add(context.script);
  return game;
}

/** A check that the next move leaves a copy as it was, and logs no name that a player has not seen. */
export function isolation(game: Game): () => void {
  const copy = copyGame(game);
  const snapshot = (): string =>
    JSON.stringify(
      [copy.objects, copy.players, copy.battlefield, copy.stack, copy.exile, copy.tasks],
      (key, value) => (["card", "printed", "abilities", "script", "way"].includes(key) ? undefined : value),
    );
  const before = snapshot();
  return () => {
    demand(snapshot() === before, "A move changed a copy of the game");
    for (const { objects } of game.log?.slice(copy.log?.length) ?? [])
      for (const { id, name } of objects) {
        const { seenBy, zone } = objectAt(game, id);
        // A shuffle makes a library's cards unknown again.
        demand(name === "" || seenBy === BOTH_SEATS || zone === "library", `The log gives away ${name}`);
      }
  };
}
