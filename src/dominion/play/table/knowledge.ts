/** All that a careful player knows, as plain data, and a game that agrees with it. */
import { at, repeated } from "../../../engine/arrays.ts";
import type { Chance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import { cardIn } from "../cards/catalogue.ts";
import { copper } from "../core/basic.ts";
import { byCost, type Card, listOf, namesOf } from "../core/card.ts";
import { ALL_TRIGGERS } from "../core/define.ts";
import { TRIGGERS } from "../core/events.ts";
import type { PlayOptions } from "../core/options.ts";
import { only, without } from "../core/seen.ts";
import { newGame } from "../core/setup.ts";
import { pendingOf, SCRIPTS } from "../core/stack.ts";
import {
  type Counters,
  cardsOf,
  type GameEvent,
  type Lasting,
  type Player,
  type PlayState,
  playerAt,
  type Setting,
  type Task,
  type Token,
  type Tracked,
  ZONE_NAMES,
  ZONES,
  type Zone,
} from "../core/state.ts";
import { shuffle, tally } from "../core/zones.ts";

type Names = readonly string[];
/** With its card, and its subject if it has one, by name. */
type Named<T, Dropped extends keyof T = never> = Omit<T, "card" | "subject" | Dropped> & {
  readonly card: string;
} & (T extends { subject: unknown } ? { readonly subject: string | null } : unknown);

interface KnownPlayer extends Pick<Player, "pointTokens" | "turns" | "standing"> {
  /** Null for each card that the seat cannot place. */
  readonly zones: Readonly<Record<Zone, readonly (string | null)[]>>;
  /** The cards for those places, as far as the seat can count them. */
  readonly unplaced: Names;
  readonly gained: Names;
  readonly lasting: readonly (Named<Lasting, "trigger"> & { readonly trigger: number | null })[];
}

export interface PlayKnowledge {
  readonly seat: Seat;
  readonly options: PlayOptions;
  readonly counters: Counters;
  readonly active: Seat;
  readonly left: readonly number[];
  readonly trash: Names;
  readonly played: Names;
  readonly barred: Names;
  readonly gone: readonly number[];
  readonly tokens: readonly Named<Token>[];
  readonly tracked: readonly Named<Tracked>[];
  readonly players: readonly KnownPlayer[];
  /** Empty unless the seat is being asked. */
  readonly stack: readonly (Named<Task, "script" | "event"> & {
    readonly script: number;
    readonly event: Named<GameEvent> | null;
  })[];
}

/** A zone as a seat knows it, with null for a card that it cannot place. Null for the seat is the table. */
export function knownZone(player: Player, zone: Zone, seat: Seat | null): (Card | null)[] {
  const cards = player[zone];
  const isOwn = seat === player.seat;
  const padded = (known: readonly Card[], size: number): (Card | null)[] => [
    ...known.toSorted(byCost),
    ...repeated(null, size - known.length),
  ];
  if (zone === "deck") {
    const mask = seat === null ? 0 : only(seat);
    return cards.map((card, place) => ((player.seenInDeck[place] ?? 0) & mask ? card : null));
  }
  if (zone === "hand") return padded(isOwn ? cards : player.shown, cards.length);
  if (zone === "discard") {
    const top = listOf(cards.at(-1));
    const under = isOwn ? cards.slice(0, -1) : [...player.inPlay, ...top].reduce(without, player.spent);
    return [...padded(under, cards.length - top.length), ...top];
  }
  return isOwn || ZONES[zone].seenBy === "all" ? cards.slice() : cards.map(() => null);
}

/** For each player, the cards that the seat cannot place. One passed in secret still counts as its giver's. */
function unplacedCards(state: PlayState, seat: Seat): (readonly Card[])[] {
  const unplaced = state.players.map((player) =>
    ZONE_NAMES.flatMap((zone) => knownZone(player, zone, seat)).reduce<readonly Card[]>(
      (rest, card) => (card ? without(rest, card) : rest),
      cardsOf(player),
    ),
  );
  for (const { card, from, to } of state.passes.toReversed()) {
    if (from === seat || to === seat || !at(unplaced, to).includes(card)) continue;
    unplaced[to] = without(at(unplaced, to), card);
    unplaced[from] = [...at(unplaced, from), card];
  }
  return unplaced;
}

function named<T extends { readonly card: Card }>(item: T): Omit<T, "card"> & { card: string } {
  return { ...item, card: item.card.name };
}

function knownPlayer(player: Player, seat: Seat, unplaced: readonly Card[]): KnownPlayer {
  const zones = ZONE_NAMES.map((zone) => [
    zone,
    knownZone(player, zone, seat).map((card) => card?.name ?? null),
  ]);
  return {
    zones: Object.fromEntries(zones),
    unplaced: namesOf(unplaced.toSorted(byCost)),
    pointTokens: player.pointTokens,
    turns: player.turns,
    standing: player.seat === seat ? player.standing : {},
    gained: namesOf(player.gained),
    lasting: player.lasting.map((effect) => ({
      ...named(effect),
      subject: effect.subject?.name ?? null,
      trigger: effect.trigger?.id ?? null,
    })),
  };
}

export function knowledge(state: PlayState, seat: Seat): PlayKnowledge {
  const { phase, actions, buys, coins, discount, actionDiscount, actionPhaseGains, emptied, serial } = state;
  const { isExtraTurn, wantsExtraTurn, nextHand, listening, alwaysListening } = state;
  const unplaced = unplacedCards(state, seat);
  // What a rival has discarded is secret until it acts.
  const isSecret = ({ script, event }: Task): boolean =>
    script === TRIGGERS && event?.kind === "discard" && event.seat !== seat;
  const stack = pendingOf(state)?.chooser === seat ? state.stack.filter((task) => !isSecret(task)) : [];
  return {
    seat,
    options: state.setting.options,
    counters: {
      ...{ phase, actions, buys, coins, discount, actionDiscount, actionPhaseGains, emptied, serial },
      ...{ isExtraTurn, wantsExtraTurn, nextHand, listening, alwaysListening },
    },
    active: state.active.seat,
    left: [...state.left],
    trash: namesOf(state.trash),
    played: namesOf(state.played),
    barred: namesOf(state.barred),
    gone: state.gone,
    tokens: state.tokens.map(named),
    tracked: state.tracked.map((entry) =>
      named(entry.seat === seat || entry.isGained ? entry : { ...entry, card: copper, zone: null }),
    ),
    players: state.players.map((player) => knownPlayer(player, seat, at(unplaced, player.seat))),
    stack: stack.map((task) => ({
      ...named(task),
      subject: task.subject?.name ?? null,
      script: SCRIPTS.indexOf(task.script),
      event: task.event && named(task.event),
    })),
  };
}

function dealUnknown(state: PlayState, known: PlayKnowledge, cardOf: (name: string) => Card): void {
  const shares = known.players.map(({ zones, unplaced }) => {
    const cards = unplaced.map(cardOf);
    shuffle(cards, state.chance);
    const places = Object.values(zones).flatMap((names) => names.filter((name) => name === null)).length;
    return { cards, passed: cards.splice(places) };
  });
  const passed = shares.flatMap((share) => share.passed);
  for (const player of state.players) {
    const [{ zones }, { cards }] = [at(known.players, player.seat), at(shares, player.seat)];
    player.owned.fill(0);
    player.size = 0;
    for (const zone of ZONE_NAMES) {
      player[zone] = zones[zone].map((name) =>
        name ? cardOf(name) : ((cards.pop() ?? passed.pop()) as Card),
      );
      for (const card of player[zone]) tally(state, player, card, 1);
    }
    player.seenInDeck.push(...zones.deck.map((name) => (name ? only(known.seat) : 0)));
  }
}

/** A game that agrees with all that a seat knows, with the rest dealt at random. */
export function determinize(known: PlayKnowledge, setting: Setting, chance: Chance): PlayState {
  const cardOf = (name: string): Card => cardIn(setting, name);
  const withCard = <T extends { readonly card: string }>(item: T): Omit<T, "card"> & { card: Card } => ({
    ...item,
    card: cardOf(item.card),
  });
  const subjectOf = (name: string | null): Card | null => (name ? cardOf(name) : null);
  const state = Object.assign(newGame(setting, chance), known.counters);
  state.active = playerAt(state, known.active);
  state.left.splice(0, known.left.length, ...known.left);
  state.trash.push(...known.trash.map(cardOf));
  state.played.push(...known.played.map(cardOf));
  state.barred = known.barred.map(cardOf);
  state.gone = known.gone;
  state.tokens = known.tokens.map(withCard);
  state.tracked = known.tracked.map(withCard);
  for (const task of known.stack) {
    const event = task.event && withCard(task.event);
    state.stack.push({
      ...withCard(task),
      subject: subjectOf(task.subject),
      script: at(SCRIPTS, task.script),
      event,
    });
  }
  for (const player of state.players) {
    const { pointTokens, turns, standing, gained, lasting } = at(known.players, player.seat);
    Object.assign(player, { pointTokens, turns, standing }).gained.push(...gained.map(cardOf));
    player.lasting = lasting.map((effect) => ({
      ...withCard(effect),
      subject: subjectOf(effect.subject),
      trigger: effect.trigger === null ? null : at(ALL_TRIGGERS, effect.trigger),
    }));
  }
  dealUnknown(state, known, cardOf);
  return state;
}
