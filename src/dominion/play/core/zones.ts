import type { Chance } from "../../../engine/chance.ts";
import { type Card, NONE } from "./card.ts";
import { isHeard, raise } from "./events.ts";
import { log } from "./log.ts";
import { EVERYONE, only, seeInDeck, watchMove } from "./seen.ts";
import { EVENT_BITS, owns, type Player, type PlayState, type Tracked, ZONES, type Zone } from "./state.ts";

/** Saves hold the outcomes that this asks for, so the way it asks is part of the rules version. */
export function shuffle(cards: Card[], chance: Chance): void {
  for (let last = cards.length - 1; last > 0; last--) {
    const pick = chance.below(last + 1);
    const card = cards[pick] as Card;
    cards[pick] = cards[last] as Card;
    cards[last] = card;
  }
}

/** Nobody knows where any card of the deck is, and no effect can find one that it left in `zone`. */
export function shuffleDeck(state: PlayState, player: Player, zone: Zone): void {
  shuffle(player.deck, state.chance);
  if (player.seenInDeck.length > 0) player.seenInDeck.length = 0;
  if (state.tracked.length > 0)
    state.tracked = state.tracked.map((entry) =>
      entry.seat === player.seat && entry.zone === zone ? { ...entry, zone: null } : entry,
    );
  log(state, player, "shuffle", 0);
}

/** The discard pile is shuffled only when a card is needed and the deck has none. False if neither has any. */
export function refill(state: PlayState, player: Player): boolean {
  if (player.deck.length > 0) return true;
  if (player.discard.length === 0) return false;
  const empty = player.deck;
  player.deck = player.discard;
  player.discard = empty;
  player.spent = NONE;
  shuffleDeck(state, player, "discard");
  return true;
}

export function takeTop(state: PlayState, player: Player): Card | undefined {
  if (!refill(state, player)) return undefined;
  state.glimpses++;
  if (player.seenInDeck.length >= player.deck.length) player.seenInDeck.pop();
  return player.deck.pop();
}

/** Moves cards from the top of the deck to a zone, and says how many there were. */
export function deal(state: PlayState, player: Player, amount: number, zone: Card[]): number {
  const isWatched = state.log !== null || player.seenInDeck.length > 0;
  for (let dealt = 0; dealt < amount; dealt++) {
    if (!isWatched && player.deck.length > 0) {
      zone.push(player.deck.pop() as Card);
      continue;
    }
    const isShown = state.log !== null && player.seenInDeck[player.deck.length - 1] === EVERYONE;
    const card = takeTop(state, player);
    if (!card) return dealt;
    zone.push(card);
    if (isShown && zone === player.hand) watchMove(player, card, "deck", "hand", true);
  }
  return amount;
}

export function draw(state: PlayState, player: Player, amount: number): void {
  const drawn = deal(state, player, amount, player.hand);
  if (drawn > 0) log(state, player, "draw", drawn);
}

export function lookAt(state: PlayState, player: Player, amount: number): void {
  const seen = deal(state, player, amount, player.lookedAt);
  if (seen > 0) log(state, player, "look", seen);
}

export function revealTop(state: PlayState, player: Player): Card | undefined {
  const card = takeTop(state, player);
  if (!card) return undefined;
  player.revealed.push(card);
  log(state, player, "reveal", card);
  return card;
}

export function revealHand(state: PlayState, player: Player): void {
  if (!state.log) return;
  player.shown = player.hand.toSorted((a, b) => a.id - b.id);
  state.glimpses++;
  for (const card of player.shown) log(state, player, "reveal", card);
}

/** Takes out the topmost copy, keeping the order of the rest. */
export function remove(zone: Card[], card: Card): void {
  let carried = zone.pop();
  for (let place = zone.length - 1; carried !== card; place--) {
    if (place < 0) throw new RangeError(`${card.name} is not there`);
    const next = zone[place];
    zone[place] = carried as Card;
    carried = next;
  }
}

export function moveAll(from: Card[], to: Card[]): void {
  for (let card = from.pop(); card !== undefined; card = from.pop()) to.push(card);
}

/** Takes a card out of a zone. A card leaves a deck this way only if the table knows where it lies. */
export function takeOut(state: PlayState, player: Player, card: Card, from: Zone, isSeen = true): void {
  if (from === "deck") player.seenInDeck.splice(player.deck.lastIndexOf(card), 1);
  remove(player[from], card);
  if (state.log) watchMove(player, card, from, null, isSeen);
}

