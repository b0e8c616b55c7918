import { boosterShortage, DEALT } from "../../../dominion/booster/public.ts";
import { kingdom } from "../../../dominion/cards/kingdom.ts";
import type { Pile } from "../../../dominion/cards/pile.ts";
import {
  cardsNeeded,
  gridShortage,
  isShared,
  packStocks,
  totalCopies,
} from "../../../dominion/grid/public.ts";
import { DEFAULT_POOL, isInPool, ownedPiles, type Pool } from "../../../dominion/pool/pool.ts";
import { hasFiveTwo, USUAL_POOL } from "../../../dominion/pool/selection.ts";
import { rotisserieShortage } from "../../../dominion/rotisserie/public.ts";
import type { Stock } from "../../../dominion/table/layout.ts";
import type { Seat } from "../../../engine/game.ts";
import { count } from "../../../engine/words.ts";
import type { DraftRequest, Player } from "../../../protocol/draft.ts";
import { DEFAULT_PLAYERS, named } from "../../setup/players.tsx";
import { seated } from "../../setup/starter.tsx";
import type { DominionFormatId } from "../format-choices.ts";

/** All that the set-up screen remembers. */
export interface Choices {
  readonly format: DominionFormatId;
  readonly players: readonly Player[];
  readonly firstSeat: Seat | null;
  readonly repeat: boolean;
  readonly pool: Pool;
  /** Cards that the players added by name and cost. */
  readonly added: readonly Pile[];
  readonly savedPools: readonly { readonly name: string; readonly pool: Pool }[];
}

export const DEFAULT_CHOICES: Choices = {
  format: "rotisserie",
  players: DEFAULT_PLAYERS,
  firstSeat: null,
  repeat: false,
  pool: DEFAULT_POOL,
  added: [],
  savedPools: [],
};

/** The draft that a set of choices would start. */
export interface Plan {
  readonly owned: readonly Pile[];
  readonly cards: readonly Pile[];
  /** The copies in a grid draft's packs. */
  readonly stocks: readonly Stock[];
  readonly isEnough: boolean;
  /** Whether the pool is enough and, if not, what is missing. */
  readonly verdict: string;
  readonly request: DraftRequest;
}

export interface ChoicesProps {
  readonly choices: Choices;
  readonly plan: Plan;
  readonly onChange: (change: Partial<Choices>) => void;
}

function poolName(cards: readonly Pile[]): string {
  const sets = [...new Set(cards.map(({ set }) => set))];
  return sets.length > 2 ? count(sets.length, "set") : sets.join(" and ");
}

function gridVerdict(cards: readonly Pile[], stocks: readonly Stock[], players: number): string {
  const shared = cards.filter(isShared);
  const sharing = shared.length === 1 ? `${shared[0]?.name} is` : `${count(shared.length, "pile")} are`;
  return `Enough: ${cardsNeeded(players)} of ${count(totalCopies(stocks), "copy", "copies")} go into the packs.${shared.length > 0 ? ` ${sharing} shared.` : ""}`;
}

function pileVerdict(cards: readonly Pile[], { format, pool }: Choices): string {
  const drawn = cards.length > USUAL_POOL && !pool.useAll ? `${USUAL_POOL} drawn from ` : "";
  const fiveTwo = hasFiveTwo(cards, pool.fiveTwo) ? " and the 5/2 card" : "";
  return `Enough: ${drawn}${count(cards.length, "card")}${fiveTwo}${format === "booster" ? `, of which ${DEALT} are dealt` : ""}.`;
}

export function planOf(choices: Choices): Plan {
  const { format, pool, repeat } = choices;
  const players = named(choices.players);
  const owned = ownedPiles(kingdom, pool, choices.added);
  const cards = owned.filter((pile) => isInPool(pile, pool));
  // Each draft keeps the options that it has, and drops the rest.
  const options = { ...pool, repeat, firstSeat: seated(choices.firstSeat, players) };
  const setup = { players: players.length, cards, options };
  const refusal = { rotisserie: rotisserieShortage, booster: boosterShortage, grid: gridShortage }[format](
    setup,
  );
  const stocks = format === "grid" ? packStocks(setup) : [];
  return {
    owned,
    cards,
    stocks,
    isEnough: refusal === null,
    verdict:
      refusal?.message ??
      (format === "grid" ? gridVerdict(cards, stocks, players.length) : pileVerdict(cards, choices)),
    request: { format, players, options, source: { name: poolName(cards), cards } },
  };
}
