import { kingdom } from "../../../dominion/cards/kingdom.ts";
import type { Pile } from "../../../dominion/cards/pile.ts";
import { canBePlayed, KINGDOM_SIZE, ordinaryOptions } from "../../../dominion/play/public.ts";
import {
  DEFAULT_POOL,
  drawKingdom,
  isInPool,
  type Kingdom,
  ownedPiles,
  type Pool,
} from "../../../dominion/pool.ts";
import type { PileCount } from "../../../dominion/table/layout.ts";
import { seededChance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import { count } from "../../../engine/words.ts";
import type { Collection } from "../../../protocol/deleted.ts";
import type { DraftRequest, Player } from "../../../protocol/draft.ts";
import { named } from "../../../protocol/players.ts";
import { chosenAmong, type Listed } from "../../setup/choices.tsx";
import { DEFAULT_PLAYERS, seated } from "../../setup/players.tsx";
import { type AnySetup, DOMINION_FORMATS, type DominionChoice } from "../choices.ts";

export interface SavedPool {
  readonly name: string;
  readonly pool: Pool;
  /** The added cards that there were when it was saved. Without this, it takes them all. */
  readonly added?: readonly string[];
}

/** All that the set-up screen remembers. */
export interface Settings {
  readonly format: string;
  readonly players: readonly Player[];
  readonly firstSeat: Seat | null;
  readonly repeat: boolean;
  readonly pool: Pool;
  /** Cards that the players added by name and cost. */
  readonly added: readonly Pile[];
  readonly savedPools: readonly SavedPool[];
  /** Leaves out of the pool the cards that need the box. */
  readonly playableOnly: boolean;
  /** The piles that a game with no draft must have. */
  readonly chosen: readonly string[];
}

export const DEFAULT_SETTINGS: Settings = {
  format: "",
  players: DEFAULT_PLAYERS,
  firstSeat: null,
  repeat: false,
  pool: DEFAULT_POOL,
  added: [],
  savedPools: [],
  playableOnly: false,
  chosen: [],
};

/** What chance decides in a game with no draft. It lasts for one visit. */
export interface Lots {
  readonly seed: number;
  /** Once the players have overruled it. */
  readonly colonies?: boolean;
}

export function newLots(): Lots {
  return { seed: Math.floor(Math.random() * 2 ** 30) };
}

/** The draft that a set of settings would start. */
export interface DraftPreview {
  readonly format: Listed<DominionChoice>;
  readonly setup: AnySetup;
  readonly owned: readonly Pile[];
  /** How many cards of the pool cannot be played here, whether or not they are left out. */
  readonly needBox: number;
  /** The copies in a grid draft's packs. */
  readonly stocks: readonly PileCount[];
  readonly isEnough: boolean;
  /** What will be drafted from, or else what is missing. */
  readonly status: string;
  /** Null for a draft. */
  readonly kingdom: Kingdom | null;
  readonly request: DraftRequest;
}

export interface SettingsProps {
  readonly settings: Settings;
  readonly preview: DraftPreview;
  readonly onChange: (change: Partial<Omit<Settings, Collection>>) => void;
  /** Saved pools and added cards are changed one at a time in the worker, and then read again. */
  readonly reread: () => Promise<void>;
}

function poolName(cards: readonly Pile[]): string {
  const sets = [...new Set(cards.map(({ set }) => set))];
  return sets.length > 2 ? count(sets.length, "set") : sets.join(" and ");
}

/** A game with no draft, from its set-up. */
function ordinaryGame(
  { cards, options }: AnySetup,
  players: readonly Player[],
  chosen: readonly string[],
  lots: Lots,
): Pick<DraftPreview, "kingdom" | "request"> {
  const chance = seededChance(lots.seed);
  const { piles, colonies } = drawKingdom(cards, chosen, KINGDOM_SIZE, chance);
  const table = {
    colonies: lots.colonies ?? colonies,
    firstSeat: options.firstSeat ?? chance.below(players.length),
  };
  return {
    kingdom: { piles, colonies: table.colonies },
    request: {
      format: "dominion",
      players,
      options: { ...ordinaryOptions(players.length, piles), ...table },
      source: { name: poolName(piles), cards: piles },
    },
  };
}

export function previewOf(settings: Settings, lots: Lots): DraftPreview {
  const { pool, repeat } = settings;
  const format = chosenAmong(DOMINION_FORMATS, settings.format);
  const players = named(settings.players);
  const inBoxes = ownedPiles(kingdom, pool, settings.added);
  const isDraft = format.id !== "dominion";
  const owned = settings.playableOnly || !isDraft ? inBoxes.filter(canBePlayed) : inBoxes;
  const cards = owned.filter((pile) => isInPool(pile, pool));
  const options = { ...pool, repeat, firstSeat: seated(settings.firstSeat, players) };
  const setup = { players: players.length, cards, options };
  const refusal = format.shortage(setup);
  return {
    format,
    setup,
    owned,
    needBox: inBoxes.filter((pile) => isInPool(pile, pool) && !canBePlayed(pile)).length,
    stocks: format.stocks?.(setup) ?? [],
    isEnough: refusal === null,
    status: refusal?.message ?? format.describe(setup),
    kingdom: null,
    request: { format: format.id, players, options, source: { name: poolName(cards), cards } },
    ...(!isDraft && ordinaryGame(setup, players, settings.chosen, lots)),
  };
}