export function putIn(state: PlayState, player: Player, card: Card, to: Zone, isSeen = true): void {
  if (to === "deck") seeInDeck(player, player.deck.length, isSeen ? EVERYONE : only(player.seat));
  player[to].push(card);
  if (state.log && to !== "discard") watchMove(player, card, null, to, isSeen);
}

export const isFaceUp = (zone: Zone): boolean => ZONES[zone].seenBy === "all";

/** The table sees which card it is if either zone is face up, unless told otherwise. */
export function move(
  state: PlayState,
  player: Player,
  card: Card,
  from: Zone,
  to: Zone,
  isSeen = isFaceUp(from) || isFaceUp(to),
): void {
  takeOut(state, player, card, from, isSeen);
  putIn(state, player, card, to, isSeen);
}

/** Counts a card as the player's, or as theirs no longer. */
export function tally(state: PlayState, player: Player, card: Card, change: number): void {
  player.owned[card.id] = owns(player, card) + change;
  player.size += change;
  state.listening |= card.otherEvents;
  state.alwaysListening |= card.otherEvents;
}

/** Starts to follow a card that has just moved, and gives its place in `tracked`. */
export function track(
  state: PlayState,
  { seat }: Player,
  card: Card,
  zone: Tracked["zone"],
  isGained = false,
): number {
  state.tracked = [...state.tracked, { card, seat, zone, isGained }];
  return state.tracked.length - 1;
}

/** Where a tracked card lies, unless something has moved it since. */
export function whereIs(state: PlayState, tracked: number): Tracked["zone"] {
  const entry = state.tracked[tracked];
  if (!entry?.zone) return null;
  const cards = entry.zone === "trash" ? state.trash : state.players[entry.seat]?.[entry.zone];
  return cards?.includes(entry.card) ? entry.zone : null;
}

/** Takes a tracked card from where it lies, so that every other effect loses track of it. Null if it is lost. */
export function takeTracked(state: PlayState, player: Player, tracked: number): Card | null {
  const [entry, zone] = [state.tracked[tracked], whereIs(state, tracked)];
  if (!entry || !zone) return null;
  state.tracked = state.tracked.with(tracked, { ...entry, zone: null });
  if (zone === "trash") {
    remove(state.trash, entry.card);
    tally(state, player, entry.card, 1);
  } else if (entry.isGained) takeOut(state, player, entry.card, zone);
  else remove(player[zone], entry.card);
  return entry.card;
}

/** Trashes a card that is in no zone, and that does not count as the player's. */
export function putInTrash(state: PlayState, player: Player, card: Card): void {
  state.trash.push(card);
  log(state, player, "trash", card);
  if (isHeard(state, EVENT_BITS.trash, card))
    raise(state, "trash", player, card, track(state, player, card, "trash"));
}

export function trash(state: PlayState, player: Player, cards: readonly Card[], from: Zone): void {
  for (const card of cards) {
    takeOut(state, player, card, from);
    tally(state, player, card, -1);
    putInTrash(state, player, card);
  }
}

/** Raises the event for a card that has just been discarded, outside Clean-up. */
export function discarded(state: PlayState, player: Player, card: Card, tracked?: number): void {
  if (isHeard(state, EVENT_BITS.discard, card))
    raise(state, "discard", player, card, tracked ?? track(state, player, card, "discard"));
}

/** Of cards that were face down, the table sees how many go, and the one that ends on top. */
export function discard(
  state: PlayState,
  player: Player,
  cards: readonly Card[],
  from: Zone,
  isSeen = isFaceUp(from),
): void {
  for (const card of cards) {
    move(state, player, card, from, "discard", isSeen);
    log(state, player, "discard", isSeen ? card : 1);
  }
  // Stacked from the last, so that they act in the order chosen.
  for (let place = cards.length - 1; place >= 0; place--) discarded(state, player, cards[place] as Card);
}

/** From the last card to the first. Saves fix that order. */
export function discardAll(state: PlayState, player: Player, from: Zone): void {
  discard(state, player, player[from].toReversed(), from);
}

/** The first card ends on top. */
export function topdeck(
  state: PlayState,
  player: Player,
  cards: readonly Card[],
  from: Zone,
  isSeen = isFaceUp(from),
): void {
  for (const card of cards.toReversed()) {
    move(state, player, card, from, "deck", isSeen);
    log(state, player, from === "discard" && !isSeen ? "retrieve" : "topdeck", isSeen ? card : 1);
  }
}

export function takeIntoHand(
  state: PlayState,
  player: Player,
  cards: readonly Card[],
  from: Zone,
  isSeen = isFaceUp(from),
): void {
  for (const card of cards) {
    move(state, player, card, from, "hand", isSeen);
    log(state, player, "take", isSeen ? card : 1);
  }
}
