import type { Chance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import { define } from "../vocabulary/abilities.ts";
import type {
  Abilities,
  Card,
  Condition,
  Duration,
  Effect,
  Filter,
  Modifier,
  Purpose,
  Script,
  Target,
  Triggered,
  Way,
  Zone,
} from "../vocabulary/types.ts";

/** An object's place in `Game.objects`. 0 and 1 are the players. */
export type Id = number;
export const NOTHING: Id = -1;
/** In `next`, for a token or an ability that has ceased to exist. */
export const GONE: Id = -2;
export const BOTH_SEATS = 3;

/**
 * A card, token, ability or player in one zone. Changing zone makes a new object (400.7), and the old one stays as it
 * was, as last known information. Only objects on the battlefield, on the stack and in exile are ever changed in
 * place, so copies of a game share all the others.
 */
export interface GameObject {
  readonly id: Id;
  readonly zone: Zone;
  /** The object that it became, or `NOTHING` while it is still here. */
  next: Id;
  readonly owner: Seat;
  /** The physical card, and what it is now a copy of. */
  readonly printed: Card;
  card: Card;
  readonly isToken: boolean;
  /** The seats that know its face, as bits. */
  seenBy: number;
  timestamp: number;
  /** How it was cast, kept by the permanent that a spell becomes. */
  way: Way | null;
  castFrom: Zone | null;
  /** On the stack: what it will do. */
  context: Context | null;

  /** Who controls it when no effect says otherwise. */
  baseController: Seat;
  tapped: boolean;
  /** It came under its controller's control after their latest turn began (302.6), and before that upkeep. */
  isNew: boolean;
  wasNew: boolean;
  counters: Readonly<Record<string, number>> | null;
  damage: number;
  isDeathtouched: boolean;
  damagedBy: readonly Id[];
  shields: number;
  attachedTo: Id;
  /** The player or planeswalker that it attacks, and the attacker that it blocks. */
  attacking: Id;
  blocking: Id;
  isBlocked: boolean;
  hasStruckFirst: boolean;
  /** It skips its controller's next untap step, or that of the seats that exerted it. */
  isFrozen: boolean;
  exertedBy: number;
  /** Its abilities that have been activated this turn, as bits. */
  used: number;
  /** The colour or option chosen as it entered. */
  chosen: number;
  /** The cards that it exiled, and those of them that return when it leaves. */
  linked: readonly Id[];
  held: readonly Id[];
  /** For a card that another holds in exile, the zone that it returns to (610.3). */
  returnsTo: Zone | null;

  // Its present characteristics, which `layers.ts` works out.
  isModified: boolean;
  controller: Seat;
  types: number;
  subtypes: readonly string[];
  colours: number;
  keywords: number;
  protection: number;
  abilities: Abilities;
  power: number;
  toughness: number;
  rules: number;
  blockedOnlyBy: readonly Filter[];
  blocksOnly: readonly Filter[];
}

/** All that a spell or ability refers to. See `Ref`. */
export interface Context {
  source: Id;
  controller: Seat;
  script: Script;
  /** An intervening "if". */
  condition: Condition | null;
  /** For each of the script's targets. */
  targets: readonly (readonly Id[])[];
  /** The damage for each object of a divided target. */
  split: readonly number[];
  x: number;
  spent: readonly Id[];
  subject: Id;
  other: Id;
  amount: number;
  it: readonly Id[];
  rest: readonly Id[];
  /** The players who had nothing to choose in the last choice. */
  unable: readonly Id[];
  colour: number;
  named: string;
}

/** Effects that are being carried out. The next is the last. */
export interface Task {
  readonly context: Context;
  readonly effects: Effect[];
  /** The object on the stack that is resolving, if any. */
  readonly resolving: Id;
}

/** A continuous effect from a resolved spell or ability, fixed to the objects that it found (611.2c). */
export interface Lasting {
  readonly modifier: Modifier;
  readonly objects: readonly Id[];
  readonly context: Context;
  readonly until: Duration;
  readonly timestamp: number;
}

export interface Waiting {
  readonly ability: Triggered;
  readonly context: Context;
}

export interface Question {
  /** `pick` some objects, put them in `order`, take one `option`, or `divide` an amount among objects. */
  readonly kind: "pick" | "order" | "option" | "divide" | "attack" | "block" | "cast";
  readonly seat: Seat;
  readonly purpose: Purpose;
  readonly source: Id;
  readonly text: string;
  readonly objects: readonly Id[];
  readonly labels: readonly string[];
  /** Cards that the seat looks at, but may not choose. */
  readonly shown: readonly Id[];
  readonly least: number;
  readonly most: number;
  /** For `divide`: the lethal damage of each blocker. */
  readonly lethal: readonly number[];
  /** For bots: the modes or options on offer, or the one script that is being aimed, and at which target. */
  readonly scripts: readonly Pick<Script, "effects">[];
  readonly target: Target | null;
}

/** The names of the opponent's cards that a seat saw before this game. No rule looks at them. */
export interface Memory {
  readonly drafted: readonly string[];
  readonly played: readonly string[];
}

export const NO_MEMORY: Memory = { drafted: [], played: [] };

export interface Player {
  life: number;
  /** The top card is last. */
  library: Id[];
  hand: Id[];
  graveyard: Id[];
  /** Each unspent mana, as its colour. */
  pool: readonly number[];
  landsPlayed: number;
  facts: number;
  /** The sources that dealt them combat damage this turn. */
  hitBy: readonly Id[];
  hasDrawnFromEmpty: boolean;
  mulligans: number;
  hasKept: boolean;
  readonly isBot: boolean;
  /** Stop at every chance, and ask even what seldom matters. */
  stopsAlways: boolean;
  /** For the rest of this turn. */
  passes: "no" | "until something happens" | "always";
  memory: Memory;
}

export const STEPS = [
  "mulligans",
  "untap",
  "upkeep",
  "draw",
  "first main",
  "beginning of combat",
  "declare attackers",
  "declare blockers",
  "first-strike damage",
  "combat damage",
  "end of combat",
  "second main",
  "end step",
  "cleanup",
] as const;
export type Step = (typeof STEPS)[number];

export interface Attack {
  /** Each attacker, with the player or planeswalker that it attacks. */
  readonly attackers: readonly (readonly Id[])[];
  readonly exerted: readonly Id[];
}

export type LogKind =
  | "turn"
  | "starts"
  | "mulligan"
  | "keep"
  | "play"
  | "cast"
  | "activate"
  | "trigger"
  | "fizzle"
  | "counter"
  | "attack"
  | "block"
  | "damage"
  | "prevent"
  | "life"
  | "draw"
  | "discard"
  | "sacrifice"
  | "dies"
  | "move"
  | "token"
  | "counters"
  | "tap"
  | "regenerate"
  | "control"
  | "reveal"
  | "choose"
  | "pay"
  | "shuffle";

/** Something that both players saw. A card that they did not both see has no name. */
export interface LogEntry {
  readonly kind: LogKind;
  readonly seat: Seat;
  /** What acted, and then what it acted on. */
  readonly objects: readonly { readonly id: Id; readonly name: string }[];
  readonly amount: number;
  readonly detail: string;
}

export interface Ending {
  readonly winner: Seat | null;
  readonly cause: "life" | "library" | "concession" | "loop";
}

export interface Game {
  objects: GameObject[];
  players: [Player, Player];
  battlefield: Id[];
  /** The top is last. */
  stack: Id[];
  exile: Id[];
  emblems: readonly Id[];
  lasting: readonly Lasting[];
  delayed: readonly Waiting[];
  /** Abilities that have triggered, and have still to go on the stack. */
  triggered: readonly Waiting[];
  /** Exiled cards that may be played, and through which turn. */
  permissions: readonly { readonly card: Id; readonly seat: Seat; readonly turn: number }[];
  /** The innermost is last. */
  tasks: Task[];

  /** 0 until the mulligans are over. */
  turn: number;
  active: Seat;
  starter: Seat | null;
  step: Step;
  /** Whether the step's turn-based actions are done. */
  hasBegun: boolean;
  priority: Seat;
  /** How many players have passed in a row. */
  passed: number;
  /** An attack made from the main phase, which stands unless something happens first. */
  plannedAttack: Attack | null;
  hasAttackers: boolean;
  hasPriorityInCleanup: boolean;
  /** Spells and abilities this turn, to catch a loop. */
  actions: number;
  ending: Ending | null;

  question: Question | null;
  /** What has been answered within the present action, and how many of those it has read again. */
  answers: readonly (readonly number[])[];
  answersRead: number;

  /** Whether the layers, and then the state-based actions, must be gone through again. */
  isStale: boolean;
  isUnchecked: boolean;
  clock: number;
  /** Rises whenever anything hidden is seen, or has a bearing on what happens. */
  glimpses: number;
  /** Between two people, whether a seat is asked may rest on public facts alone. */
  readonly isShared: boolean;
  chance: Chance;
  /** Null in a simulation. */
  log: LogEntry[] | null;
}

export const NO_IDS: readonly Id[] = [];
export const NO_FILTERS: readonly Filter[] = [];
const NO_SCRIPT: Script = { label: "", targets: [], effects: [] };
const NO_TARGETS: Context["targets"] = [];

/** In place of a card that is not known. */
export const UNKNOWN: Card = define({ name: "" }, []);
export const PLAYER_CARD: Card = define({ name: "", type: "Player" }, []);

export function makeObject(id: Id, card: Card, owner: Seat, zone: Zone, isToken = false): GameObject {
  return {
    id,
    zone,
    next: NOTHING,
    owner,
    printed: card,
    card,
    isToken,
    seenBy: zone === "library" ? 0 : zone === "hand" ? 1 << owner : BOTH_SEATS,
    timestamp: 0,
    way: null,
    castFrom: null,
    context: null,
    baseController: owner,
    tapped: false,
    isNew: true,
    wasNew: false,
    counters: null,
    damage: 0,
    isDeathtouched: false,
    damagedBy: NO_IDS,
    shields: 0,
    attachedTo: NOTHING,
    attacking: NOTHING,
    blocking: NOTHING,
    isBlocked: false,
    hasStruckFirst: false,
    isFrozen: false,
    exertedBy: 0,
    used: 0,
    chosen: 0,
    linked: NO_IDS,
    held: NO_IDS,
    returnsTo: null,
    isModified: false,
    controller: owner,
    types: card.types,
    subtypes: card.subtypes,
    colours: card.colours,
    keywords: card.keywords,
    protection: 0,
    abilities: card.abilities,
    power: card.power,
    toughness: card.toughness,
    rules: 0,
    blockedOnlyBy: NO_FILTERS,
    blocksOnly: NO_FILTERS,
  };
}

/** It is in no zone's list yet. */
export function addObject(game: Game, card: Card, owner: Seat, zone: Zone, isToken = false): GameObject {
  const object = makeObject(game.objects.length, card, owner, zone, isToken);
  game.objects.push(object);
  return object;
}

export function objectAt(game: Game, id: Id): GameObject {
  return game.objects[id] as GameObject;
}

export function objectsAt(game: Game, ids: readonly Id[]): GameObject[] {
  return ids.map((id) => game.objects[id] as GameObject);
}

export function permanentsOf(game: Game, seat: Seat): GameObject[] {
  return objectsAt(game, game.battlefield).filter(({ controller }) => controller === seat);
}

export function idsOf(objects: readonly GameObject[]): Id[] {
  return objects.map(({ id }) => id);
}

export function playerAt(game: Game, seat: Seat): Player {
  return game.players[seat] as Player;
}

export function otherSeat(seat: Seat): Seat {
  return 1 - seat;
}

export function isPresent(object: GameObject): boolean {
  return object.next === NOTHING;
}

export function isA(object: GameObject, types: number): boolean {
  return (object.types & types) !== 0;
}

export function has(object: GameObject, keywords: number): boolean {
  return (object.keywords & keywords) !== 0;
}

export function countersOf(object: GameObject, counter: string): number {
  return object.counters?.[counter] ?? 0;
}

export function contextOf(source: GameObject, controller = source.controller): Context {
  return {
    source: source.id,
    controller,
    script: NO_SCRIPT,
    condition: null,
    targets: NO_TARGETS,
    split: NO_IDS,
    x: 0,
    spent: NO_IDS,
    subject: NOTHING,
    other: NOTHING,
    amount: 0,
    it: NO_IDS,
    rest: NO_IDS,
    unable: NO_IDS,
    colour: 0,
    named: "",
  };
}

export function record(
  game: Game,
  kind: LogKind,
  seat: Seat,
  ids: readonly Id[] = NO_IDS,
  amount = 0,
  detail = "",
): void {
  if (!game.log) return;
  const objects = objectsAt(game, ids).map(({ id, card, seenBy }) => ({
    id,
    name: seenBy === BOTH_SEATS ? card.name : "",
  }));
  game.log.push({ kind, seat, objects, amount, detail });
}

/** Has these effects carried out before anything else happens. */
export function addTask(game: Game, context: Context, effects: readonly Effect[], resolving = NOTHING): void {
  if (effects.length > 0 || resolving !== NOTHING)
    game.tasks.push({ context, effects: effects.toReversed(), resolving });
}
