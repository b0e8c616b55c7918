/** What a drafted pool wants to do, for a game here or on paper. */
import { at, bestOf, repeated } from "../../engine/arrays.ts";
import type { PoolPlan } from "../../engine/coach.ts";
import type { OnProgress, Seat } from "../../engine/game.ts";
import { listed } from "../../engine/words.ts";
import { WEIGHTS } from "../bots/evaluation.ts";
import { qualityOf } from "../bots/model.ts";
import { type Pile, price, type Role } from "../cards/pile.ts";
import { findPlan, optionsSeenFrom } from "../play/bots/planner.ts";
import { profileOf } from "../play/bots/profile.ts";
import { BASIC_FACES, canBePlayed, playSetup } from "../play/public.ts";
import { cardsInWords } from "../play/table/words.ts";
import type { Layout, PileCount } from "../table/layout.ts";

interface Purchase extends PileCount {
  /** When the first is bought, if games have shown it. */
  readonly turn?: number;
}

const WORK = 200_000;
const isBasic = (pile: Pile): boolean => BASIC_FACES.includes(pile);
const isGreen = ({ types }: Pile): boolean => types.every((type) => type !== "Action" && type !== "Treasure");
const basic = (name: string): Pile =>
  at(
    BASIC_FACES.filter((face) => face.name === name),
    0,
  );

const JOBS: readonly (readonly [Role, string])[] = [
  ["junker", "junk their decks with"],
  ["trasher", "thin the deck with"],
  ["village", "get Actions from"],
  ["draw", "draw with"],
  ["attack", "attack with"],
  ["gainer", "gain cards with"],
  ["coins", "get coins from"],
];
const MOST_JOBS = 3;
/** A card that is first bought after this turn does not shape the plan. It is listed if it scores or is bought again. */
const LATE = 12;
const SEVERAL = 1.5;
/** So many copies of a Victory card make it the plan. */
const MANY = 4.5;

function sentenceFor(isEngine: boolean, purchases: readonly Purchase[]): string {
  const early = purchases.filter(({ pile, turn = 0 }) => !isBasic(pile) && turn <= LATE);
  const piles = early.map(({ pile }) => pile);
  const green = early.find(({ pile, copies }) => isGreen(pile) && copies >= MANY)?.pile;
  const jobOf = (pile: Pile): Role | undefined => JOBS.find(([role]) => pile.roles.includes(role))?.[0];
  // A deck that goes for a Victory card wants no thinning, whatever a card of its could do.
  const jobs = JOBS.filter(([role]) => isEngine || !green || role !== "trasher").flatMap(([role, words]) => {
    const pile = piles.find((other) => jobOf(other) === role);
    return pile ? `${words} ${pile.name}` : [];
  });
  const style = isEngine ? "Build an engine" : green ? `Go for ${green.name}` : "Play for money";
  return jobs.length > 0 ? `${style}: ${listed(jobs.slice(0, MOST_JOBS))}.` : `${style}.`;
}

function planOf(isEngine: boolean, purchases: readonly Purchase[], isSimulated: boolean): PoolPlan {
  const order = purchases.map(({ pile, copies, turn }) => ({
    cards: cardsInWords(repeated(pile.name, Math.max(1, Math.round(copies)))),
    turn: turn === undefined ? null : Math.round(turn),
  }));
  return { sentence: sentenceFor(isEngine, purchases), order, isSimulated };
}

/** The rivals' piles that cannot be played here are left out of the games. */
function simulated(layout: Layout, seat: Seat, onProgress?: OnProgress): PoolPlan {
  const seats = layout.seats.map((own) => ({
    ...own,
    piles: own.piles.filter(({ pile }) => canBePlayed(pile)),
  }));
  const { options, cards } = playSetup({ ...layout, seats });
  const seen = optionsSeenFrom(options, seat);
  const { gains, isEngine } = profileOf(seen, findPlan(seen, WORK, onProgress));
  const faces = [...BASIC_FACES, ...cards];
  const purchases = gains.flatMap(({ card, copies, turn }) =>
    faces
      .filter(({ name }) => name === card.name && name !== "Curse")
      .map((pile) => ({ pile, copies, turn })),
  );
  const planned = purchases.filter(
    ({ pile, copies, turn }) =>
      turn <= LATE || pile.types.includes("Victory") || (copies >= SEVERAL && price(pile) > 0),
  );
  return planOf(isEngine, planned, true);
}

const ENGINE_PARTS: readonly (readonly [Role, number])[] = [
  ["trasher", 1],
  ["junker", 1],
  ["draw", 4],
  ["village", 4],
  ["buy", 1],
];

const AVERAGE_TIER = 5;

/** The style goes by the pool's roles, and the best card for each role by the drafting model. */
function guessed({ seats, shared, colonies }: Layout, seat: Seat): PoolPlan {
  const open = [...at(seats, seat).piles, ...shared].filter(({ pile }) => !isGreen(pile));
  const has = (role: Role): boolean =>
    open.some(({ pile }) => pile.roles.includes(role) && pile.tier >= AVERAGE_TIER);
  const style = has("village") && has("draw") && (has("trasher") || has("buy")) ? "engine" : "money";
  const quality = ({ pile }: PileCount): number => qualityOf(pile, WEIGHTS[style]);
  const parts = new Map<Pile, number>();
  const take = (fits: (pile: Pile) => boolean, copies: number): void => {
    const able = open.filter(({ pile }) => fits(pile));
    const best = able.length > 0 ? bestOf(able, quality) : null;
    if (best) parts.set(best.pile, Math.max(parts.get(best.pile) ?? 0, Math.min(copies, best.copies)));
  };
  if (style === "engine")
    for (const [role, copies] of ENGINE_PARTS) take(({ roles }) => roles.includes(role), copies);
  else take(({ roles }) => roles.includes("terminal"), 2);
  take(
    ({ roles, tier }) => !roles.includes("terminal") && !roles.includes("village") && tier > AVERAGE_TIER,
    2,
  );
  const money = (style === "engine" ? [2, 2] : [5, 4]).map((copies, place) => ({
    pile: basic(at(["Silver", "Gold"], place)),
    copies,
  }));
  const building = [...[...parts].map(([pile, copies]) => ({ pile, copies })), ...money].sort(
    (a, b) => price(a.pile) - price(b.pile),
  );
  const scoring = (
    colonies
      ? ([
          ["Platinum", 2],
          ["Colony", 4],
        ] as const)
      : ([
          ["Province", 4],
          ["Duchy", 2],
        ] as const)
  ).map(([name, copies]) => ({ pile: basic(name), copies }));
  return planOf(style === "engine", [...building, ...scoring], false);
}

export function poolPlan(layout: Layout, seat: Seat, onProgress?: OnProgress): PoolPlan {
  const isPlayable = [...at(layout.seats, seat).piles, ...layout.shared].every(({ pile }) =>
    canBePlayed(pile),
  );
  return isPlayable ? simulated(layout, seat, onProgress) : guessed(layout, seat);
}
