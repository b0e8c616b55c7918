import { at, repeated } from "../../engine/arrays.ts";
import type { Chance } from "../../engine/chance.ts";
import type { Seat } from "../../engine/game.ts";
import { byCost, type Card, namesOf } from "./card.ts";
import { CARDS, cardNamed } from "./cards/catalogue.ts";
import type { PlayOptions } from "./public.ts";
import { newGame } from "./setting.ts";
import { pendingOf } from "./stack.ts";
import { owns, type Player, type PlayState, playerAt, type Setting, type TableState } from "./state.ts";
import { shuffle, tally } from "./zones.ts";

type Names = readonly string[];
const SCRIPTS = ["play", "attack", "reaction"] as const;
const ZONES = ["hand", "deck", "discard", "revealed", "lookedAt"] as const;
type Zone = (typeof ZONES)[number];

interface KnownPlayer {
  /** The cards of each zone, or only how many. */
  readonly zones: Readonly<Record<Zone, Names | number>>;
  /** What the zones that are only counted hold between them. It follows from the public gains and trashings. */
  readonly unplaced: Names;
  readonly turns: number;
  readonly shielded: boolean;
}

export interface PlayKnowledge {
  readonly seat: Seat;
  readonly options: PlayOptions;
  readonly counters: Pick<PlayState, "phase" | "actions" | "buys" | "coins" | "silverBonus" | "emptied">;
  readonly active: Seat;
  readonly left: readonly number[];
  readonly trash: Names;
  readonly inPlay: Names;
  readonly players: readonly KnownPlayer[];
  /** Empty unless the seat is being asked. */
  readonly stack: readonly {
    readonly card: string;
    readonly script: (typeof SCRIPTS)[number];
    readonly seat: Seat;
    readonly step: number;
    readonly subject: string | null;
    readonly mark: number;
  }[];
}

export function cardsOf(player: Player): Card[] {
  return CARDS.flatMap((card) => repeated(card, owns(player, card)));
}

function knownPlayer(player: Player, isOwn: boolean): KnownPlayer {
  const { hand, deck, discard, revealed, lookedAt, turns, shielded } = player;
  const own = (zone: readonly Card[]): Names | number =>
    isOwn ? namesOf(zone.toSorted(byCost)) : zone.length;
  return {
    zones: {
      hand: own(hand),
      deck: deck.length,
      discard: own(discard),
      revealed: namesOf(revealed),
      lookedAt: own(lookedAt),
    },
    unplaced: namesOf((isOwn ? [...deck] : [...hand, ...deck, ...discard, ...lookedAt]).sort(byCost)),
    turns,
    shielded,
  };
}

export function knowledge(state: TableState, seat: Seat): PlayKnowledge {
  const { phase, actions, buys, coins, silverBonus, emptied } = state;
  const isAsked = pendingOf(state)?.chooser === seat;
  return {
    seat,
    options: state.setting.options,
    counters: { phase, actions, buys, coins, silverBonus, emptied },
    active: state.active.seat,
    left: [...state.left],
    trash: namesOf(state.trash),
    inPlay: namesOf(state.inPlay),
    players: state.players.map((player) => knownPlayer(player, player.seat === seat)),
    stack: (isAsked ? state.stack : []).map((task) => ({
      ...task,
      card: task.card.name,
      script: SCRIPTS.find((script) => task.card[script] === task.script) ?? "play",
      subject: task.subject?.name ?? null,
    })),
  };
}

/** A game that agrees with all that a seat knows, with the rest dealt at random. */
export function imagine(known: PlayKnowledge, setting: Setting, chance: Chance): PlayState {
  const state = Object.assign(newGame(setting, chance), known.counters);
  state.active = playerAt(state, known.active);
  state.left.splice(0, known.left.length, ...known.left);
  state.trash.push(...known.trash.map(cardNamed));
  state.inPlay.push(...known.inPlay.map(cardNamed));
  for (const { card, script, seat, step, subject, mark } of known.stack) {
    const source = cardNamed(card);
    state.stack.push({
      card: source,
      script: source[script],
      seat,
      step,
      subject: subject ? cardNamed(subject) : null,
      mark,
    });
  }
  for (const player of state.players) {
    const { zones, unplaced, turns, shielded } = at(known.players, player.seat);
    const rest = unplaced.map(cardNamed);
    shuffle(rest, chance);
    Object.assign(player, { turns, shielded, size: 0 }).owned.fill(0);
    for (const zone of ZONES) {
      const held = zones[zone];
      player[zone].splice(
        0,
        Infinity,
        ...(typeof held === "number" ? rest.splice(0, held) : held.map(cardNamed)),
      );
      for (const card of player[zone]) tally(player, card, 1);
    }
  }
  for (const card of state.inPlay) tally(state.active, card, 1);
  return state;
}
